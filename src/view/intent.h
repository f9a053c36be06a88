/* Overlays that show what players want, and the geometry that the classic roles go by. */
#ifndef TOUCHLINE_VIEW_INTENT_H
#define TOUCHLINE_VIEW_INTENT_H

#include "draw/scene.h"
#include "view/moment.h"

/* A line from each player to his target. */
void intent_add_targets(Scene *scene, const Moment *moment);

/* The thirds, and the halfway line's part in the defenders' rule. */
void intent_add_zones(Scene *scene, const Moment *moment);

/* From the ball to the centre of the goal in whose half it is. */
void intent_add_blocking_lines(Scene *scene, const Moment *moment);

#endif
