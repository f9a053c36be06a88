#include "screens/goal_replay.h"

#include "draw/prose.h"
#include "match/clip.h"
#include "screens/reel.h"
#include "study/inquest.h"
#include "view/inquest_words.h"
#include "view/pane.h"
#include "view/shot_story.h"

/* How much of the move is shown before the shot, s. */
static const double BUILD_UP = 3;

typedef struct {
    ReelScreen viewer;
    GameLink *link;
    int take;
    GamePhase phase;
    Note reading;
} GoalReplay;

static bool overtaken(const GoalReplay *replay)
{
    return replay->link->status.take != replay->take || replay->link->status.phase != replay->phase;
}

static void draw(Screen *screen, Canvas *canvas, Rect area)
{
    GoalReplay *replay = (GoalReplay *)screen;
    Phrase reading = phrase("Coach · %s.", replay->reading.text);
    Rect viewer = rect_cut_top(&area, area.height - prose_rows(canvas, reading.text, area.width - 2));
    reel_draw(&replay->viewer.reel, canvas, viewer);
    pane_banner(canvas, area, TONE_ACTIVE, reading.text);
}

static void hint(const Screen *screen, Hints *hints)
{
    hints_add(hints, ACTION_PLAY_ON, "play on");
    reel_hint_analysis(&((const ReelScreen *)screen)->reel, hints);
}

static void act(Screen *screen, Request request)
{
    GoalReplay *replay = (GoalReplay *)screen;
    if (request.action == ACTION_PLAY_ON) {
        if (!overtaken(replay))
            replay->link->type->send(replay->link, &(Order){.kind = ORDER_READY, .take = replay->take});
        shell_close(screen->shell);
    } else if (!reel_act(&replay->viewer.reel, request)) {
        reel_act_analysis(&replay->viewer.reel, request);
    }
}

static double wait_for(const Screen *screen)
{
    return overtaken((const GoalReplay *)screen) ? 0 : reel_screen_wait(screen);
}

static void tick(Screen *screen, double elapsed)
{
    if (overtaken((GoalReplay *)screen))
        shell_close(screen->shell);
    else
        reel_screen_tick(screen, elapsed);
}

static void release(Screen *screen)
{
    feed_free(((ReelScreen *)screen)->reel.feed);
    free(screen);
}

static Note reading_of(const Pitch *pitch, const Shot *shot)
{
    Notes notes = {0};
    if (shot->outcome == OUTCOME_GOAL) {
        Inquest inquest = inquest_hold(pitch, shot);
        inquest_tell(&notes, shot, &inquest);
    } else {
        notes_add(&notes, TONE_PLAIN, "", "%s",
                  shot->outcome == OUTCOME_PENDING ? "time ran out" : shot_verdict(shot).text);
    }
    Note first = notes.items[0];
    free(notes.items);
    return first;
}

void goal_replay_open(Shell *shell, GameLink *link)
{
    static const ScreenType type = {
        .groups = REEL_GROUPS | GROUP_BIT(GROUP_ANALYSIS) | GROUP_BIT(GROUP_GOAL_REPLAY),
        .draw = draw,
        .hint = hint,
        .act = act,
        .release = release,
        .mouse = reel_screen_mouse,
        .wait = wait_for,
        .tick = tick,
    };
    const Timeline *timeline = link->timeline;
    const Shot *shot = &timeline->shots.items[timeline->shots.count - 1];
    Timeline *clip = clip_since(timeline, shot->time - BUILD_UP);
    text_format(clip->header.title, sizeof clip->header.title, "Replay · %.100s", timeline->header.title);
    GoalReplay *replay = NEW(GoalReplay);
    *replay = (GoalReplay){.viewer = {.screen.type = &type, .reel = reel_new(shell, feed_of(clip))},
                           .link = link,
                           .take = link->status.take,
                           .phase = link->status.phase,
                           .reading = reading_of(&clip->header.pitch, shot)};
    Reel *reel = &replay->viewer.reel;
    reel->playback.playing = true;
    reel->state.selected = shot->keeper;
    playback_shift(&reel->playback, clip->header.set_piece ? -1 : 0);
    shell_push(shell, &replay->viewer.screen);
}
