/* Rows of cells, handed to the current ncurses screen. */
#ifndef TOUCHLINE_TERM_ROWS_H
#define TOUCHLINE_TERM_ROWS_H

#include "term/paint.h"

bool rows_differ(const Cell *one, const Cell *other, int width);

/* `width` is at most TERMINAL_MAX_WIDTH. */
void rows_show(const Cell *cells, int width, int y, const Theme *theme, Palette palette);

#endif
