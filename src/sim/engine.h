/* Sets a Sim up and moves it on, a tick at a time. A Feed is a thin shell around these. */
#ifndef TOUCHLINE_SIM_ENGINE_H
#define TOUCHLINE_SIM_ENGINE_H

#include "base/error.h"
#include "sim/world.h"

/* Fills in an empty Timeline's header and adds the first frame. The Sim does not own the Timeline. */
bool engine_start(Sim *sim, const Scenario *scenario, Timeline *timeline, Error *error);

/*
 * The same for team play taken up from an instant of any match, on that match's clock. `base` is a game that
 * gives the title, seed, styles, speeds and keepers, and its duration counts from there. Players who are
 * absent or in no team are left out, so ids change: `sources` gets the id in `from` of each. False if the
 * ball is not in the Frame.
 */
bool engine_start_from(Sim *sim, const Scenario *base, const Situation *from,
                       PlayerId sources[MAX_SCENARIO_PLAYERS], Timeline *timeline, Error *error);

/* Adds the next frame. False, with nothing added, when play is over. */
bool engine_tick(Sim *sim);

#endif
