#include "view/playback.h"

#include "base/vec.h"

enum { SLOWEST_GEAR = -4, FASTEST_GEAR = 6 };

/* 25 pictures a second are smooth, and light enough for a slow connection. */
static const double SHORTEST_WAIT = 0.04;

double playback_speed(const Playback *playback)
{
    return ldexp(1, playback->gear);
}

void playback_shift(Playback *playback, int gears)
{
    playback->gear = int_clamp(playback->gear + gears, SLOWEST_GEAR, FASTEST_GEAR);
}

void playback_set_speed(Playback *playback, double speed)
{
    playback_shift(playback, (int)lround(log2(speed)) - playback->gear);
}

int playback_advance(Playback *playback, double elapsed, double frame_interval)
{
    if (!playback->playing)
        return 0;
    playback->carry += elapsed * playback_speed(playback) / frame_interval;
    int frames = (int)(playback->carry + 1e-6);
    playback->carry -= frames;
    return playback->reversed ? -frames : frames;
}

double playback_wait(const Playback *playback, double frame_interval)
{
    if (!playback->playing)
        return INFINITY;
    return greater(SHORTEST_WAIT, (1 - playback->carry) * frame_interval / playback_speed(playback));
}
