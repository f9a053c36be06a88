/* A Scene as SVG elements. Every picture is SHEET_WIDTH units wide, and its coordinates are whole numbers. */
#ifndef TOUCHLINE_EXPORT_VECTOR_H
#define TOUCHLINE_EXPORT_VECTOR_H

#include "draw/scene.h"
#include "export/markup.h"

enum { SHEET_WIDTH = 2000, LABEL_FONT = 46, SAMPLE_REACH = 32 };

/* The closest view of `bounds` on a sheet this high. Its cells are the sheet's square units. */
Camera vector_camera(Bounds bounds, int height);

/* The height of a sheet that `bounds` fill, within what suits a page or a phone. */
int vector_height(Bounds bounds);

/* An <svg> element that holds the scene and a scale bar. `placement` is its attributes for where it goes. */
void vector_scene(Markup *markup, const Camera *camera, const Scene *scene, const char *placement);

/* What a legend's entry looks like, within SAMPLE_REACH of a point. */
void vector_sample(Markup *markup, const LegendEntry *entry, Vec2 at);

/* The parts of a scene, for vector_scene(). */

/* A point on the sheet, kept within reach of it. */
typedef struct {
    int x, y;
} SheetPoint;

SheetPoint vector_point(const Camera *camera, Vec2 at);

/* Players, balls and marks, with their labels and the scale bar. Words get a rim of `ground`. */
void vector_tokens(Markup *markup, const Camera *camera, const Scene *scene, Colour ground);

#endif
