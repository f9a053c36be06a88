/* One moment of a Timeline as a whole screen: title bar, panes and timeline bar. */
#ifndef TOUCHLINE_VIEW_VIEWER_H
#define TOUCHLINE_VIEW_VIEWER_H

#include "draw/tokens.h"
#include "view/layout.h"
#include "view/playback.h"

/* Where things were drawn, for the mouse. */
typedef struct {
    Layout layout;
    Camera camera;
    Placements placements;
    Rect scrubber;
    int why_overflow; /* the greatest useful why_scroll */
} ViewerMap;

void viewer_draw(Canvas *canvas, Rect area, const Moment *moment, const Playback *playback, ViewerMap *map);

#endif
