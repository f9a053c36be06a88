/* Moves the ball through one tick, stopping at the exact time of each thing that happens to it. */
#ifndef TOUCHLINE_SIM_FLIGHT_H
#define TOUCHLINE_SIM_FLIGHT_H

#include "sim/world.h"

/* The players and the Frame's time are already at the end of the tick. */
void flight_step(Sim *sim);

#endif
