#include "term/paint.h"

enum { BASIC_COLOURS = 8, INDEXED_COLOURS = 256, RGB_COLOURS = 1 << 24 };

Palette paint_palette(int colours)
{
    if (colours >= RGB_COLOURS)
        return PALETTE_RGB;
    if (colours >= INDEXED_COLOURS)
        return PALETTE_256;
    return colours >= BASIC_COLOURS ? PALETTE_BASIC : PALETTE_NONE;
}

ColourDepth paint_depth(Palette palette)
{
    return palette == PALETTE_NONE ? DEPTH_MONO : palette == PALETTE_BASIC ? DEPTH_8 : DEPTH_256;
}

/* Direct-colour terminals still read the lowest numbers as palette entries. A trace of green avoids them. */
static int direct_colour(int index)
{
    int rgb = palette_rgb(index);
    return rgb < INDEXED_COLOURS ? rgb + INDEXED_COLOURS : rgb;
}

/* Eight colours give many meanings the same colour, so ink can land on paper that hides it. */
static void keep_legible(Paint *paint)
{
    if (paint->ink == paint->paper) {
        /* The halves of such a cell are two pixels of a map, which may rightly match. */
        if (paint->glyph == U'▀' || paint->glyph == U'▄')
            paint->glyph = ' ';
        bool dark = paint->paper == BASIC_BLACK || paint->paper == BASIC_BLUE;
        paint->ink = dark ? BASIC_WHITE : BASIC_BLACK;
    }
    /* Bold black is shown as grey. */
    paint->bold = paint->bold && paint->ink != BASIC_BLACK;
}

Paint paint_cell(const Cell *cell, const Theme *theme, Palette palette)
{
    Paint paint = {.glyph = cell->glyph, .bold = cell->style.bold, .underline = cell->style.underline};
    ThemeColour ink = theme->colours[cell->style.ink];
    ThemeColour paper = theme->colours[cell->style.paper];
    switch (palette) {
    case PALETTE_NONE:
        paint.reverse = cell->style.standout;
        break;
    case PALETTE_BASIC:
        paint.ink = (int)ink.basic;
        paint.paper = (int)paper.basic;
        keep_legible(&paint);
        break;
    case PALETTE_256:
        paint.ink = ink.palette;
        paint.paper = paper.palette;
        break;
    case PALETTE_RGB:
        paint.ink = direct_colour(ink.palette);
        paint.paper = direct_colour(paper.palette);
        break;
    }
    return paint;
}
