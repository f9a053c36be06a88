/* The actions that take the moment on show to the coach. */
#include "screens/coach.h"
#include "screens/inquiry.h"
#include "screens/reel.h"
#include "tactics/stance.h"

static WallSetup wall_of(const Pitch *pitch, const Shot *shot)
{
    const Wall *wall = &shot->wall;
    if (!wall->players)
        return (WallSetup){.height = USUAL_WALL_HEIGHT};
    return (WallSetup){wall->players, wall->height, wall->jump, true,
                       pitch_goal_point(pitch, shot->end, wall->centre)};
}

/* The profile that he has shown in any shot, and otherwise the usual one for coaching. */
static bool find_profile(Host *host, const Moment *moment, PlayerId keeper, KeeperProfile *profile,
                         Error *error)
{
    const Timeline *timeline = moment->timeline;
    for (ShotId id = 0; keeper != NOBODY && id < timeline->shots.count; id++)
        if (timeline->shots.items[id].keeper == keeper) {
            *profile = timeline->shots.items[id].profile;
            return true;
        }
    return host->load_keeper(host, moment_pitch(moment)->surface == SURFACE_ICE ? "goalie" : "adult", profile,
                             error);
}

/* The shot on show as it was struck, or else the ball and the nearer keeper as they stand. */
static bool open_coach(Shell *shell, const Moment *moment, Error *error)
{
    const Pitch *pitch = moment_pitch(moment);
    const Shot *shot = moment->shot;
    Position position = {.pitch = *pitch, .end = moment_end(moment), .wall.height = USUAL_WALL_HEIGHT};
    PlayerId keeper = moment_keeper(moment, position.end);
    if (!shot && !moment_check_ball(moment, error))
        return false;
    position.ball =
        shot ? shot->from : pitch_goal_point(pitch, position.end, vec3_ground(moment->frame.ball.at));
    if (shot)
        position.wall = wall_of(pitch, shot);
    if (keeper == NOBODY) {
        position.keeper = stance_bisector(pitch, position.ball).at;
        shell_say(shell, TONE_PLAIN, "No keeper is at this end, so one has been put on the bisector.");
    } else {
        position.keeper = shot && shot->keeper == keeper
                              ? shot->working.start
                              : pitch_goal_point(pitch, position.end, moment->frame.players[keeper].at);
        /* Tracking often puts a keeper who is on his line a little behind it. */
        position.keeper.out = greater(0, position.keeper.out);
        if (!shot && moment_attacking(moment) == moment_player(moment, keeper)->team)
            shell_say(shell, TONE_PLAIN, "His own team is on the ball. He is rated as if it were lost here.");
    }
    if (!find_profile(shell_host(shell), moment, keeper, &position.profile, error))
        return false;
    coach_open(shell, &position);
    return true;
}

bool reel_act_analysis(Reel *reel, Request request)
{
    if (!action_in(request.action, GROUP_BIT(GROUP_ANALYSIS)))
        return false;
    Moment moment;
    Error error;
    moment_take(&moment, reel_timeline(reel), &reel->state);
    reel->playback.playing = false;
    if (!(request.action == ACTION_COACH ? open_coach : inquiry_open)(reel->shell, &moment, &error))
        shell_say(reel->shell, TONE_WARNING, "%s", error.message);
    return true;
}

void reel_hint_analysis(const Reel *reel, Hints *hints)
{
    Moment moment;
    moment_take(&moment, reel_timeline(reel), &reel->state);
    if (moment.shot && moment.stage == STAGE_DONE && moment.shot->outcome == OUTCOME_GOAL)
        hints_add(hints, ACTION_INQUIRY, "why it went in");
    reel_hint(reel, hints);
    hints_add(hints, ACTION_COACH, "coach");
}
