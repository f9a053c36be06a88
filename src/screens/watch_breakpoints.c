/* The viewer's breakpoints: setting them, and stopping at them. */
#include <string.h>

#include "match/stops.h"
#include "screens/watching.h"

/* How much more of a Feed is run before looking again for a breakpoint. */
enum { SEARCH_FRAMES = 2000 };

static void stop_at(Watch *watch, const Stop *stop)
{
    Reel *reel = &watch->reel;
    const Timeline *timeline = reel_timeline(reel);
    reel->playback = (Playback){.gear = reel->playback.gear};
    reel_seek(reel, timeline_frame_showing(timeline, stop->time));
    if (stop->player != NOBODY)
        reel_select(reel, stop->player);
    Phrase what = stop->event ? words_event(&timeline->header, stop->event)
                              : phrase("%s chooses %s", words_player(&timeline->header, stop->player).text,
                                       rule_info(stop->rule)->name);
    shell_say(reel->shell, TONE_ACTIVE, "Breakpoint: %s", what.text);
}

static double time_before(const Timeline *timeline, double time)
{
    int frame = timeline_frame_at(timeline, time);
    return frame > 0 ? timeline_time(timeline, frame - 1) : -INFINITY;
}

void watch_catch_breakpoint(Watch *watch, double time)
{
    const Timeline *timeline = reel_timeline(&watch->reel);
    double now = reel_time(&watch->reel);
    Stop stop;
    if (now > time ? stops_first(timeline, &watch->breakpoints, time, now, &stop)
                   : now < time && stops_last(timeline, &watch->breakpoints, time_before(timeline, now),
                                              time_before(timeline, time), &stop))
        stop_at(watch, &stop);
}

static bool find_next(Watch *watch, Stop *stop)
{
    Feed *feed = watch->reel.feed;
    double after = reel_time(&watch->reel);
    while (!stops_first(feed->timeline, &watch->breakpoints, after, feed->timeline->latest.time, stop)) {
        if (feed->finished)
            return false;
        after = feed->timeline->latest.time;
        feed_fill(feed, feed->timeline->frame_count + SEARCH_FRAMES);
    }
    return true;
}

static bool run_to(Watch *watch, bool forward, Error *error)
{
    const Timeline *timeline = reel_timeline(&watch->reel);
    Stop stop;
    if (watch->breakpoints.count == 0)
        return error_set(error, "There are no breakpoints. Press B to set one: goal, red 4 or red 4 press.");
    if (forward ? !find_next(watch, &stop)
                : !stops_last(timeline, &watch->breakpoints, -INFINITY,
                              time_before(timeline, reel_time(&watch->reel)), &stop))
        return error_set(error, "No breakpoint is met %s this frame.", forward ? "after" : "before");
    stop_at(watch, &stop);
    return true;
}

static void list(const Watch *watch)
{
    char all[ERROR_SIZE] = "";
    for (int i = 0; i < watch->breakpoints.count; i++) {
        char text[CUE_TEXT_SIZE];
        cue_print(&watch->breakpoints.items[i], text);
        text_append(all, sizeof all, "%s%s", i ? "; " : "", text);
    }
    if (*all)
        shell_say(watch->screen.shell, TONE_PLAIN, "Breakpoints: %s. } runs to the next, { to the previous.",
                  all);
    else
        shell_say(watch->screen.shell, TONE_PLAIN, "There are no breakpoints.");
}

static bool concerns_anyone(const Cue *cue, const Roster *roster)
{
    for (PlayerId id = 0; id < roster->count; id++)
        if (cue_concerns(cue, &roster->players[id]))
            return true;
    return cue->number == ANY_SHIRT;
}

/* Takes it out, and says whether it was there. */
static bool remove_cue(Breakpoints *breakpoints, const Cue *cue)
{
    char wanted[CUE_TEXT_SIZE];
    int count = breakpoints->count;
    cue_print(cue, wanted);
    breakpoints->count = 0;
    for (int i = 0; i < count; i++) {
        char text[CUE_TEXT_SIZE];
        cue_print(&breakpoints->items[i], text);
        if (strcmp(text, wanted) != 0)
            breakpoints->items[breakpoints->count++] = breakpoints->items[i];
    }
    return breakpoints->count < count;
}

static bool change(Watch *watch, Request request, Error *error)
{
    Breakpoints *breakpoints = &watch->breakpoints;
    Cue cue;
    if (!cue_parse(request.argument, &cue, error))
        return false;
    bool was_set = remove_cue(breakpoints, &cue);
    if (request.action == ACTION_UNBREAK)
        return was_set || error_set(error, "No breakpoint is set on '%s'.", request.argument);
    if (!concerns_anyone(&cue, &reel_timeline(&watch->reel)->header.roster))
        return error_set(error, "Nobody here fits '%s'.", request.argument);
    if (breakpoints->count == MAX_BREAKPOINTS)
        return error_set(error, "There can be %d breakpoints. Remove one with :unbreak.", MAX_BREAKPOINTS);
    breakpoints->items[breakpoints->count++] = cue;
    return true;
}

bool watch_act_breakpoints(Watch *watch, Request request, Error *error)
{
    if (request.action == ACTION_NEXT_BREAK || request.action == ACTION_PREVIOUS_BREAK)
        return run_to(watch, request.action == ACTION_NEXT_BREAK, error);
    if (*request.argument && !change(watch, request, error))
        return false;
    if (!*request.argument && request.action == ACTION_UNBREAK)
        watch->breakpoints.count = 0;
    list(watch);
    return true;
}
