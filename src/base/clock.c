#include "base/clock.h"

#include <math.h>
#include <time.h>

/* A longer wait is made in parts, so that it fits an int. */
static const double LONGEST_TIMEOUT = 86400;

double clock_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int clock_timeout_ms(double deadline)
{
    return isfinite(deadline) ? (int)ceil(1000 * fmin(fmax(0, deadline - clock_now()), LONGEST_TIMEOUT)) : -1;
}
