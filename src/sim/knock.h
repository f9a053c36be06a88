/* The one thing that a classic player does to the ball or puck. It is a reflex, not a Decision. */
#ifndef TOUCHLINE_SIM_KNOCK_H
#define TOUCHLINE_SIM_KNOCK_H

#include "sim/world.h"

double knock_reach(const Sim *sim, PlayerId id);

/* A keeper gathers it, and a seated player keeps it. Anyone else knocks it upfield or, in range, shoots. */
void knock_touch(Sim *sim, PlayerId id, double time);

/* A keeper sends it where his Command says. */
void knock_roll_out(Sim *sim, PlayerId id);

#endif
