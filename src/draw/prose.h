/* Text that runs over several rows. */
#ifndef TOUCHLINE_DRAW_PROSE_H
#define TOUCHLINE_DRAW_PROSE_H

#include "draw/canvas.h"

enum { PROSE_ROW_SIZE = 1024 };

/*
 * Takes from `text` the words that fit in `width` cells, and moves past them. A no-break space holds two
 * words together and is drawn as a space. False when there are no more.
 */
bool prose_next_row(const Canvas *canvas, const char **text, int width, char row[PROSE_ROW_SIZE]);

int prose_rows(const Canvas *canvas, const char *text, int width);

/* Wraps text into a rectangle, ending in an ellipsis if it is cut. Returns the rows used. */
int prose_draw(Canvas *canvas, Rect rect, Style style, const char *text);

#endif
