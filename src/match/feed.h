/* Whatever extends a Timeline. An implementation embeds a Feed as its first member. */
#ifndef TOUCHLINE_MATCH_FEED_H
#define TOUCHLINE_MATCH_FEED_H

#include <stdbool.h>

#include "match/timeline.h"

typedef struct Feed Feed;

typedef struct {
    /* Appends one frame, with the events and decisions that led to it. False when there is no more. */
    bool (*advance)(Feed *feed);
    /* Frees all but the Timeline. */
    void (*release)(Feed *feed);
} FeedType;

/* A new Feed's Timeline already holds its first frame. */
struct Feed {
    const FeedType *type;
    Timeline *timeline; /* owned */
    bool finished;
};

/* A Feed for a Timeline that is already whole. It takes the Timeline over. */
Feed *feed_of(Timeline *timeline);

bool feed_advance(Feed *feed);

/* Advances until the Timeline has `frames` frames or the Feed ends. */
void feed_fill(Feed *feed, int frames);
void feed_finish(Feed *feed);
void feed_free(Feed *feed);

#endif
