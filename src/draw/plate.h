/*
 * The flat layers of a picture, finer than cells: colour in quarters, markings as box characters and
 * curves as braille dots. A marking wins its cell, so no trail breaks it.
 */
#ifndef TOUCHLINE_DRAW_PLATE_H
#define TOUCHLINE_DRAW_PLATE_H

#include "draw/scene.h"

typedef struct PlateCell PlateCell;

typedef struct {
    Camera camera;
    PlateCell *cells;
} Plate;

Plate plate_new(const Camera *camera);

/* Ignores players, balls and marks, which are tokens. */
void plate_add(Plate *plate, const Scene *scene, const Shape *shape);

/* Draws it and releases it. */
void plate_print(Plate *plate, Canvas *canvas);

#endif
