#include "support/picture.h"

#include "base/memory.h"

const char *canvas_part_as_text(const Canvas *canvas, Rect part)
{
    static LIST_OF(char) text;
    text.count = 0;
    LIST_RESERVE(text, (part.width * CODEPOINT_MAX_BYTES + 1) * part.height + 1);
    for (int y = part.y; y < part.y + part.height; y++) {
        for (int x = part.x; x < part.x + part.width; x++)
            if (canvas_cell(canvas, x, y)->glyph != GLYPH_CONTINUED)
                text.count += text_encode(canvas_cell(canvas, x, y)->glyph, text.items + text.count);
        text.items[text.count++] = '\n';
    }
    text.items[text.count] = '\0';
    return text.items;
}

const char *canvas_as_text(const Canvas *canvas)
{
    return canvas_part_as_text(canvas, canvas_rect(canvas));
}

static bool reads(const Canvas *canvas, int x, int y, const char *text)
{
    for (Codepoint glyph; (glyph = text_next(&text)); x++)
        if (x >= canvas->width || canvas_cell(canvas, x, y)->glyph != glyph)
            return false;
    return true;
}

Rect canvas_find(const Canvas *canvas, const char *text)
{
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            if (reads(canvas, x, y, text))
                return (Rect){x, y, canvas_text_width(canvas, text), 1};
    return (Rect){0};
}
