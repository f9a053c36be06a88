/* The viewer's state, for the files that each take one group of its actions. */
#ifndef TOUCHLINE_SCREENS_WATCHING_H
#define TOUCHLINE_SCREENS_WATCHING_H

#include "match/cue.h"
#include "screens/branches.h"
#include "screens/reel.h"

typedef struct {
    Screen screen;
    Reel reel;
    Branches branches;
    Breakpoints breakpoints;
    Source source;    /* with the changes made since it was opened; no files if it was opened on a Feed */
    Overrides opened; /* those that it was opened with */
    Error broken;     /* why the file as it now stands cannot be shown; empty if it can */
    bool stale;       /* the file changed while another screen was using its Timeline */
} Watch;

/* Each is false, with the reason, if the action cannot be done. */
bool watch_act_scenario(Watch *watch, Request request, Error *error);
bool watch_act_breakpoints(Watch *watch, Request request, Error *error);
bool watch_act_branches(Watch *watch, Request request, Error *error);
bool watch_act_files(Watch *watch, Request request, Error *error);

/* Takes "FILE" or "FILE FROM TO". */
bool watch_export(Watch *watch, const char *argument, Error *error);

/* Reads the file again. If it is broken, the last good version stays on show. */
void watch_reload(Watch *watch, const Overrides *overrides);

/* Pauses on the first breakpoint that playing has passed since `time`. */
void watch_catch_breakpoint(Watch *watch, double time);

#endif
