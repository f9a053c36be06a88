/* What a coach has drawn, as shapes and as a caption. */
#ifndef TOUCHLINE_VIEW_DRAWN_H
#define TOUCHLINE_VIEW_DRAWN_H

#include "draw/scene.h"
#include "match/drawing.h"
#include "match/script.h"

Colour drawn_colour(Ink ink);

void drawn_add_sketch(Scene *scene, const Sketch *sketch, Colour colour);

/* A run is dashed and in its team's colour, and a kick is whole and in the ball's. */
Colour drawn_leg_colour(const RouteLeg *leg);
void drawn_add_leg(Scene *scene, const RouteLeg *leg, Colour colour);

/* Takes the rows for the longest caption off the top of `area`, and draws `caption` there. */
void drawn_caption(Canvas *canvas, Rect *area, const Drawing *drawing, const char *caption);

#endif
