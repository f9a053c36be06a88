#include "view/action.h"

static const char *const group_titles[GROUP_COUNT] = {
    [GROUP_PLAYBACK] = "Moving through time",
    [GROUP_PICTURE] = "The picture",
    [GROUP_SCENARIO] = "The scenario",
    [GROUP_ANALYSIS] = "Asking the coach",
    [GROUP_COACH] = "Coach mode",
    [GROUP_FREEZE_FRAME] = "A freeze frame",
    [GROUP_REAL_SHOT] = "A real shot",
    [GROUP_HOME] = "The home screen",
    [GROUP_GAME_MENU] = "Choosing a game",
    [GROUP_GAME] = "In a game",
    [GROUP_KICKS] = "Penalties and free kicks",
    [GROUP_STEERING] = "Five-a-side and rink",
    [GROUP_GOAL_REPLAY] = "A goal's replay",
    [GROUP_PLACING] = "Moving things on the pitch",
    [GROUP_LIST] = "Lists",
    [GROUP_GENERAL] = "Everywhere",
};

/* clang-format off */
static const ActionInfo actions[ACTION_COUNT] = {
    [ACTION_NONE]            = {GROUP_GENERAL, "", "", {0}, ""},

    [ACTION_PLAY]            = {GROUP_PLAYBACK, "play", "", {' '}, "Play or pause"},
    [ACTION_STEP]            = {GROUP_PLAYBACK, "step", "[N]", {PRESS_RIGHT, 'l'}, "One frame on, or N"},
    [ACTION_STEP_BACK]       = {GROUP_PLAYBACK, "back", "[N]", {PRESS_LEFT, 'h'}, "One frame back, or N"},
    [ACTION_SKIP]            = {GROUP_PLAYBACK, "skip", "[N]", {'L', PRESS_SHIFT_RIGHT}, "One second on, or N"},
    [ACTION_SKIP_BACK]       = {GROUP_PLAYBACK, "rewind", "[N]", {'H', PRESS_SHIFT_LEFT}, "One second back, or N"},
    [ACTION_NEXT_EVENT]      = {GROUP_PLAYBACK, "next-event", "", {']'}, "To the next event"},
    [ACTION_PREVIOUS_EVENT]  = {GROUP_PLAYBACK, "previous-event", "", {'['}, "To the previous event"},
    [ACTION_START]           = {GROUP_PLAYBACK, "start", "", {'g', PRESS_HOME}, "To the first frame"},
    [ACTION_END]             = {GROUP_PLAYBACK, "end", "", {'G', PRESS_END}, "To the last frame"},
    [ACTION_GOTO]            = {GROUP_PLAYBACK, "goto", "FRAME", {'f'}, "To a frame, or a time: 48, 1.5s, 12:30"},
    [ACTION_FASTER]          = {GROUP_PLAYBACK, "faster", "", {'+', '='}, "Twice as fast"},
    [ACTION_SLOWER]          = {GROUP_PLAYBACK, "slower", "", {'-'}, "Half as fast"},
    [ACTION_SPEED]           = {GROUP_PLAYBACK, "speed", "TIMES", {0}, "The nearest speed from 1/16 to 64 times"},
    [ACTION_REVERSE]         = {GROUP_PLAYBACK, "reverse", "", {'r'}, "Play the other way"},

    [ACTION_NEXT_PLAYER]     = {GROUP_PICTURE, "next-player", "", {PRESS_TAB}, "Select the next player"},
    [ACTION_PREVIOUS_PLAYER] = {GROUP_PICTURE, "previous-player", "", {PRESS_BACK_TAB}, "Select the previous player"},
    [ACTION_SELECT]          = {GROUP_PICTURE, "select", "WHO", {0}, "Select a player: red 4"},
    [ACTION_CAMERA]          = {GROUP_PICTURE, "camera", "[NAME]", {'z'}, "Camera: shot, pitch, half, area, ball"},
    [ACTION_TRAILS]          = {GROUP_PICTURE, "trails", "", {'t'}, "Show or hide trails"},
    [ACTION_TARGETS]         = {GROUP_PICTURE, "targets", "", {'1'}, "Show or hide each player's target"},
    [ACTION_ZONES]           = {GROUP_PICTURE, "zones", "", {'2'}, "Show or hide the zones"},
    [ACTION_BLOCKING]        = {GROUP_PICTURE, "blocking", "", {'3'}, "Show or hide the blocking line"},
    [ACTION_WHY]             = {GROUP_PICTURE, "why", "", {'w'}, "Show or hide the why pane"},
    [ACTION_MOUTH]           = {GROUP_PICTURE, "mouth", "", {'m'}, "Show or hide the goal mouth"},
    [ACTION_SCROLL_DOWN]     = {GROUP_PICTURE, "scroll-down", "", {PRESS_DOWN, 'j'}, "Scroll the why pane down"},
    [ACTION_SCROLL_UP]       = {GROUP_PICTURE, "scroll-up", "", {PRESS_UP, 'k'}, "Scroll the why pane up"},

    [ACTION_SEED]            = {GROUP_SCENARIO, "seed", "[N]", {'n'}, "Run again with the next seed, or seed N"},
    [ACTION_TIER]            = {GROUP_SCENARIO, "tier", "[NAME]", {'T'}, "Run again with another keeper tier"},
    [ACTION_SET]             = {GROUP_SCENARIO, "set", "PATH=VALUE", {0}, "Run again with a setting changed"},
    [ACTION_RELOAD]          = {GROUP_SCENARIO, "reload", "", {'R'}, "Read the file again, dropping changes"},

    [ACTION_COACH]           = {GROUP_ANALYSIS, "coach", "", {'c'}, "Rate the keeper's position, and move things"},
    [ACTION_INQUIRY]         = {GROUP_ANALYSIS, "inquest", "", {'y'}, "Why the last shot went in, or stayed out"},

    [ACTION_NEXT_PIECE]      = {GROUP_COACH, "next-piece", "", {PRESS_TAB}, "Move the keeper, the ball or the wall"},
    [ACTION_PLACE]           = {GROUP_COACH, "place", "OUT ACROSS", {0}, "Put it there, in metres: 16.5 -3"},
    [ACTION_BEST_SPOT]       = {GROUP_COACH, "best", "", {'b'}, "Put the keeper on the best spot"},
    [ACTION_PUNISH]          = {GROUP_COACH, "punish", "", {'p'}, "Play the shot that punishes this position"},
    [ACTION_PUNISH_BEST]     = {GROUP_COACH, "punish-best", "", {'P'}, "Play the same shot against the best spot"},
    [ACTION_ADVISE_WALL]     = {GROUP_COACH, "wall", "", {'w'}, "Set the advised wall, and the keeper with it"},
    [ACTION_WALL_MORE]       = {GROUP_COACH, "wall-more", "", {'+', '='}, "One more in the wall"},
    [ACTION_WALL_FEWER]      = {GROUP_COACH, "wall-fewer", "", {'-'}, "One fewer in the wall"},
    [ACTION_COACH_TIER]      = {GROUP_COACH, "tier", "[NAME]", {'T'}, "Another keeper: adult, u17, u13, u11, pro..."},
    [ACTION_BODY]            = {GROUP_COACH, "body", "NUMBERS", {0}, "His height, reaction, dive: 1.62 0.28 2.7"},
    [ACTION_SIDE_VIEW]       = {GROUP_COACH, "chip", "", {'m'}, "The chip from the side, or the goal mouth"},
    [ACTION_COACH_ZOOM]      = {GROUP_COACH, "camera", "", {'z'}, "The close view, the wide one, or both"},
    [ACTION_READ_ON]         = {GROUP_COACH, "more", "", {' ', PRESS_PAGE_DOWN}, "Read on in the coach's notes"},
    [ACTION_COACH_RESET]     = {GROUP_COACH, "reset", "", {'R'}, "Put everything back"},

    [ACTION_NEXT_SHOT]       = {GROUP_FREEZE_FRAME, "next-shot", "", {PRESS_RIGHT, 'l', ']'}, "To the next shot"},
    [ACTION_PREVIOUS_SHOT]   = {GROUP_FREEZE_FRAME, "previous-shot", "", {PRESS_LEFT, 'h', '['}, "To the previous shot"},
    [ACTION_SHOT_ZOOM]       = {GROUP_FREEZE_FRAME, "camera", "", {'z'}, "The shot, the goal, or everyone"},
    [ACTION_SHOT_NOTES_DOWN] = {GROUP_FREEZE_FRAME, "scroll-down", "", {PRESS_DOWN, 'j'}, "Scroll the review down"},
    [ACTION_SHOT_NOTES_UP]   = {GROUP_FREEZE_FRAME, "scroll-up", "", {PRESS_UP, 'k'}, "Scroll the review up"},

    [ACTION_SHOT_REPLAY]     = {GROUP_REAL_SHOT, "replay", "", {'p'}, "Play the shot against the model's keeper"},
    [ACTION_SHOT_REPLAY_BEST] = {GROUP_REAL_SHOT, "replay-best", "", {'P'}, "Play the same shot against the best spot"},
    [ACTION_SHOT_COACH]      = {GROUP_REAL_SHOT, "coach", "", {'c'}, "Rate the keeper's position, and move things"},

    [ACTION_GAMES]           = {GROUP_HOME, "play", "", {'P', 'p'}, "Play a game"},

    [ACTION_EASIER]          = {GROUP_GAME_MENU, "easier", "", {PRESS_LEFT, 'h'}, "The opponent before this one"},
    [ACTION_TOUGHER]         = {GROUP_GAME_MENU, "tougher", "", {PRESS_RIGHT, 'l'}, "The next opponent"},
    [ACTION_PLAYER_NAME]     = {GROUP_GAME_MENU, "name", "NAME", {'N'}, "Keep your scores under this name"},
    [ACTION_BEST_SCORES]     = {GROUP_GAME_MENU, "scores", "", {'b'}, "Every table of best scores"},
    [ACTION_GO_ON]           = {GROUP_GAME, "go", "", {PRESS_ENTER, ' '}, "Commit your choice, go on, or pause"},
    [ACTION_REPLAY]          = {GROUP_GAME, "replay", "", {'v'}, "View the last shot with the coach"},
    [ACTION_NEW_GAME]        = {GROUP_GAME, "again", "", {'n'}, "Play again, once it is over"},
    [ACTION_HARDER]          = {GROUP_KICKS, "harder", "", {'+', '='}, "Shooting: more power, less accuracy"},
    [ACTION_SOFTER]          = {GROUP_KICKS, "softer", "", {'-'}, "Shooting: less power"},
    [ACTION_CURL_LEFT]       = {GROUP_KICKS, "curl-left", "", {'['}, "Shooting: bend it to the left"},
    [ACTION_CURL_RIGHT]      = {GROUP_KICKS, "curl-right", "", {']'}, "Shooting: bend it to the right"},
    [ACTION_GUESS_NONE]      = {GROUP_KICKS, "wait", "", {'s'}, "In goal: wait, and read the shot"},
    [ACTION_GUESS_LEFT]      = {GROUP_KICKS, "dive-left", "", {'a'}, "In goal: go early, to the screen's left"},
    [ACTION_GUESS_RIGHT]     = {GROUP_KICKS, "dive-right", "", {'d'}, "In goal: go early, to the screen's right"},
    [ACTION_RUN_LEFT]        = {GROUP_STEERING, "left", "", {PRESS_LEFT, 'h'}, "Run left; across a run, go diagonally"},
    [ACTION_RUN_RIGHT]       = {GROUP_STEERING, "right", "", {PRESS_RIGHT, 'l'}, "Run right"},
    [ACTION_RUN_UP]          = {GROUP_STEERING, "up", "", {PRESS_UP, 'k'}, "Run up"},
    [ACTION_RUN_DOWN]        = {GROUP_STEERING, "down", "", {PRESS_DOWN, 'j'}, "Run down"},
    [ACTION_STAND]           = {GROUP_STEERING, "stop", "", {'x'}, "Stand still"},
    [ACTION_PASS]            = {GROUP_STEERING, "pass", "", {'a'}, "Pass, the way that he is running"},
    [ACTION_SHOOT]           = {GROUP_STEERING, "shoot", "", {'s'}, "Shoot, away from the keeper"},
    [ACTION_TACKLE]          = {GROUP_STEERING, "tackle", "", {'d'}, "Chase the ball and tackle"},
    [ACTION_SWITCH]          = {GROUP_STEERING, "switch", "", {PRESS_TAB}, "Steer the team-mate nearest the ball"},
    [ACTION_PLAY_ON]         = {GROUP_GOAL_REPLAY, "continue", "", {PRESS_ENTER}, "Go on with the game"},

    [ACTION_MOVE_LEFT]       = {GROUP_PLACING, "left", "", {PRESS_LEFT, 'h'}, "A small step left"},
    [ACTION_MOVE_RIGHT]      = {GROUP_PLACING, "right", "", {PRESS_RIGHT, 'l'}, "A small step right"},
    [ACTION_MOVE_UP]         = {GROUP_PLACING, "up", "", {PRESS_UP, 'k'}, "A small step up"},
    [ACTION_MOVE_DOWN]       = {GROUP_PLACING, "down", "", {PRESS_DOWN, 'j'}, "A small step down"},
    [ACTION_STRIDE_LEFT]     = {GROUP_PLACING, "far-left", "", {'H', PRESS_SHIFT_LEFT}, "Five steps left"},
    [ACTION_STRIDE_RIGHT]    = {GROUP_PLACING, "far-right", "", {'L', PRESS_SHIFT_RIGHT}, "Five steps right"},
    [ACTION_STRIDE_UP]       = {GROUP_PLACING, "far-up", "", {'K', PRESS_SHIFT_UP}, "Five steps up"},
    [ACTION_STRIDE_DOWN]     = {GROUP_PLACING, "far-down", "", {'J', PRESS_SHIFT_DOWN}, "Five steps down"},

    [ACTION_DOWN]            = {GROUP_LIST, "down", "", {PRESS_DOWN, 'j'}, "Down a row"},
    [ACTION_UP]              = {GROUP_LIST, "up", "", {PRESS_UP, 'k'}, "Up a row"},
    [ACTION_PAGE_DOWN]       = {GROUP_LIST, "page-down", "", {PRESS_PAGE_DOWN}, "Down a page"},
    [ACTION_PAGE_UP]         = {GROUP_LIST, "page-up", "", {PRESS_PAGE_UP}, "Up a page"},
    [ACTION_FIRST]           = {GROUP_LIST, "first", "", {'g', PRESS_HOME}, "To the first row"},
    [ACTION_LAST]            = {GROUP_LIST, "last", "", {'G', PRESS_END}, "To the last row"},
    [ACTION_CHOOSE]          = {GROUP_LIST, "open", "[NAME]", {PRESS_ENTER, ' '}, "Open this row, or the one named"},

    [ACTION_PROMPT]          = {GROUP_GENERAL, "prompt", "", {':'}, "Type any of these names; tab completes"},
    [ACTION_HELP]            = {GROUP_GENERAL, "help", "", {'?'}, "List the keys of this screen"},
    [ACTION_THEME]           = {GROUP_GENERAL, "theme", "[NAME]", {0}, "Colours: default or colour-blind"},
    [ACTION_QUIT]            = {GROUP_GENERAL, "quit", "", {'q'}, "Close this screen"},
    [ACTION_EXIT]            = {GROUP_GENERAL, "exit", "", {'Q', PRESS_CONTROL('c')}, "Close every screen"},
};
/* clang-format on */

const ActionInfo *action_info(Action action)
{
    return &actions[action];
}

const char *action_group_title(ActionGroup group)
{
    return group_titles[group];
}
