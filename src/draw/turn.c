#include "draw/turn.h"

Bounds turn_bounds(Bounds bounds)
{
    return bounds_between(vec2_left(bounds.low), vec2_left(bounds.high));
}

static void turn_shape(Shape *shape)
{
    switch (shape->kind) {
    case SHAPE_GROUND:
    case SHAPE_FILL:
        shape->fill.bounds = turn_bounds(shape->fill.bounds);
        break;
    case SHAPE_LIMB:
    case SHAPE_LINE:
        shape->segment.from = vec2_left(shape->segment.from);
        shape->segment.to = vec2_left(shape->segment.to);
        break;
    case SHAPE_ARC:
        shape->arc = (ArcShape){vec2_left(shape->arc.centre), shape->arc.radius, shape->arc.from + M_PI_2,
                                shape->arc.to + M_PI_2};
        break;
    case SHAPE_PLAYER:
        shape->player.at = vec2_left(shape->player.at);
        break;
    case SHAPE_BALL:
        shape->ball.at = vec2_left(shape->ball.at);
        break;
    case SHAPE_MARK:
        shape->mark.at = vec2_left(shape->mark.at);
        break;
    default:
        break;
    }
}

void turn_scene(Scene *scene)
{
    for (int i = 0; i < scene->shapes.count; i++)
        turn_shape(&scene->shapes.items[i]);
    for (int i = 0; i < scene->points.count; i++)
        scene->points.items[i] = vec2_left(scene->points.items[i]);
}
