#include "screens/lesson.h"

#include "lesson/report_card.h"
#include "screens/classwork.h"
#include "screens/placing.h"

static void hint_asking(const Classwork *work, Hints *hints)
{
    bool shooting = question_part(work->sitting.question) == PART_SHOOTER,
         walled = work->lesson.topic == TOPIC_WALL;
    placing_hint(hints, shooting ? "aim" : "move");
    hints_add(hints, ACTION_ANSWER, shooting ? "shoot" : "answer");
    if (shooting || walled)
        hints_add_pair(hints, ACTION_ONE_MORE, ACTION_ONE_LESS, shooting ? "power" : "size");
    if (walled)
        hints_add(hints, ACTION_HOLD_WALL, work->view.holding_wall ? "you" : "wall");
    hints_add(hints, ACTION_HINT, "hint");
    if (work->sitting.tries > 0)
        hints_add(hints, ACTION_REVEAL, "map");
    hints_add(hints, ACTION_LESSON_ZOOM, "zoom");
}

static void hint(const Screen *screen, Hints *hints)
{
    const Classwork *work = (const Classwork *)screen;
    const Sitting *sitting = &work->sitting;
    Onward way = classwork_onward(work);
    if (way == ONWARD_COMMIT)
        hint_asking(work, hints);
    else
        hints_add(hints, ACTION_ANSWER,
                  way == ONWARD_RETRY         ? "try again"
                  : way == ONWARD_UNPASSED    ? "the ones left"
                  : sitting->kind == PAGE_END ? "drills"
                                              : "next");
    if (work->view.overflow > 0)
        hints_add(hints, ACTION_LESSON_MORE, "more");
    if (sitting->marked) {
        hints_add_pair(hints, ACTION_REPLAY_HIS, ACTION_REPLAY_BEST, "replay");
        hints_add(hints, ACTION_REVEAL, "map");
        hints_add(hints, ACTION_HINT, "hint");
    } else if (sitting->show.clips[TAKE_HIS].feed) {
        hints_add(hints, ACTION_REPLAY_HIS, "again");
    }
    if (work->listener)
        return;
    if (sitting->kind == PAGE_STEP) {
        hints_add(hints, ACTION_PREVIOUS_PAGE, "previous");
        hints_add(hints, ACTION_EXERCISES, "exercises");
    } else if (sitting->kind == PAGE_END) {
        hints_add(hints, ACTION_DEMONSTRATION, "watch again");
    } else {
        hints_add(hints, ACTION_NEXT_PAGE, "skip");
    }
    if (sitting->marked)
        hints_add(hints, ACTION_STUDY_REPLAY, "viewer");
}

static void draw(Screen *screen, Canvas *canvas, Rect area)
{
    Classwork *work = (Classwork *)screen;
    lesson_panes_draw(canvas, area, &work->sitting, work->pupil.name, &work->view);
}

static double wait_for(const Screen *screen)
{
    return sitting_wait(&((const Classwork *)screen)->sitting);
}

static void tick(Screen *screen, double elapsed)
{
    sitting_tick(&((Classwork *)screen)->sitting, elapsed);
}

static void release(Screen *screen)
{
    sitting_release(&((Classwork *)screen)->sitting);
    free(screen);
}

PupilName lesson_pupil(const Host *host, const char *wanted)
{
    PupilName pupil;
    text_copy(pupil.name, sizeof pupil.name,
              host->pupil         ? host->pupil
              : wanted && *wanted ? wanted
                                  : host->user);
    return pupil;
}

static Classwork *begin(Shell *shell, const Lesson *lesson, LessonRequest request)
{
    static const ScreenType type = {.groups = GROUP_BIT(GROUP_PLACING) | GROUP_BIT(GROUP_LESSON),
                                    .draw = draw,
                                    .hint = hint,
                                    .act = classwork_act,
                                    .release = release,
                                    .mouse = classwork_mouse,
                                    .wait = wait_for,
                                    .tick = tick};
    Host *host = shell_host(shell);
    Classwork *work = NEW(Classwork);
    work->screen.type = &type;
    work->lesson = *lesson;
    work->pupil = lesson_pupil(host, request.pupil);
    PupilRecord record = {0};
    Error unreadable; /* he is told when his first answer cannot be kept */
    if (host->progress)
        host->progress->read_pupil(host->progress, work->pupil.name, &record, &unreadable);
    work->sitting = (Sitting){.lesson = &work->lesson,
                              .passed = report_card_passed(&record, lesson->id, lesson->exercise_count),
                              .seed = request.seed ? *request.seed : 1 + (uint32_t)record.attempts.count};
    pupil_record_release(&record);
    shell_push(shell, &work->screen);
    return work;
}

void lesson_open(Shell *shell, const Lesson *lesson, LessonRequest request)
{
    sitting_open(&begin(shell, lesson, request)->sitting, request.drill ? PAGE_DRILL : PAGE_STEP, 0);
}

void lesson_pose(Shell *shell, const Lesson *lesson, int exercise, MarkListener *listener)
{
    Classwork *work = begin(shell, lesson, (LessonRequest){0});
    work->listener = listener;
    sitting_open(&work->sitting, PAGE_EXERCISE, exercise);
}
