/* Where a script takes the players and the ball, worked out without playing it. */
#ifndef TOUCHLINE_MATCH_ROUTE_H
#define TOUCHLINE_MATCH_ROUTE_H

#include "match/scenario.h"

/* How things stand between two keyframes. */
typedef struct {
    Vec2 players[MAX_SCENARIO_PLAYERS];
    Vec2 ball;
    PlayerId holder; /* NOBODY while it is loose or dead */
} Stations;

/* The listed player with this shirt, or NOBODY. */
PlayerId route_player(const Scenario *scenario, Team team, int number);

/* Who goes to meet the keyframe's kick, or NOBODY. */
PlayerId route_receiver(const Scenario *scenario, const Keyframe *keyframe);

/* Where the keyframe sends the player or the ball. */
Vec2 route_target(const Pitch *pitch, const Keyframe *keyframe);

/* After the first `keyframes` of the script. */
Stations route_stations(const Scenario *scenario, int keyframes);

void route_trace(Route *route, const Scenario *scenario);

#endif
