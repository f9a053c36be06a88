#include "screens/watch.h"

#include "screens/decision_log.h"
#include "screens/statistics.h"
#include "screens/watching.h"
#include "view/pane.h"

#define WATCH_GROUPS                                                                                         \
    (REEL_GROUPS | GROUP_BIT(GROUP_SCENARIO) | GROUP_BIT(GROUP_ANALYSIS) | GROUP_BIT(GROUP_DECISIONS) |      \
     GROUP_BIT(GROUP_BRANCHES))

static bool act_decisions(Watch *watch, Request request, Error *error)
{
    if (request.action == ACTION_LOG)
        return decision_log_open(&watch->reel, request.argument, error);
    if (request.action == ACTION_STATISTICS) {
        statistics_open(&watch->reel);
        return true;
    }
    return watch_act_breakpoints(watch, request, error);
}

static void act(Screen *screen, Request request)
{
    static bool (*const handlers[GROUP_COUNT])(Watch *, Request, Error *) = {
        [GROUP_SCENARIO] = watch_act_scenario,
        [GROUP_DECISIONS] = act_decisions,
        [GROUP_BRANCHES] = watch_act_branches,
        [GROUP_FILES] = watch_act_files,
    };
    Watch *watch = (Watch *)screen;
    Error error;
    if (!reel_act(&watch->reel, request) && !reel_act_analysis(&watch->reel, request) &&
        !handlers[action_info(request.action)->group](watch, request, &error))
        shell_say(screen->shell, TONE_BAD, "%s", error.message);
}

static void files_changed(Screen *screen)
{
    Watch *watch = (Watch *)screen;
    watch->stale = watch->source.file_count > 0;
    if (watch->stale && shell_shows(screen))
        watch_reload(watch, &watch->source.overrides);
}

static void draw(Screen *screen, Canvas *canvas, Rect area)
{
    Watch *watch = (Watch *)screen;
    reel_draw(&watch->reel, canvas, area);
    pane_banner(canvas, rect_inset(area, 0, 1), TONE_BAD, watch->broken.message);
}

static void hint(const Screen *screen, Hints *hints)
{
    const Watch *watch = (const Watch *)screen;
    const Timeline *timeline = reel_timeline(&watch->reel);
    if (watch->branches.count > 1) {
        hints_add(hints, ACTION_BRANCH, "branch");
        hints_add(hints, ACTION_COMPARE, "compare");
    }
    if (watch->breakpoints.count)
        hints_add_pair(hints, ACTION_PREVIOUS_BREAK, ACTION_NEXT_BREAK, "breakpoint");
    reel_hint_analysis(&watch->reel, hints);
    /* In a game these matter more than the zoom and the coach, which come last so far. */
    int index = hints->count - (timeline->header.set_piece ? 0 : 2);
    if (timeline->decisions.entries.count)
        hints_insert(hints, index, ACTION_LOG, "log");
    else
        hints_insert(hints, index, ACTION_ADVICE, "advice");
    hints_insert(hints, index + 1, ACTION_WHAT_IF, "what if");
    if (!watch->reel.feed->scenario)
        hints_add(hints, ACTION_TAKE_OVER, "play on");
    else if (timeline->header.set_piece)
        hints_add(hints, ACTION_TIER, "tier");
    if (watch->reel.feed->scenario)
        hints_add(hints, ACTION_SEED, "seed");
    if (action_in(ACTION_EXPORT, screen->type->groups))
        hints_add(hints, ACTION_EXPORT, "export");
    hints_add(hints, ACTION_STATISTICS, "stats");
    hints_add(hints, ACTION_LANES, "lanes");
    hints_add(hints, ACTION_CONTROL, "control");
    hints_add(hints, ACTION_PROMPT, "prompt");
}

static double wait_for(const Screen *screen)
{
    return ((const Watch *)screen)->stale ? 0 : reel_screen_wait(screen);
}

static void tick(Screen *screen, double elapsed)
{
    Watch *watch = (Watch *)screen;
    if (watch->stale)
        watch_reload(watch, &watch->source.overrides);
    double before = reel_time(&watch->reel);
    reel_tick(&watch->reel, elapsed);
    watch_catch_breakpoint(watch, before);
}

static void release(Screen *screen)
{
    Watch *watch = (Watch *)screen;
    Host *host = shell_host(screen->shell);
    if (watch->source.file_count)
        host->watch(host, NULL);
    branches_release(&watch->branches);
    free(screen);
}

#define WATCH_TYPE(offered)                                                                                  \
    {                                                                                                        \
        .groups = (offered), .draw = draw, .hint = hint, .act = act, .release = release,                     \
        .mouse = reel_screen_mouse, .wait = wait_for, .tick = tick, .files_changed = files_changed           \
    }

static Watch *push(Shell *shell, Feed *feed)
{
    static const ScreenType with_files = WATCH_TYPE(WATCH_GROUPS | GROUP_BIT(GROUP_FILES));
    static const ScreenType without_files = WATCH_TYPE(WATCH_GROUPS);
    Watch *watch = NEW(Watch);
    watch->screen.type = shell_host(shell)->save_recording ? &with_files : &without_files;
    watch->reel = reel_new(shell, feed);
    watch->branches = branches_of(feed);
    if (feed->scenario)
        watch->breakpoints = feed->scenario->breakpoints;
    shell_push(shell, &watch->screen);
    if (*feed->timeline->header.warning)
        shell_say(shell, TONE_WARNING, "%s", feed->timeline->header.warning);
    return watch;
}

Reel *watch_open_feed(Shell *shell, Feed *feed)
{
    return &push(shell, feed)->reel;
}

bool watch_open(Shell *shell, const Source *source, bool playing, Error *error)
{
    Host *host = shell_host(shell);
    Feed *feed = host->open(host, source, error);
    if (!feed)
        return false;
    Watch *watch = push(shell, feed);
    watch->source = *source;
    watch->opened = source->overrides;
    watch->reel.playback.playing = playing;
    host->watch(host, source);
    return true;
}
