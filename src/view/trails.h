/* Where the players and the ball have just been. */
#ifndef TOUCHLINE_VIEW_TRAILS_H
#define TOUCHLINE_VIEW_TRAILS_H

#include "draw/scene.h"
#include "view/moment.h"

void trails_add(Scene *scene, const Moment *moment);

/* Longer ones, from an earlier frame, but for no more than half a minute. */
void trails_add_since(Scene *scene, const Moment *moment, int first);

#endif
