/* A board's scenario, with the steps that undo and redo go through. */
#ifndef TOUCHLINE_BOARD_HISTORY_H
#define TOUCHLINE_BOARD_HISTORY_H

#include "base/memory.h"
#include "match/scenario.h"

enum { MOST_UNDOS = 200 };

typedef struct {
    Scenario scenario;
    int serial; /* no two steps share one, so it tells whether this is what was saved */
} Version;

/* Release it with history_release(). */
typedef struct {
    LIST_OF(Version) versions;
    int at, serials;
} History;

History history_new(const Scenario *scenario);
void history_release(History *history);

static inline const Version *history_now(const History *history)
{
    return &history->versions.items[history->at];
}

/* Drops whatever could be redone. With `merge`, it joins the present step, as the moves of one drag do. */
void history_record(History *history, const Scenario *scenario, bool merge);

/* -1 undoes and 1 redoes. False if there is no such step. */
bool history_step(History *history, int step);

#endif
