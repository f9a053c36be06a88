/* Turns the passing of real time into steps through a Timeline. Paused, forward and at normal speed when
 * zeroed. */
#ifndef TOUCHLINE_VIEW_PLAYBACK_H
#define TOUCHLINE_VIEW_PLAYBACK_H

#include <stdbool.h>

typedef struct {
    bool playing, reversed;
    int gear;     /* the speed is 2 to this power */
    double carry; /* the part of a frame that has passed since the last whole one */
} Playback;

double playback_speed(const Playback *playback);

/* Up or down by some gears, within the limits. */
void playback_shift(Playback *playback, int gears);

/* The gear nearest to a speed, which must be above 0. */
void playback_set_speed(Playback *playback, double speed);

/* The frames to move, negative in reverse, when `elapsed` seconds have passed. */
int playback_advance(Playback *playback, double elapsed, double frame_interval);

/* Seconds until the next picture is due; INFINITY when paused. */
double playback_wait(const Playback *playback, double frame_interval);

#endif
