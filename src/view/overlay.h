/* Optional layers over the pitch. Each adds shapes, and its own entries to the legend. */
#ifndef TOUCHLINE_VIEW_OVERLAY_H
#define TOUCHLINE_VIEW_OVERLAY_H

#include "draw/scene.h"
#include "view/moment.h"

extern const Names overlay_names;

void overlay_add(Scene *scene, const Moment *moment, Overlay overlay);

#endif
