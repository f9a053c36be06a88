/* Any text as a lesson. One that loads must be shown, asked, graded and drawn. */
#include "fuzz/fuzz.h"

#include "app/paths.h"
#include "files/conf/lesson_file.h"
#include "screens/lesson_panes.h"

static void sit(const Lesson *lesson)
{
    static Sitting sitting;
    sitting = (Sitting){.lesson = lesson};
    Canvas *canvas = canvas_new(80, 24, (Look){.depth = DEPTH_256});
    for (PageKind kind = PAGE_STEP; kind <= PAGE_DRILL; kind++) {
        sitting_open(&sitting, kind, 0);
        if (sitting_asking(&sitting)) {
            sitting_hint(&sitting);
            sitting_commit(&sitting);
            if (!isfinite(sitting.mark.regret))
                abort();
        }
        sitting_tick(&sitting, 1);
        lesson_panes_draw(canvas, canvas_rect(canvas), &sitting, "pupil", &(LessonView){0});
    }
    sitting_release(&sitting);
    canvas_free(canvas);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Lesson lesson;
    static Problems problems;
    problems.found = problems.count = 0;
    /* Sitting a lesson takes a hundred times as long as reading it, so only some lengths are sat. */
    if (lesson_file_load(&lesson, fuzz_file(data, size), paths_data(), NULL, &problems) && size % 16 == 0)
        sit(&lesson);
    return 0;
}
