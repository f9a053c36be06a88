/* The options of an outfield player whose team does not have the ball. */
#ifndef TOUCHLINE_AI_DEFEND_H
#define TOUCHLINE_AI_DEFEND_H

#include "ai/mind.h"

void defend_offer(const Mind *mind);

#endif
