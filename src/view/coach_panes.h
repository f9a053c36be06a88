/* Coach mode as a whole screen. */
#ifndef TOUCHLINE_VIEW_COACH_PANES_H
#define TOUCHLINE_VIEW_COACH_PANES_H

#include "draw/camera.h"
#include "view/coaching.h"

typedef enum { PIECE_KEEPER, PIECE_BALL, PIECE_WALL, PIECE_COUNT } Piece;

typedef enum { ZOOM_BOTH, ZOOM_CLOSE, ZOOM_WIDE, ZOOM_COUNT } CoachZoom;

typedef struct {
    Piece held; /* what the arrows move */
    CoachZoom zoom;
    bool side_first; /* where only one fits, the chip from the side in place of the goal mouth */
    int scroll;
    bool frozen;        /* the cameras stay as they are, so that the pitch does not slide under a drag */
    Camera close, wide; /* as last drawn; one that is not on show has an empty rectangle */
    int overflow;       /* the greatest useful `scroll` */
} CoachView;

void coach_panes_draw(Canvas *canvas, Rect area, const Coaching *coaching, CoachView *view);

#endif
