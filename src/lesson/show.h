/* What moves in a lesson: everyone glides to his place, and then up to two replays run in turn. */
#ifndef TOUCHLINE_LESSON_SHOW_H
#define TOUCHLINE_LESSON_SHOW_H

#include "lesson/clip.h"

typedef enum { TAKE_HIS, TAKE_BEST, TAKE_COUNT } Take;

/* Still and empty when zeroed. */
typedef struct {
    Frame from;   /* where the glide began */
    double glide; /* s of it that are left */
    Clip clips[TAKE_COUNT];
    bool seen[TAKE_COUNT]; /* to its end */
    Take take;
    bool running;
    bool then_best;
    double clock; /* s since the take began */
} Show;

/* Frees the clips, and leaves it still and empty. */
void show_clear(Show *show);

void show_glide(Show *show, const Frame *from);

/* Starts a take, after any glide. False if there is no such clip. */
bool show_play(Show *show, Take take, bool then_best);

/* Stops on the first frame of his take, with both outcomes told. */
void show_rewind(Show *show);

void show_tick(Show *show, double elapsed);

static inline bool show_moving(const Show *show)
{
    return show->glide > 0 || show->running;
}

/* The Timeline on show and its frame, or NULL while there is none. */
const Timeline *show_timeline(const Show *show, int *frame);

/* What is on show, given the picture to glide to. */
void show_frame(const Show *show, const Frame *still, Frame *frame);

#endif
