#include "screens/watch.h"

#include <string.h>

#include "screens/reel.h"
#include "view/pane.h"

typedef struct {
    Screen screen;
    Source source;    /* with the changes made since it was opened */
    Overrides opened; /* those that it was opened with */
    Reel reel;        /* owns the Feed */
    Error broken;     /* why the file as it now stands cannot be shown; empty if it can */
} Watch;

/* On failure, what was on show stays. */
static bool run_with(Watch *watch, const Overrides *overrides, Error *error)
{
    Host *host = shell_host(watch->screen.shell);
    Source source = watch->source;
    source.overrides = *overrides;
    Feed *feed = host->open(host, &source, error);
    if (!feed)
        return false;
    Feed *old = watch->reel.feed;
    reel_change(&watch->reel, feed);
    feed_free(old);
    watch->source = source;
    *watch->broken.message = '\0';
    return true;
}

static void reload(Watch *watch, const Overrides *overrides)
{
    Error error;
    if (run_with(watch, overrides, &error))
        shell_say(watch->screen.shell, TONE_GOOD, "Reloaded.");
    else {
        shell_say(watch->screen.shell, TONE_PLAIN, "%s", "");
        error_set(&watch->broken, "%s (Showing the last good version.)", error.message);
    }
}

static bool next_seed(const Watch *watch, const char *argument, Overrides *overrides, Error *error)
{
    double seed = reel_timeline(&watch->reel)->header.seed + 1U;
    if (*argument &&
        (!text_to_number(argument, &seed) || seed < 0 || seed > UINT32_MAX || seed != floor(seed)))
        return error_set(error, "A seed is a whole number from 0 to %u.", UINT32_MAX);
    overrides->has_seed = true;
    overrides->seed = (uint32_t)seed;
    return true;
}

/* The classic tier after the one on show. */
static const char *next_tier(const Watch *watch)
{
    static const char *const tiers[] = {"rookie", "pro", "elite"};
    static const char PATH[] = "keeper.tier=";
    const Timeline *timeline = reel_timeline(&watch->reel);
    const Overrides *overrides = &watch->source.overrides;
    const char *present = timeline->shots.count ? timeline->shots.items[0].profile.name : "";
    for (int i = 0; i < overrides->count; i++)
        if (strncmp(overrides->settings[i], PATH, strlen(PATH)) == 0)
            present = overrides->settings[i] + strlen(PATH);
    return tiers[(names_find((Names)NAMES_OF(tiers), present) + 1) % COUNT_OF(tiers)];
}

static bool run_again(Watch *watch, Request request, Error *error)
{
    Overrides overrides = watch->source.overrides;
    char change[OVERRIDE_SIZE + 1];
    if (!reel_timeline(&watch->reel)->header.has_seed)
        return error_set(error, "This is a record of what happened, so it cannot be run again with changes.");
    if (request.action == ACTION_SEED) {
        if (!next_seed(watch, request.argument, &overrides, error))
            return false;
        text_format(change, sizeof change, "seed %u", overrides.seed);
    } else {
        const char *tier = *request.argument ? request.argument : next_tier(watch);
        text_format(change, sizeof change, "%s%s", request.action == ACTION_TIER ? "keeper.tier=" : "", tier);
        if (!overrides_set(&overrides, change, error))
            return false;
    }
    if (!run_with(watch, &overrides, error))
        return false;
    shell_say(watch->screen.shell, TONE_PLAIN, "Ran again with %s.", change);
    return true;
}

static void act(Screen *screen, Request request)
{
    Watch *watch = (Watch *)screen;
    Error error;
    if (reel_act(&watch->reel, request) || reel_act_analysis(&watch->reel, request))
        return;
    if (request.action == ACTION_RELOAD)
        reload(watch, &watch->opened);
    else if (!run_again(watch, request, &error))
        shell_say(screen->shell, TONE_BAD, "%s", error.message);
}

static void files_changed(Screen *screen)
{
    Watch *watch = (Watch *)screen;
    reload(watch, &watch->source.overrides);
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
    reel_hint_analysis(&watch->reel, hints);
    if (reel_timeline(&watch->reel)->header.has_seed) {
        hints_add(hints, ACTION_SEED, "seed");
        hints_add(hints, ACTION_TIER, "tier");
    }
    hints_add(hints, ACTION_TARGETS, "targets");
    hints_add(hints, ACTION_ZONES, "zones");
    hints_add(hints, ACTION_BLOCKING, "blocking");
    hints_add(hints, ACTION_PROMPT, "prompt");
}

static void mouse(Screen *screen, Mouse event)
{
    reel_mouse(&((Watch *)screen)->reel, event);
}

static double wait_for(const Screen *screen)
{
    return reel_wait(&((const Watch *)screen)->reel);
}

static void tick(Screen *screen, double elapsed)
{
    reel_tick(&((Watch *)screen)->reel, elapsed);
}

static void release(Screen *screen)
{
    Host *host = shell_host(screen->shell);
    host->watch(host, NULL);
    feed_free(((Watch *)screen)->reel.feed);
    free(screen);
}

bool watch_open(Shell *shell, const Source *source, bool playing, Error *error)
{
    static const ScreenType type = {
        .groups = REEL_GROUPS | GROUP_BIT(GROUP_SCENARIO) | GROUP_BIT(GROUP_ANALYSIS),
        .draw = draw,
        .hint = hint,
        .act = act,
        .release = release,
        .mouse = mouse,
        .wait = wait_for,
        .tick = tick,
        .files_changed = files_changed,
    };
    Host *host = shell_host(shell);
    Feed *feed = host->open(host, source, error);
    if (!feed)
        return false;
    Watch *watch = NEW(Watch);
    *watch = (Watch){
        .screen.type = &type, .source = *source, .opened = source->overrides, .reel = reel_new(shell, feed)};
    watch->reel.playback.playing = playing;
    host->watch(host, source);
    shell_push(shell, &watch->screen);
    if (*feed->timeline->header.warning)
        shell_say(shell, TONE_WARNING, "%s", feed->timeline->header.warning);
    return true;
}
