/* Endless exercises: variations on a lesson's own, from a seed. */
#ifndef TOUCHLINE_LESSON_DRILL_H
#define TOUCHLINE_LESSON_DRILL_H

#include "lesson/question.h"

/* Drill `number` of this seed, and its question. The same three always give the same drill. */
Question *drill_make(const Lesson *lesson, uint32_t seed, int number, Exercise *exercise, Error *error);

#endif
