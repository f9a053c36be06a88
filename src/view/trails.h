/* Where the players and the ball have just been. */
#ifndef TOUCHLINE_VIEW_TRAILS_H
#define TOUCHLINE_VIEW_TRAILS_H

#include "draw/scene.h"
#include "view/moment.h"

void trails_add(Scene *scene, const Moment *moment);

#endif
