/* A grid of cells. Everything is drawn here first; only term/ turns it into ncurses calls. */
#ifndef TOUCHLINE_DRAW_CANVAS_H
#define TOUCHLINE_DRAW_CANVAS_H

#include <stdbool.h>

#include "base/text.h"
#include "match/theme.h"

typedef enum { DEPTH_MONO, DEPTH_8, DEPTH_256 } ColourDepth;

/* What the terminal can show. */
typedef struct {
    ColourDepth depth;
    bool ascii; /* glyphs are replaced by their ASCII twins as they are drawn */
} Look;

typedef struct {
    Colour ink, paper;
    bool bold, underline;
    bool standout; /* reversed without colour, where `paper` cannot set it apart */
} Style;

/* The glyph of the cell covered by the right half of a double-width character. */
enum { GLYPH_CONTINUED = 0 };

typedef struct {
    Codepoint glyph;
    Style style;
} Cell;

typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    int width, height;
    Look look;
    Cell *cells; /* row by row */
} Canvas;

Canvas *canvas_new(int width, int height, Look look);
void canvas_free(Canvas *canvas);

static inline bool rect_holds(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline Rect rect_inset(Rect rect, int across, int down)
{
    return (Rect){rect.x + across, rect.y + down, rect.width - 2 * across, rect.height - 2 * down};
}

/* Each of these takes a piece off `rect` and returns it. */
static inline Rect rect_cut_top(Rect *rect, int rows)
{
    Rect top = {rect->x, rect->y, rect->width, rows};
    *rect = (Rect){rect->x, rect->y + rows, rect->width, rect->height - rows};
    return top;
}

static inline Rect rect_cut_left(Rect *rect, int width)
{
    Rect left = {rect->x, rect->y, width, rect->height};
    *rect = (Rect){rect->x + width, rect->y, rect->width - width, rect->height};
    return left;
}

static inline Rect canvas_rect(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

/* The cell must be on the canvas. Every drawing function below clips instead. */
static inline Cell *canvas_cell(const Canvas *canvas, int x, int y)
{
    return &canvas->cells[y * canvas->width + x];
}

/* Ink on the page. */
static inline Style style_of(Colour ink)
{
    return (Style){.ink = ink, .paper = COLOUR_PAGE};
}

static inline Style style_bold(Colour ink)
{
    return (Style){.ink = ink, .paper = COLOUR_PAGE, .bold = true};
}

/* Dark text on a patch of colour. */
static inline Style style_chip(Colour paper)
{
    return (Style){.ink = COLOUR_DIGITS, .paper = paper, .standout = true};
}

/* A single-width glyph. */
void canvas_put(Canvas *canvas, int x, int y, Codepoint glyph, Style style);
void canvas_fill(Canvas *canvas, Rect rect, Codepoint glyph, Style style);

/* Draws UTF-8 text in at most `width` cells, ending in an ellipsis if it is cut. Returns the cells used. */
int canvas_text(Canvas *canvas, int x, int y, int width, Style style, const char *text);

/* The cells that canvas_text would need. */
int canvas_text_width(const Canvas *canvas, const char *text);

/* One row as UTF-8, without trailing blanks. */
void canvas_row_text(const Canvas *canvas, int y, char *text, size_t size);

#endif
