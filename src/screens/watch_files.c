/* What the viewer saves. These actions are offered only on a Host that has files. */
#include "screens/board.h"
#include "screens/watching.h"
#include "sim/snapshot.h"

/* The scenario of the run on show with everyone where he now is, or a set piece as it was taken. */
static bool watch_snapshot(Watch *watch, Scenario *scenario, Error *error)
{
    Host *host = shell_host(watch->screen.shell);
    const Scenario *played = watch->reel.feed->scenario;
    Moment moment;
    reel_moment(&watch->reel, &moment);
    Situation situation = moment_situation(&moment);
    if (!moment_check_ball(&moment, error))
        return false;
    if (played)
        *scenario = *played;
    else if (!host->blank_scenario(host, situation.pitch, scenario, error))
        return false;
    if (scenario->kind == SCENARIO_SHOT)
        return true;
    snapshot_take(scenario, &situation);
    text_format(scenario->title, sizeof scenario->title, "%s, at %s", moment.timeline->header.title,
                words_clock(moment.frame.time).text);
    return true;
}

static void report(Shell *shell, bool saved, const char *path, const Error *error)
{
    if (saved)
        shell_say(shell, TONE_GOOD, "Saved %s.", path);
    else
        shell_say(shell, TONE_BAD, "%s", error->message);
}

static void save_frame(Screen *screen, const char *path)
{
    Host *host = shell_host(screen->shell);
    Scenario scenario;
    Error error;
    bool saved = watch_snapshot((Watch *)screen, &scenario, &error) &&
                 host->save_scenario(host, &scenario, path, &error);
    report(screen->shell, saved, path, &error);
}

static void save_recording(Screen *screen, const char *path)
{
    Host *host = shell_host(screen->shell);
    Feed *feed = ((Watch *)screen)->reel.feed;
    Error error;
    feed_finish(feed);
    report(screen->shell, host->save_recording(host, feed->timeline, path, &error), path, &error);
}

/* A scenario's first frame is the scenario itself, script and all. */
static bool edit_frame(Watch *watch, Error *error)
{
    Scenario scenario;
    const Scenario *whole = watch->reel.state.frame == 0 && watch->reel.feed->timeline->first_time == 0
                                ? watch->reel.feed->scenario
                                : NULL;
    if (whole)
        scenario = *whole;
    return (whole || watch_snapshot(watch, &scenario, error)) &&
           board_open(watch->screen.shell, &(BoardStart){.scenario = &scenario}, error);
}

bool watch_act_files(Watch *watch, Request request, Error *error)
{
    watch->reel.playback.playing = false;
    if (request.action == ACTION_EDIT_FRAME)
        return edit_frame(watch, error);
    if (request.action == ACTION_EXPORT)
        return watch_export(watch, request.argument, error);
    shell_save_as(watch->screen.shell, request.action == ACTION_SAVE ? save_recording : save_frame,
                  request.argument);
    return true;
}
