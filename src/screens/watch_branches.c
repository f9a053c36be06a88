/* The viewer's branches: making them, switching between them and comparing them. */
#include "physics/ball.h"
#include "screens/comparison.h"
#include "screens/watching.h"
#include "screens/what_if.h"
#include "sim/simulation.h"

/* How long play goes on from a frame that was not simulated, s. */
enum { PLAY_ON_DURATION = 60 };

static void show(Watch *watch, int index)
{
    Branches *branches = &watch->branches;
    double time = reel_time(&watch->reel);
    branches->shown = index;
    reel_change(&watch->reel, branches->runs[index].feed);
    reel_seek_time(&watch->reel, time);
    watch->reel.original = index == ORIGINAL ? NULL : branches->runs[ORIGINAL].feed;
}

static bool switch_run(Watch *watch, const char *argument, Error *error)
{
    const Branches *branches = &watch->branches;
    double index = (branches->shown + 1) % branches->count;
    if (branches->count == 1)
        return error_set(error, "There is no branch yet. Press i to make one.");
    if (*argument && (!text_to_number(argument, &index) || index < 0 || index >= branches->count))
        return error_set(error, "Give 0 for the original, or a branch up to %d.", branches->count - 1);
    show(watch, (int)index);
    shell_say(watch->screen.shell, TONE_PLAIN, "%s",
              branches->shown == ORIGINAL
                  ? "The original."
                  : phrase("Branch %d of %d. %s", branches->shown, branches->count - 1,
                           reel_timeline(&watch->reel)->header.title)
                        .text);
    return true;
}

static bool play_on(Watch *watch, Error *error)
{
    Host *host = shell_host(watch->screen.shell);
    Moment moment;
    Scenario base;
    reel_moment(&watch->reel, &moment);
    Situation situation = moment_situation(&moment);
    GoalPoint ball = pitch_goal_point(situation.pitch, moment_end(&moment), situation_ball(&situation));
    if (situation.pitch->surface == SURFACE_GRASS && ball.out < -BALL_RADIUS &&
        fabs(ball.across) < situation.pitch->goal_width / 2)
        return error_set(error, "The ball is over the goal line. Step back to where it is in play.");
    if (!moment_check_ball(&moment, error) || !host->blank_scenario(host, situation.pitch, &base, error))
        return false;
    base.duration = PLAY_ON_DURATION;
    text_format(base.title, sizeof base.title, "Approximate: from %s", words_clock(moment.frame.time).text);
    for (Team team = TEAM_RED; team <= TEAM_BLUE; team++)
        text_copy(base.teams[team].name, NAME_SIZE, moment.timeline->header.team_labels[team]);
    Feed *feed = simulation_take_up(&base, &situation, error);
    if (feed)
        show(watch, branches_add(&watch->branches, (Run){.feed = feed}));
    return feed != NULL;
}

static bool branch(Screen *screen, const Edits *edits, const char *summary, Error *error)
{
    Watch *watch = (Watch *)screen;
    Reel *reel = &watch->reel;
    const Feed *parent = reel->feed;
    Run run = {.frame = reel->state.frame};
    run.feed = feed_fork(parent, run.frame, edits, KEEP_EVERYTHING, error);
    if (!run.feed)
        return false;
    run.baseline = feed_fork(parent, run.frame, &(Edits){0}, KEEP_SUMMARY, error);
    text_format(run.feed->timeline->header.title, TITLE_SIZE, "%s: %s",
                watch->branches.runs[ORIGINAL].feed->scenario ? "What if" : "Approximate", summary);
    show(watch, branches_add(&watch->branches, run));
    reel->playback = (Playback){.playing = true, .gear = reel->playback.gear};
    return true;
}

static bool what_if(Watch *watch, Error *error)
{
    if (!feed_forks(watch->reel.feed) && !play_on(watch, error))
        return false;
    if (reel_timeline(&watch->reel)->header.set_piece)
        reel_seek(&watch->reel, 0);
    what_if_open(&watch->screen, &watch->reel, branch);
    return true;
}

static bool compare(Watch *watch, Error *error)
{
    const Run *run = branches_shown(&watch->branches);
    if (!feed_forks(run->feed))
        return error_set(error,
                         "A record has only one outcome. Press O to play on from here, or i for a what-if.");
    return comparison_open(watch->screen.shell, run->feed, run->baseline,
                           run->baseline ? run->frame : watch->reel.state.frame, error);
}

bool watch_act_branches(Watch *watch, Request request, Error *error)
{
    if (request.action == ACTION_BRANCH)
        return switch_run(watch, request.argument, error);
    watch->reel.playback.playing = false;
    if (request.action == ACTION_WHAT_IF)
        return what_if(watch, error);
    if (request.action == ACTION_COMPARE)
        return compare(watch, error);
    if (feed_forks(watch->reel.feed))
        return error_set(error, "This is already the simulator. Press i to play on with a change.");
    if (!play_on(watch, error))
        return false;
    watch->reel.playback = (Playback){.playing = true};
    shell_say(watch->screen.shell, TONE_WARNING,
              "Approximate: the AI takes over from these positions. The ghosts are what really happened.");
    return true;
}
