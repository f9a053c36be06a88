/* What is changed at the frame where a branch leaves its run. Zeroed, it changes nothing. */
#ifndef TOUCHLINE_MATCH_EDITS_H
#define TOUCHLINE_MATCH_EDITS_H

#include "match/decision.h"
#include "match/scenario.h"

typedef struct {
    bool moved;
    Vec2 to;
} Shift;

typedef struct {
    Shift ball;
    Shift players[MAX_PLAYERS];
    bool forced;
    Decision decision; /* with `chosen` on the option to force */
    bool reconfigured;
    Scenario scenario; /* the settings from here on; it must field the same players on the same pitch */
    bool reseeded;
    uint32_t seed; /* of every random draw from here on */
} Edits;

#endif
