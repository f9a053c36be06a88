/* Where the viewer's panes go, for any window. The pitch gets the arrangement that shows it largest. */
#ifndef TOUCHLINE_VIEW_LAYOUT_H
#define TOUCHLINE_VIEW_LAYOUT_H

#include "draw/canvas.h"
#include "view/moment.h"

/* A pane that is not shown has no width. */
typedef struct {
    Rect pitch, mouth, why, events;
} Layout;

Layout layout_choose(const Moment *moment, Rect area);

#endif
