/* One thing that can be done with the ball, and the race that decides whether it comes off. */
#ifndef TOUCHLINE_TACTICS_PLOY_H
#define TOUCHLINE_TACTICS_PLOY_H

#include "tactics/situation.h"

typedef enum {
    PLOY_PASS,    /* along the ground, so it can be cut out on the way */
    PLOY_LOB,     /* over everyone: the first to where it drops has it */
    PLOY_DRIBBLE, /* a touch past an opponent, and a race for it */
    PLOY_SHOT,    /* only a body in the way stops it */
} PloyKind;

typedef struct {
    PloyKind kind;
    Team team;
    PlayerId runner; /* who goes for it, or NOBODY */
    Vec2 to;
    PlayerId beaten;  /* an opponent who is taken to be out of it, or NOBODY */
    bool offside_law; /* whether the runner can be offside */
} Ploy;

typedef struct {
    double margin;                 /* by how long the ploy comes off, s; negative if it is stopped */
    bool offside;                  /* which stops it whatever the margin */
    PlayerId chaser;               /* the opponent who comes closest, or NOBODY */
    Vec2 at;                       /* where he stops it, or tries to */
    double ball_time, runner_time; /* to the ploy's end, s */
    double chaser_time;            /* to `at` */
} Race;

enum { MAX_PLOYS = 64 };

/* Empty when zeroed. */
typedef struct {
    int count;
    Ploy items[MAX_PLOYS];
} Ploys;

/* How far to each side a defender can block a shot, m. */
#define BLOCK_REACH 0.9

/* One who has rushed this near the ball, in metres, cannot turn with a dribble. */
#define TOO_TIGHT 1.2

static inline bool race_won(Race race)
{
    return race.margin > 0 && !race.offside;
}

Race ploy_race(const Situation *situation, const Ploy *ploy);

/* The chance that it comes off. */
double ploy_chance(const Situation *situation, const Ploy *ploy);

void ploys_add(Ploys *ploys, Ploy ploy);

/* A point `length` metres from `from`, turned `turn` degrees from the way to `toward`. */
Vec2 ploy_point(Vec2 from, Vec2 toward, double turn, double length);

#endif
