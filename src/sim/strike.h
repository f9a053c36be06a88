/* Carries out a Command to kick, throw or head the ball, with a player's errors. */
#ifndef TOUCHLINE_SIM_STRIKE_H
#define TOUCHLINE_SIM_STRIKE_H

#include "ai/on_ball.h"
#include "sim/world.h"

/* Sends the ball where his Command says, reports it, and leaves him to his run. */
void strike_ball(Sim *sim, PlayerId id, Means means, double time);

/* The ball comes off him out of control, at `speed`, within `spread` degrees or so of `direction`. */
void strike_deflect(Sim *sim, PlayerId id, Vec2 direction, double speed, double spread, double time);

#endif
