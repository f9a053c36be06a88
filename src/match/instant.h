/* Comparing times. A frame's time and a sum such as 0.32 + 0.06 can differ by a rounding error. */
#ifndef TOUCHLINE_MATCH_INSTANT_H
#define TOUCHLINE_MATCH_INSTANT_H

#include <stdbool.h>

/* Times this close, in seconds, are the same instant. */
#define SAME_INSTANT 1e-6

static inline bool happened_by(double when, double now)
{
    return when <= now + SAME_INSTANT;
}

#endif
