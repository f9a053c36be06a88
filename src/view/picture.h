/* The top-down picture of a moment, as shapes. */
#ifndef TOUCHLINE_VIEW_PICTURE_H
#define TOUCHLINE_VIEW_PICTURE_H

#include "draw/scene.h"
#include "view/moment.h"

/* The pitch, what is drawn on it, the overlays, the players, the ball and the keeper's marks, with a legend.
 */
void picture_add(Scene *scene, const Moment *moment);

/* The caption on show, or "". */
const char *picture_caption(const Moment *moment);

/* One of the keeper's start, predicted and final positions. */
typedef struct {
    GoalPoint at;
    Codepoint glyph;
    const char *label;
    Colour colour;
} KeeperMark;

enum { MAX_KEEPER_MARKS = 3 };

/* Those that are known by this moment; returns how many. */
int picture_keeper_marks(const Moment *moment, KeeperMark marks[MAX_KEEPER_MARKS]);

#endif
