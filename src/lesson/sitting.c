#include "lesson/sitting.h"

#include <string.h>

#include "lesson/cast.h"
#include "lesson/drill.h"

#define PICTURE_INTERVAL 0.04 /* s */
#define LEAST_DWELL 1.0       /* s */
#define MOST_LEAD 0.5         /* s by which a follower may be ahead before he starts the step again */
#define READING_PACE 18.0     /* characters a second */

void sitting_release(Sitting *sitting)
{
    question_free(sitting->question);
    sitting->question = NULL;
    show_clear(&sitting->show);
}

static Answer step_answer(const DemoStep *step, const Question *question)
{
    Answer you = question->tableau.you;
    return step->best ? question->best : question_move(question, you, question_spot(question, you));
}

/* The same ball is worked out again from the step that chose it, so steps can be seen in any order. */
static Trial step_trial(const Sitting *sitting)
{
    const DemoStep *steps = sitting->lesson->steps;
    int chooser = sitting->index;
    while (chooser >= 0 && steps[chooser].play != PLAY_TEST)
        chooser--;
    Error unaskable;
    Question *earlier = chooser >= 0 && chooser < sitting->index
                            ? question_new(sitting->lesson, &steps[chooser].tableau, 0, &unaskable)
                            : NULL;
    Trial trial = earlier ? trial_choose(earlier, step_answer(&steps[chooser], earlier), earlier->best)
                          : trial_choose(sitting->question, sitting->answer, sitting->question->best);
    question_free(earlier);
    return trial;
}

static void open_step(Sitting *sitting)
{
    const DemoStep *step = &sitting->lesson->steps[sitting->index];
    Question *question = sitting->question =
        question_new(sitting->lesson, &step->tableau, 0, &sitting->problem);
    if (!question)
        return;
    sitting->answer = step_answer(step, question);
    sitting->revealed = step->map;
    sitting->guided = step->guides;
    sitting->dwell = step->pause ? 0 : LEAST_DWELL + (double)strlen(step->say) / READING_PACE;
    if (step->play == PLAY_NOTHING)
        return;
    Trial trial = step_trial(sitting);
    sitting->show.clips[TAKE_HIS] = trial_play(question, &trial, sitting->answer);
    show_play(&sitting->show, TAKE_HIS, false);
}

static void open_task(Sitting *sitting)
{
    const Lesson *lesson = sitting->lesson;
    if (sitting->kind == PAGE_DRILL) {
        sitting->question =
            drill_make(lesson, sitting->seed, sitting->index, &sitting->exercise, &sitting->problem);
        sitting->next_drill = sitting->index + 1;
    } else {
        sitting->exercise =
            lesson->exercises[sitting->kind == PAGE_END ? lesson->exercise_count - 1 : sitting->index];
        sitting->question = question_of(lesson, &sitting->exercise, &sitting->problem);
    }
    if (sitting->question)
        sitting->answer = sitting->question->start;
}

static void still_frame(const Sitting *sitting, Frame *frame)
{
    const Question *question = sitting->question;
    /* In a demonstration of the set position, he sets off with the pass. */
    bool waiting = question->topic == TOPIC_SET_POSITION && sitting->show.clips[TAKE_HIS].feed;
    cast_frame_before(question, waiting ? question->tableau.you : sitting->answer, frame);
}

void sitting_open(Sitting *sitting, PageKind kind, int index)
{
    Frame before;
    bool glides = sitting->question && sitting->kind == PAGE_STEP && kind == PAGE_STEP;
    if (glides)
        still_frame(sitting, &before);
    sitting_release(sitting);
    *sitting = (Sitting){.lesson = sitting->lesson,
                         .passed = sitting->passed,
                         .seed = sitting->seed,
                         .next_drill = sitting->next_drill,
                         .drills_tried = sitting->drills_tried,
                         .drills_right = sitting->drills_right,
                         .kind = kind,
                         .index = index};
    if (kind == PAGE_STEP && index >= sitting->lesson->step_count) {
        sitting->kind = PAGE_EXERCISE;
        sitting->index = 0;
    } else if (kind == PAGE_EXERCISE && index >= sitting->lesson->exercise_count) {
        sitting->kind = PAGE_END;
    }
    (sitting->kind == PAGE_STEP ? open_step : open_task)(sitting);
    if (glides && sitting->kind == PAGE_STEP)
        show_glide(&sitting->show, &before);
}

