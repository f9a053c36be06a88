/* The values that one setting is swept through. */
#ifndef TOUCHLINE_STUDY_SWEEP_H
#define TOUCHLINE_STUDY_SWEEP_H

#include "match/source.h"

enum { MAX_SWEEP_VALUES = 1001 };

typedef struct {
    char path[OVERRIDE_SIZE];
    double from, step; /* the step is negative for a sweep downward */
    int count;
} Sweep;

/* Reads "PATH=FROM:TO:STEP". TO is included when the steps land on it. */
bool sweep_parse(Sweep *sweep, const char *text, Error *error);

/* As it would be typed: three steps of 0.1 give 0.3. */
double sweep_value(const Sweep *sweep, int index);

/* Adds the override for that value. */
bool sweep_override(const Sweep *sweep, int index, Overrides *overrides, Error *error);

#endif
