/* Why a shot went in, and what would have changed it: the same shot again, with one thing different. */
#ifndef TOUCHLINE_STUDY_INQUEST_H
#define TOUCHLINE_STUDY_INQUEST_H

#include "match/shot.h"

typedef enum {
    CAUSE_GUESS, /* he went before the kick */
    CAUSE_MISREAD,
    CAUSE_POSITION,
    CAUSE_TOO_HIGH,
    CAUSE_LATE,
    CAUSE_UNSAVEABLE, /* none of those alone would have saved it */
    CAUSE_EMPTY_GOAL,
    CAUSE_REBOUND, /* the shot itself was not going in, or he stopped it */
    CAUSE_COUNT
} Cause;
enum { REMEDY_COUNT = CAUSE_UNSAVEABLE };

extern const Names cause_names;

/* What came of changing the one thing that a Cause blames. */
typedef struct {
    bool saves;
    /* The size of the change: his misread, the way to the best spot or the height in m, or the time in s. */
    double amount;
} Remedy;

typedef struct {
    Cause cause;
    double short_by, over_by; /* how far outside and above his reach it passed, m; negative if within */
    Remedy remedies[REMEDY_COUNT];
    GoalPoint best; /* where the change of position put him */
} Inquest;

/* For a goal, from a set piece or a game. It takes some milliseconds, to find the best spot. */
Inquest inquest_hold(const Pitch *pitch, const Shot *shot);

/* A shooter's three ways to beat a keeper. */
typedef enum { LEVER_POWER, LEVER_CORNER, LEVER_WALL, LEVER_COUNT } LeverKind;

extern const Names lever_names;

/* The flight that power takes off, s. */
#define LEVER_POWER_TIME 0.1

/* The keeper's working without a lever and with it. For the wall, one of them is the shot as it was. */
typedef struct {
    KeeperWorking without, with;
} Lever;

/* False for a shot that was not on target, or had no keeper. */
bool inquest_levers(const Pitch *pitch, const Shot *shot, Lever levers[LEVER_COUNT]);

/* The same shot against another keeper, who starts at the same place and has the same luck in reading it. */
Shot inquest_substitute(const Pitch *pitch, const Shot *shot, const KeeperProfile *profile);

#endif
