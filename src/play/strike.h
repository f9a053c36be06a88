/* What a kicker's and a keeper's choices mean: the set piece that they make. */
#ifndef TOUCHLINE_PLAY_STRIKE_H
#define TOUCHLINE_PLAY_STRIKE_H

#include "physics/forecast.h"
#include "play/status.h"

/* How far outside the frame of the goal he may aim, m. */
#define AIM_MARGIN 0.5

/* Where the controls start: the middle of the goal, high enough for any wall. */
KickChoice strike_first_idea(const Spot *spot);

/* The nearest choice that is allowed. */
KickChoice strike_limit_kick(const Pitch *pitch, KickChoice kick);

/* How far from the centre the keeper may stand, m. */
double strike_keeper_range(const Spot *spot);

/* At the boot, m/s. */
double strike_speed(const Spot *spot, const KickChoice *kick);

/* The standard deviation of where it crosses the goal line, on each axis, m. */
double strike_scatter(const Spot *spot, const KickChoice *kick);

Wall strike_wall(const Pitch *pitch, const Spot *spot);

/* The flight that he means, before any scatter. False if no kick gets there. */
bool strike_preview(const Pitch *pitch, const Spot *spot, const KickChoice *kick, Forecast *forecast);

/* With `keep` NULL, the keeper stands where his tier would, and waits. */
void strike_scenario(Scenario *scenario, const GameKit *kit, const Spot *spot, const KickChoice *kick,
                     const KeepChoice *keep);

/* The share of `trials` seeds in which it beats such a keeper. */
double strike_odds(const GameKit *kit, const Spot *spot, const KickChoice *kick, int trials);

#endif
