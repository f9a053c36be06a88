/* The viewer runs its file again: as it now stands, or with a change. */
#include <string.h>

#include "screens/watching.h"

/* On failure, what was on show stays. */
static bool run_with(Watch *watch, const Overrides *overrides, Error *error)
{
    Host *host = shell_host(watch->screen.shell);
    Source source = watch->source;
    source.overrides = *overrides;
    Feed *feed = host->open(host, &source, error);
    if (!feed)
        return false;
    reel_change(&watch->reel, feed);
    branches_release(&watch->branches);
    watch->branches = branches_of(feed);
    watch->reel.original = NULL;
    if (feed->scenario && feed->scenario->breakpoints.count)
        watch->breakpoints = feed->scenario->breakpoints;
    watch->source = source;
    *watch->broken.message = '\0';
    return true;
}

void watch_reload(Watch *watch, const Overrides *overrides)
{
    Error error;
    watch->stale = false;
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
    /* A match file has settings of its own, such as which play to show. */
    if (request.action != ACTION_SET && !watch->branches.runs[ORIGINAL].feed->scenario)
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

bool watch_act_scenario(Watch *watch, Request request, Error *error)
{
    if (watch->source.file_count == 0)
        return error_set(error, "This has no file to run again. Press i to try a change in a branch.");
    if (request.action != ACTION_RELOAD)
        return run_again(watch, request, error);
    watch_reload(watch, &watch->opened);
    return true;
}
