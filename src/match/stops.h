/* Where in a Timeline its breakpoints are met. */
#ifndef TOUCHLINE_MATCH_STOPS_H
#define TOUCHLINE_MATCH_STOPS_H

#include "match/cue.h"
#include "match/timeline.h"

typedef struct {
    double time;
    PlayerId player;    /* or NOBODY */
    const Event *event; /* in the Timeline; NULL when a choice is what was met */
    Rule rule;
} Stop;

/* The first stop, or the last, later than `after` and no later than `until`. False if there is none. */
bool stops_first(const Timeline *timeline, const Breakpoints *breakpoints, double after, double until,
                 Stop *stop);
bool stops_last(const Timeline *timeline, const Breakpoints *breakpoints, double after, double until,
                Stop *stop);

#endif
