/* From a Decision to the Command that a player carries out. Every choice passes through here. */
#ifndef TOUCHLINE_SIM_ORDERS_H
#define TOUCHLINE_SIM_ORDERS_H

#include "sim/world.h"

/* He acts on the Decision, which is stored if his intent has changed: its rule, or whom it concerns. */
void orders_give(Sim *sim, const Decision *decision);

/*
 * The same from the Frame's time, for as long as its chosen option needs to show an effect. It keeps its
 * other options, so pass a stored Decision with `chosen` changed.
 */
void orders_force(Sim *sim, const Decision *decision);

/*
 * Hands him to a person, or back to the AI. While play is stopped the AI still takes him to his place, and it
 * takes a restart that he leaves for too long.
 */
void orders_seat(Sim *sim, PlayerId id, bool seated);

/*
 * A person's order to a seated player, from the next tick; its `time` is ignored. A move or tackle lasts
 * until the next order. A kick is made as soon as he has the ball, first time if it arrives within KICK_WAIT,
 * and meanwhile he runs on.
 */
void orders_command(Sim *sim, const Command *command);

#define KICK_WAIT 1.0

/* He has made his kick, or waited too long for the ball, and goes back to his run. */
void orders_resume(Sim *sim, PlayerId id);

/* Whether he has a person's or a forced order to kick the ball when it comes. */
bool orders_first_time(const Sim *sim, PlayerId id);

/* Whether the AI may choose for him now. */
bool orders_open(const Sim *sim, PlayerId id);

#endif
