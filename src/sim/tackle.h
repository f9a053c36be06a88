/* Challenges for a ball that is at someone's feet. */
#ifndef TOUCHLINE_SIM_TACKLE_H
#define TOUCHLINE_SIM_TACKLE_H

#include "sim/world.h"

typedef enum { TACKLE_NONE, TACKLE_WON, TACKLE_POKED, TACKLE_FOUL } TackleResult;

typedef struct {
    TackleResult result;
    PlayerId tackler, holder;
} Tackle;

/* Lets the nearest opponent who is able challenge the holder. One who misses is left behind for a moment. */
Tackle tackle_attempt(Sim *sim);

#endif
