/* What a measure makes of one place: the danger, what it is made of, and the figures that explain it. */
#ifndef TOUCHLINE_TACTICS_APPRAISAL_H
#define TOUCHLINE_TACTICS_APPRAISAL_H

#include "match/mistake.h"
#include "match/rule.h"

enum { MAX_RISKS = 5, MAX_READINGS = 4 };

typedef struct {
    Mistake mistake; /* its name, should it be what makes the place a bad one */
    double cost;
} Risk;

typedef struct {
    const char *words;
    Unit unit;
    double value;
} Reading;

/* One measure gives the same risks and readings in the same order everywhere, so two can be compared. */
typedef struct {
    double danger; /* the sum of the risks: 0 is safe, and about 1 is as bad as it gets */
    int risk_count, reading_count;
    Risk risks[MAX_RISKS];
    Reading readings[MAX_READINGS];
} Appraisal;

void appraisal_risk(Appraisal *appraisal, Mistake mistake, double cost);
void appraisal_read(Appraisal *appraisal, const char *words, Unit unit, double value);

/* The risk that has grown most beside the best place's. */
Mistake appraisal_blame(const Appraisal *appraisal, const Appraisal *best);

/* From 0 at `none` to 1 at `all`, in a straight line. */
static inline double share_between(double value, double none, double all)
{
    return clamp((value - none) / (all - none), 0, 1);
}

/* The chance of winning a race that he is expected to win by `margin`, give or take `doubt`. */
static inline double race_chance(double margin, double doubt)
{
    return 1 / (1 + exp(-margin / doubt));
}

#endif
