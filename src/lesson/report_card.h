/* Between lessons and the progress store: what is kept of an answer, and what the record advises. */
#ifndef TOUCHLINE_LESSON_REPORT_CARD_H
#define TOUCHLINE_LESSON_REPORT_CARD_H

#include "lesson/question.h"
#include "match/progress.h"

/* Stands for the number of an exercise. */
enum { DRILL = -1 };

/* A name as typed, less the spaces around it. Fails if it is empty, too long or not plain text. */
bool pupil_name_read(PupilName *pupil, const char *typed, Error *error);

PupilAttempt mark_attempt(const Mark *mark, const char *pupil, const char *lesson, int exercise);

/* Which of a lesson's first `count` exercises he has passed, a bit for each. */
uint64_t report_card_passed(const PupilRecord *record, const char *lesson, int count);

/* The first that he has not passed, or `count`. */
int report_card_first_unpassed(uint64_t passed, int count);

typedef struct {
    const SyllabusEntry *lesson; /* NULL for an empty syllabus */
    bool drill;                  /* he has passed its exercises */
    char reason[TITLE_SIZE * 2];
} Homework;

/* The lesson for a fault that he keeps making; else one left unfinished; else the next; else his weakest. */
Homework report_card_homework(const Syllabus *syllabus, const PupilRecord *record);

/* A stored fault in words. One that this version does not know keeps its stored name. */
const char *report_card_fault(const FaultSummary *fault);

#endif
