/* From a Decision to the Command that a player carries out. Every choice passes through here. */
#ifndef TOUCHLINE_SIM_ORDERS_H
#define TOUCHLINE_SIM_ORDERS_H

#include "sim/world.h"

/* He acts on the Decision, which is stored if his intent has changed: its rule, or whom it concerns. */
void orders_give(Sim *sim, const Decision *decision);

/*
 * Overrules the AI: he acts on this Decision, whatever its scores, and is not asked again for `seconds`,
 * or until he wins or plays the ball.
 */
void orders_override(Sim *sim, const Decision *decision, double seconds);

/* Whether the AI may choose for him now. */
bool orders_open(const Sim *sim, PlayerId id);

#endif
