/* Turning a picture, so that a kick at the right goal is seen going up the screen. */
#ifndef TOUCHLINE_DRAW_TURN_H
#define TOUCHLINE_DRAW_TURN_H

#include "draw/scene.h"

/* A quarter turn anticlockwise about the origin, as vec2_left(). */
void turn_scene(Scene *scene);
Bounds turn_bounds(Bounds bounds);

#endif
