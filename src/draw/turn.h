/* A quarter turn that puts the right goal at the top, so that the shooter's right is the picture's. */
#ifndef TOUCHLINE_DRAW_TURN_H
#define TOUCHLINE_DRAW_TURN_H

#include "draw/scene.h"

static inline Vec2 turn_up(Vec2 at)
{
    return vec2(-at.y, at.x);
}

static inline Vec2 turn_back(Vec2 at)
{
    return vec2(at.y, -at.x);
}

static inline Bounds turn_bounds(Bounds bounds)
{
    return bounds_between(turn_up(bounds.low), turn_up(bounds.high));
}

/* Turns every shape that it holds so far. */
void turn_scene(Scene *scene);

#endif
