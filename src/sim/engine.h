/* Sets a Sim up and moves it on, a tick at a time. A Feed is a thin shell around these. */
#ifndef TOUCHLINE_SIM_ENGINE_H
#define TOUCHLINE_SIM_ENGINE_H

#include "base/error.h"
#include "sim/world.h"

/* Fills in an empty Timeline's header and adds the first frame. The Sim does not own the Timeline. */
bool engine_start(Sim *sim, const Scenario *scenario, Timeline *timeline, Error *error);

/* Adds the next frame. False, with nothing added, when play is over. */
bool engine_tick(Sim *sim);

#endif
