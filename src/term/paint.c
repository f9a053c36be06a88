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

/* xterm's palette is 16 named colours, a 6 x 6 x 6 cube and a ramp of greys. */
static int rgb_of(int index)
{
    enum { SIDE = 6, FIRST_GREY = 232 };
    static const int named[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    static const int levels[SIDE] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    if (index < COUNT_OF(named))
        return named[index];
    if (index >= FIRST_GREY)
        return (8 + 10 * (index - FIRST_GREY)) * 0x010101;
    int cube = index - COUNT_OF(named);
    return levels[cube / (SIDE * SIDE)] << 16 | levels[cube / SIDE % SIDE] << 8 | levels[cube % SIDE];
}

/* Direct-colour terminals still read the lowest numbers as palette entries. A trace of green avoids them. */
static int direct_colour(int index)
{
    int rgb = rgb_of(index);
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
