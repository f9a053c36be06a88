/* How good every answer to a question is, worked out a little at a time. */
#ifndef TOUCHLINE_LESSON_DANGER_MAP_H
#define TOUCHLINE_LESSON_DANGER_MAP_H

#include "lesson/question.h"

enum { DANGER_SIDE = 65 };

/* Not yet begun when zeroed. It is for the best answer's wall and power. */
typedef struct {
    int columns_done;
    double regrets[DANGER_SIDE][DANGER_SIDE]; /* by x, then y */
} DangerMap;

static inline bool danger_map_done(const DangerMap *map)
{
    return map->columns_done == DANGER_SIDE;
}

/* A few milliseconds more. */
void danger_map_advance(DangerMap *map, const Question *question);

/* The regret at a spot of the question's plane. False where he may not go, or it is not yet known. */
bool danger_map_at(const DangerMap *map, const Question *question, Vec2 spot, double *regret);

#endif
