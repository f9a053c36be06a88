/* Plays a scenario's script. It gives orders to those who have keyframes left, and the AI plays everyone
 * else. */
#ifndef TOUCHLINE_SIM_SCRIPTED_H
#define TOUCHLINE_SIM_SCRIPTED_H

#include "sim/world.h"

/* Once a tick in team play, after the touches and before the AI chooses. */
void scripted_step(Sim *sim);

#endif