void sitting_turn(Sitting *sitting, bool forward)
{
    const Lesson *lesson = sitting->lesson;
    if (sitting->kind == PAGE_END)
        sitting_open(sitting, forward ? PAGE_DRILL : PAGE_EXERCISE,
                     forward ? sitting->next_drill : lesson->exercise_count - 1);
    else if (forward || sitting->index > 0)
        sitting_open(sitting, sitting->kind, sitting->index + (forward ? 1 : -1));
    else if (sitting->kind == PAGE_EXERCISE && lesson->step_count > 0)
        sitting_open(sitting, PAGE_STEP, lesson->step_count - 1);
}

DemoPlace sitting_place(const Sitting *sitting)
{
    return (DemoPlace){sitting->index, sitting->age, sitting->guided, sitting->revealed};
}

void sitting_follow(Sitting *sitting, DemoPlace place)
{
    int step = int_clamp(place.step, 0, int_max(0, sitting->lesson->step_count - 1));
    if (!sitting->question || sitting->kind != PAGE_STEP || sitting->index != step ||
        place.time < sitting->age - MOST_LEAD)
        sitting_open(sitting, PAGE_STEP, step);
    sitting->guided = place.guides;
    sitting->revealed = place.map && sitting->question;
    sitting->dwell = 0;
    if (place.time > sitting->age)
        sitting_tick(sitting, place.time - sitting->age);
}

void sitting_change(Sitting *sitting, Answer answer)
{
    if (sitting->marked) {
        show_clear(&sitting->show);
        sitting->marked = sitting->revealed = sitting->copied = false;
    }
    sitting->answer = question_move(sitting->question, answer, question_spot(sitting->question, answer));
}

static void make_replays(Sitting *sitting)
{
    const Question *question = sitting->question;
    /* One who is right sees the ball that would have beaten him where he began. */
    Trial trial = sitting->mark.grade == GRADE_RIGHT
                      ? trial_choose(question, question->start, sitting->answer)
                      : trial_choose(question, sitting->answer, sitting->mark.mended);
    show_clear(&sitting->show);
    sitting->show.clips[TAKE_HIS] = trial_play(question, &trial, sitting->answer);
    sitting->show.clips[TAKE_BEST] = trial_play(question, &trial, sitting->mark.mended);
}

void sitting_commit(Sitting *sitting)
{
    const Question *question = sitting->question;
    sitting->mark = question_mark(question, sitting->answer);
    sitting->marked = true;
    bool right = sitting->mark.grade == GRADE_RIGHT;
    if (sitting->kind == PAGE_EXERCISE && right && !sitting->copied)
        sitting->passed |= UINT64_C(1) << sitting->index;
    if (sitting->kind == PAGE_DRILL && sitting->tries == 0) {
        sitting->drills_tried++;
        sitting->drills_right += right;
    }
    sitting->tries++;
    make_replays(sitting);
    /* A nearer place that lets this ball in would be poor advice. */
    if (!right && !sitting->show.clips[TAKE_BEST].success) {
        sitting->mark.mended = question->best;
        sitting->mark.ideal = question->ideal;
        make_replays(sitting);
    }
    sitting->advice = right ? sitting->mark.answer : question_advise(question, &sitting->mark);
    show_play(&sitting->show, TAKE_HIS, !right);
}

void sitting_hint(Sitting *sitting)
{
    sitting_change(sitting, sitting->answer);
    bool worded = *sitting->exercise.hint || *sitting->lesson->rule;
    sitting->hint = sitting->hint == HINT_NONE && worded ? HINT_WORDS : HINT_GUIDES;
    sitting->guided = sitting->hint == HINT_GUIDES;
    sitting->tip = question_mark(sitting->question, sitting->question->start).mended;
}

bool sitting_reveal(Sitting *sitting)
{
    if (sitting->tries == 0)
        return false;
    sitting->revealed = !sitting->revealed;
    sitting->copied |= !sitting->marked;
    show_rewind(&sitting->show);
    return true;
}

void sitting_frame(const Sitting *sitting, Frame *frame)
{
    Frame still;
    still_frame(sitting, &still);
    show_frame(&sitting->show, &still, frame);
}

static bool mapping(const Sitting *sitting)
{
    return sitting->revealed && !danger_map_done(&sitting->map);
}

double sitting_wait(const Sitting *sitting)
{
    if (mapping(sitting))
        return 0;
    return show_moving(&sitting->show) ? PICTURE_INTERVAL : sitting->dwell > 0 ? sitting->dwell : INFINITY;
}

void sitting_tick(Sitting *sitting, double elapsed)
{
    if (mapping(sitting))
        danger_map_advance(&sitting->map, sitting->question);
    if (show_moving(&sitting->show)) {
        sitting->age += elapsed;
        show_tick(&sitting->show, elapsed);
    } else if (sitting->dwell > 0) {
        sitting->dwell -= elapsed;
        if (sitting->dwell <= 0)
            sitting_turn(sitting, true);
    }
}
