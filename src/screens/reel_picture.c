/* The actions that change what a Reel shows. */
#include <string.h>
#include <strings.h>

#include "screens/reel.h"
#include "view/cameras.h"
#include "view/overlay.h"

static void select_carrier(Reel *reel, Request request)
{
    (void)request;
    Moment moment;
    reel_moment(reel, &moment);
    if (moment_carrier(&moment) != NOBODY)
        reel_select(reel, moment_carrier(&moment));
}

static void cycle_players(Reel *reel, Request request)
{
    Frame frame;
    timeline_frame(reel_timeline(reel), reel->state.frame, &frame);
    int count = frame.player_count;
    PlayerId id = reel->state.selected;
    for (int tried = 0; tried < count; tried++) {
        id = (id + (request.action == ACTION_NEXT_PLAYER ? 1 : count - 1) + count) % count;
        if (frame_shows(&frame, id)) {
            reel_select(reel, id);
            return;
        }
    }
}

static bool plays_for(const TimelineHeader *header, const Player *player, const char *team, size_t length)
{
    return strncasecmp(team, team_names.items[player->team], length) == 0 ||
           strncasecmp(team, words_team(header, player->team), length) == 0;
}

PlayerId reel_find_player(const Reel *reel, const char *who, Error *error)
{
    const TimelineHeader *header = &reel_timeline(reel)->header;
    size_t length = strcspn(who, " 0123456789");
    double number = -1;
    PlayerId found = NOBODY;
    bool numbered = text_to_number(who + length, &number);
    for (PlayerId id = 0; numbered && id < header->roster.count; id++) {
        if (header->roster.players[id].number != number ||
            !plays_for(header, &header->roster.players[id], who, length))
            continue;
        if (found != NOBODY) {
            error_set(error, "Both teams have a number %.0f. Name the team too: red %.0f.", number, number);
            return NOBODY;
        }
        found = id;
    }
    if (found == NOBODY)
        error_set(error, "Nobody here is '%s'. Give a team and a shirt number: red 4.", who);
    return found;
}

static void select_named(Reel *reel, Request request)
{
    Error error;
    PlayerId id = reel_find_player(reel, request.argument, &error);
    if (id == NOBODY)
        shell_say(reel->shell, TONE_BAD, "%s", error.message);
    else
        reel_select(reel, id);
}

static void change_camera(Reel *reel, Request request)
{
    int kind = *request.argument ? names_find(camera_names, request.argument)
                                 : (int)cameras_next(reel_timeline(reel), reel->state.camera);
    if (kind == NAME_NOT_FOUND) {
        char list[PHRASE_SIZE];
        names_join(camera_names, list, sizeof list);
        shell_say(reel->shell, TONE_BAD, "There is no camera '%s'. Choose %s.", request.argument, list);
        return;
    }
    reel->state.camera = (CameraKind)kind;
    shell_say(reel->shell, TONE_PLAIN, "Camera: %s", camera_names.items[kind]);
}

static void toggle_why(Reel *reel, Request request)
{
    (void)request;
    reel->state.why = !reel->state.why;
}

/* A small window has room for the goal mouth only while a keeper is selected. */
static void toggle_mouth(Reel *reel, Request request)
{
    (void)request;
    Moment moment;
    moment_take(&moment, reel_timeline(reel), &reel->state);
    PlayerId keeper = moment_keeper(&moment, moment_end(&moment));
    reel->state.mouth = !reel->map.layout.mouth.width;
    if (reel->state.mouth && keeper != NOBODY)
        reel_select(reel, keeper);
    else if (reel->state.mouth)
        shell_say(reel->shell, TONE_PLAIN, "There is no keeper at this end.");
}

static void scroll_why(Reel *reel, Request request)
{
    int most = reel->map.why_overflow;
    reel->state.why_scroll = int_clamp(
        int_min(reel->state.why_scroll, most) + (request.action == ACTION_SCROLL_DOWN ? 1 : -1), 0, most);
}

bool reel_act_picture(Reel *reel, Request request)
{
    static void (*const handlers[ACTION_COUNT])(Reel *, Request) = {
        [ACTION_NEXT_PLAYER] = cycle_players, [ACTION_PREVIOUS_PLAYER] = cycle_players,
        [ACTION_SELECT] = select_named,       [ACTION_CARRIER] = select_carrier,
        [ACTION_CAMERA] = change_camera,      [ACTION_WHY] = toggle_why,
        [ACTION_MOUTH] = toggle_mouth,        [ACTION_SCROLL_DOWN] = scroll_why,
        [ACTION_SCROLL_UP] = scroll_why,
    };
    /* An overlay is switched by the action that shares its name. */
    int overlay = action_in(request.action, GROUP_BIT(GROUP_OVERLAYS))
                      ? names_find(overlay_names, action_info(request.action)->name)
                      : NAME_NOT_FOUND;
    if (overlay != NAME_NOT_FOUND)
        reel->state.overlays[overlay] = !reel->state.overlays[overlay];
    else if (handlers[request.action])
        handlers[request.action](reel, request);
    return overlay != NAME_NOT_FOUND || handlers[request.action];
}
