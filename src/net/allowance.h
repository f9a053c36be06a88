/* A limit on how fast something may be done, with room for a burst. */
#ifndef TOUCHLINE_NET_ALLOWANCE_H
#define TOUCHLINE_NET_ALLOWANCE_H

#include <math.h>
#include <stdbool.h>

typedef struct {
    double per_second, burst;
} Rate;

/* Unspent when zeroed. */
typedef struct {
    double spent, at;
} Allowance;

static inline double allowance_spent(const Allowance *allowance, Rate rate, double now)
{
    return fmax(0, allowance->spent - (now - allowance->at) * rate.per_second);
}

/* False, with nothing taken, if it does not stretch that far. */
static inline bool allowance_take(Allowance *allowance, Rate rate, double amount, double now)
{
    double spent = allowance_spent(allowance, rate, now) + amount;
    if (spent > rate.burst)
        return false;
    *allowance = (Allowance){spent, now};
    return true;
}

#endif
