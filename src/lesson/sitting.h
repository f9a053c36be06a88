/* One pupil going through one lesson: show, ask, grade, show why, retry. It has no screen and no clock. */
#ifndef TOUCHLINE_LESSON_SITTING_H
#define TOUCHLINE_LESSON_SITTING_H

#include "lesson/danger_map.h"
#include "lesson/show.h"

typedef enum { PAGE_STEP, PAGE_EXERCISE, PAGE_DRILL, PAGE_END } PageKind;

typedef enum { HINT_NONE, HINT_WORDS, HINT_GUIDES } HintLevel;

/* Zero it, set the first four members, and open a page. */
typedef struct {
    const Lesson *lesson; /* not owned */
    uint64_t passed;      /* a bit for each exercise */
    uint32_t seed;        /* of the drills */
    int next_drill;

    PageKind kind;
    int index;          /* of the step, exercise or drill */
    Question *question; /* NULL if there is nothing to ask, for the reason in `problem` */
    Error problem;
    Exercise exercise;
    Answer answer;
    bool marked;
    Mark mark;     /* the latest on this page */
    Answer advice; /* where its correction sends him */
    int tries;     /* on this page */
    HintLevel hint;
    Answer tip;    /* where the hints point, from the start */
    bool guided;   /* the topic's guide lines are on show */
    bool revealed; /* the map and the best answer are on show */
    bool copied;   /* they were while he chose this answer, so it does not count */
    DangerMap map;
    Show show;
    double age;                     /* s for which things have moved on this page */
    double dwell;                   /* s until a step with no pause moves on, or 0 */
    int drills_tried, drills_right; /* at the first try */
} Sitting;

void sitting_open(Sitting *sitting, PageKind kind, int index);
void sitting_release(Sitting *sitting);

/* The page after or before, through the steps, the exercises and the end. Drills go on for ever. */
void sitting_turn(Sitting *sitting, bool forward);

static inline bool sitting_has_task(const Sitting *sitting)
{
    return sitting->question && (sitting->kind == PAGE_EXERCISE || sitting->kind == PAGE_DRILL);
}

static inline bool sitting_asking(const Sitting *sitting)
{
    return sitting_has_task(sitting) && !sitting->marked;
}

/* Where a demonstration has got to, as plain data, so that another process can follow it. */
typedef struct {
    int step;
    double time; /* s since the step began */
    bool guides, map;
} DemoPlace;

DemoPlace sitting_place(const Sitting *sitting);

/* Goes there, or to the nearest step that there is. Ticks carry on from it. */
void sitting_follow(Sitting *sitting, DemoPlace place);

/* These four need sitting_has_task. */

/* Takes a new answer, brought within its limits. After a mark, that begins another try. */
void sitting_change(Sitting *sitting, Answer answer);

/* Marks the answer and starts its replays. */
void sitting_commit(Sitting *sitting);

void sitting_hint(Sitting *sitting);

/* Shows or hides the map. False before his first answer, which it would give away. */
bool sitting_reveal(Sitting *sitting);

/* What is on the pitch now. It needs a question. */
void sitting_frame(const Sitting *sitting, Frame *frame);

/* As shell_wait and shell_tick. */
double sitting_wait(const Sitting *sitting);
void sitting_tick(Sitting *sitting, double elapsed);

#endif
