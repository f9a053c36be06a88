/* What tends to follow one frame: the same moment played on with many seeds. */
#ifndef TOUCHLINE_STUDY_FUTURES_H
#define TOUCHLINE_STUDY_FUTURES_H

#include "match/feed.h"

typedef enum { FUTURE_GOAL, FUTURE_SHOT, FUTURE_POSSESSION, FUTURE_COUNT } Future;

/* In how many of the trials each team scored, shot, and had more of the ball. Empty when zeroed. */
typedef struct {
    int trials;
    int counts[TEAM_COUNT][FUTURE_COUNT];
} Futures;

/* Adds a trial of `seconds` from that frame, seeded by its number so that two runs get the same seeds. */
bool futures_try(Futures *futures, const Feed *feed, int frame, double seconds, Error *error);

#endif
