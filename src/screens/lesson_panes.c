#include "screens/lesson_panes.h"

#include <string.h>

#include "draw/prose.h"
#include "screens/lesson_picture.h"
#include "screens/lesson_words.h"
#include "view/coach_words.h"
#include "view/mouth.h"
#include "view/pane.h"

enum { NARROWEST_COLUMN = 35, WIDEST_COLUMN = 60, FIGURE_COLUMNS = 7, FEWEST_MOUTH_ROWS = 7, MOST_PIPS = 8 };

static Phrase page_name(const Sitting *sitting)
{
    const Lesson *lesson = sitting->lesson;
    switch (sitting->kind) {
    case PAGE_STEP:
        return phrase("watch %d of %d", sitting->index + 1, lesson->step_count);
    case PAGE_EXERCISE:
        return phrase("exercise %d of %d", sitting->index + 1, lesson->exercise_count);
    case PAGE_DRILL:
        return phrase("drill %d", sitting->index + 1);
    case PAGE_END:
        break;
    }
    return phrase("the end");
}

static void draw_title(Canvas *canvas, Rect area, const Sitting *sitting, const char *pupil, bool unsaved)
{
    const Lesson *lesson = sitting->lesson;
    Phrase record =
        sitting->kind == PAGE_DRILL ? phrase("%d of %d right", sitting->drills_right, sitting->drills_tried)
        : lesson->exercise_count > MOST_PIPS ? phrase("%d passed", __builtin_popcountll(sitting->passed))
                                             : lesson_pips(sitting->passed, lesson->exercise_count);
    Phrase title = topic_is_outfield(lesson->topic)
                       ? phrase("%s", lesson->title)
                       : phrase("%s · %s keeper", lesson->title, lesson->keeper.profile.label);
    Phrase badge =
        phrase("%s %d", words_upper(lesson_grade_word(sitting->mark.grade)).text, sitting->mark.score);
    pane_title_bar(canvas, area, title.text,
                   phrase("%.16s · %s%s", pupil, record.text, unsaved ? " (not saved)" : "").text,
                   sitting->marked ? badge.text : "", coach_tone(sitting->mark.grade));
}

static void put_figure(Canvas *canvas, int right, int y, Colour ink, Reading reading)
{
    Phrase figure = reading.unit == UNIT_METRES && fabs(reading.value) >= 10
                        ? phrase("%.0f m", reading.value)
                        : words_quantity(reading.value, reading.unit);
    int width = canvas_text_width(canvas, figure.text);
    prose_draw(canvas, (Rect){right - width, y, width, 1}, style_of(ink), figure.text);
}

static void draw_figures(Canvas *canvas, Rect rect, const Sitting *sitting)
{
    const Appraisal *his = &sitting->mark.appraisal, *best = &sitting->mark.ideal;
    Rect inside = pane_open(canvas, rect, "the model", "", "yours   best");
    int right = inside.x + inside.width;
    for (int i = 0; i < his->reading_count; i++) {
        canvas_text(canvas, inside.x, inside.y + i, inside.width - 2 * FIGURE_COLUMNS, style_of(COLOUR_FAINT),
                    his->readings[i].words);
        put_figure(canvas, right - FIGURE_COLUMNS, inside.y + i, COLOUR_TEXT, his->readings[i]);
        put_figure(canvas, right, inside.y + i, COLOUR_FAINT, best->readings[i]);
    }
}

/* Takes up to `most` rows off `rect`. */
static void draw_mouth(Canvas *canvas, Rect *rect, int most, const Sitting *sitting, LessonView *view)
{
    const Pitch *pitch = &sitting->question->pitch;
    int rows = int_min(mouth_rows(pitch, rect->width - 2) + 2, most);
    if (rows < FEWEST_MOUTH_ROWS)
        return;
    Rect inside = pane_open(canvas, rect_cut_top(rect, rows), "goal mouth", "from the front", "");
    view->mouth = mouth_camera(pitch, pane_above_legend(inside));
    lesson_draw_mouth(canvas, &view->mouth, sitting);
}

static int rows_of_words(const Canvas *canvas, const Notes *notes, int width)
{
    int rows = notes_rows(canvas, notes, width - 2) + 1;
    for (int i = 0; i < notes->count; i++)
        rows -= !*notes->items[i].text;
    return rows;
}

/* Takes out blank rows, the last first, until the words fit. */
static void close_gaps(const Canvas *canvas, Notes *notes, Rect rect)
{
    for (int i = notes->count - 1; i >= 0 && notes_rows(canvas, notes, rect.width - 2) >= rect.height; i--)
        if (!*notes->items[i].text)
            memmove(&notes->items[i], &notes->items[i + 1], (size_t)(--notes->count - i) * sizeof(Note));
}

void lesson_panes_draw(Canvas *canvas, Rect area, const Sitting *sitting, const char *pupil, LessonView *view)
{
    const Question *question = sitting->question;
    draw_title(canvas, rect_cut_top(&area, 1), sitting, pupil, view->unsaved);
    int width = int_clamp(area.width * 3 / 8, NARROWEST_COLUMN, WIDEST_COLUMN);
    Rect picture = rect_cut_left(&area, area.width - width);
    Notes notes = {0};
    lesson_tell(&notes, sitting);
    int figure_rows = sitting->marked ? sitting->mark.appraisal.reading_count + 1 : 0;
    view->mouth = view->pitch = (Camera){0};
    if (question && question_part(question) == PART_SHOOTER)
        draw_mouth(canvas, &picture, int_max(FEWEST_MOUTH_ROWS, picture.height * 3 / 5), sitting, view);
    else if (question && question->model)
        draw_mouth(
            canvas, &area,
            int_min(area.height * 3 / 7, area.height - figure_rows - rows_of_words(canvas, &notes, width)),
            sitting, view);
    if (question) {
        view->pitch = lesson_camera(sitting, pane_above_legend(picture), view->close);
        lesson_draw_pitch(canvas, &view->pitch, sitting,
                          view->holding_wall && sitting_asking(sitting) ? HELD_WALL : HELD_PUPIL);
    }
    int word_rows = int_min(area.height - figure_rows,
                            int_max(notes_rows(canvas, &notes, width - 2) + 2, area.height / 2));
    Rect words = rect_cut_top(&area, word_rows);
    close_gaps(canvas, &notes, words);
    view->overflow = pane_notes(canvas, words, page_name(sitting).text, "", &notes, view->scroll);
    if (question && sitting->marked)
        draw_figures(canvas, area, sitting);
    free(notes.items);
}
