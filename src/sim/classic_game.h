/* A game under classic tactics: whoever touches the ball or puck knocks it toward the other goal. */
#ifndef TOUCHLINE_SIM_CLASSIC_GAME_H
#define TOUCHLINE_SIM_CLASSIC_GAME_H

#include "sim/world.h"

extern const Mode classic_game_mode;

#endif
