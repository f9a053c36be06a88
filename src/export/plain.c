/* A still as text for a message or a printer: the pictures in characters, the notes, and what led to it. */
#include "draw/prose.h"
#include "export/diagram.h"
#include "export/export.h"
#include "view/cameras.h"
#include "view/mouth.h"
#include "view/pane.h"
#include "view/picture.h"

enum { COLUMNS = 80, PITCH_ROWS = 26, MOUTH_COLUMNS = 64 };

static Canvas *blank(const Excerpt *excerpt, int rows)
{
    Canvas *canvas = canvas_new(COLUMNS, int_max(1, rows), (Look){DEPTH_MONO, excerpt->ascii});
    canvas_fill(canvas, canvas_rect(canvas), ' ', style_of(COLOUR_TEXT));
    return canvas;
}

/* Frees the canvas. */
static void write_canvas(FILE *file, Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        char row[COLUMNS * CODEPOINT_MAX_BYTES + 1];
        canvas_row_text(canvas, y, row, sizeof row);
        fprintf(file, "%s\n", row);
    }
    canvas_free(canvas);
}

static void write_paragraph(FILE *file, const Excerpt *excerpt, const char *text)
{
    Canvas *measure = blank(excerpt, 1);
    int rows = prose_rows(measure, text, COLUMNS);
    canvas_free(measure);
    if (!*text)
        return;
    Canvas *canvas = blank(excerpt, rows);
    prose_draw(canvas, canvas_rect(canvas), style_of(COLOUR_TEXT), text);
    write_canvas(file, canvas);
}

/* Releases the scene. */
static void write_scene(FILE *file, const Excerpt *excerpt, const Camera *camera, Scene *scene)
{
    Canvas *canvas = blank(excerpt, camera->rect.height + 1);
    pane_scene(canvas, camera, scene, NULL);
    fputc('\n', file);
    write_canvas(file, canvas);
    scene_release(scene);
}

/* Releases the notes. */
static void write_notes(FILE *file, const Excerpt *excerpt, Notes *notes)
{
    Canvas *measure = blank(excerpt, 1);
    if (notes->count > 0) {
        Canvas *canvas = blank(excerpt, notes_rows(measure, notes, COLUMNS));
        notes_draw(canvas, canvas_rect(canvas), notes, 0);
        fputc('\n', file);
        write_canvas(file, canvas);
    }
    canvas_free(measure);
    free(notes->items);
    *notes = (Notes){0};
}

static void add_history(Notes *notes, const Excerpt *excerpt)
{
    const Timeline *timeline = excerpt->timeline;
    int next =
        excerpt->first > 0 ? timeline_events_by(timeline, timeline_time(timeline, excerpt->first - 1)) : 0;
    const Caption *shown = NULL;
    for (int frame = excerpt->first; frame <= excerpt->last; frame++) {
        double time = timeline_time(timeline, frame);
        const Caption *caption = drawing_caption(&timeline->header.drawing, time);
        if (caption && caption != shown)
            notes_add(notes, TONE_PLAIN, words_clock(time).text, "%s", caption->text);
        shown = caption;
        for (int end = timeline_events_by(timeline, time); next < end; next++)
            notes_add(notes, TONE_PLAIN, words_clock(timeline->events.items[next].time).text, "%s",
                      words_event(&timeline->header, &timeline->events.items[next]).text);
    }
}

void export_text(FILE *file, const Excerpt *excerpt)
{
    Still still;
    still_take(&still, excerpt, excerpt->last);
    const Moment *moment = &still.moment;
    write_paragraph(file, excerpt, excerpt->timeline->header.title);
    write_paragraph(file, excerpt, still_status(&still).text);
    write_paragraph(file, excerpt, picture_caption(moment));
    write_paragraph(file, excerpt, still_news(&still).text);
    Scene scene = {0};
    Camera camera = cameras_aim(moment, (Rect){0, 0, COLUMNS, PITCH_ROWS});
    picture_add(&scene, moment);
    diagram_add_history(&scene, &still, excerpt);
    write_scene(file, excerpt, &camera, &scene);
    if (still_has_mouth(&still)) {
        camera = mouth_camera(moment_pitch(moment),
                              (Rect){0, 0, MOUTH_COLUMNS, mouth_rows(moment_pitch(moment), MOUTH_COLUMNS)});
        mouth_add(&scene, moment, &camera);
        write_scene(file, excerpt, &camera, &scene);
    }
    Notes notes = {0};
    still_notes(&still, &notes);
    write_notes(file, excerpt, &notes);
    if (excerpt->first < excerpt->last)
        add_history(&notes, excerpt);
    write_notes(file, excerpt, &notes);
}
