/* A pitch as shapes: its surface, lines and goals. */
#ifndef TOUCHLINE_DRAW_MARKINGS_H
#define TOUCHLINE_DRAW_MARKINGS_H

#include "draw/scene.h"
#include "match/pitch.h"

void markings_add(Scene *scene, const Pitch *pitch);

/* Everything that markings_add draws, goals included. */
Bounds markings_bounds(const Pitch *pitch);

#endif
