/* What a keeper is capable of. The shipped profiles are files in etc/keepers. */
#ifndef TOUCHLINE_MATCH_KEEPER_PROFILE_H
#define TOUCHLINE_MATCH_KEEPER_PROFILE_H

#include <stdbool.h>

#include "base/names.h"
#include "match/player.h"

/* The stature for which the model's ceilings are stated, in metres. Other keepers' scale with `height`. */
#define KEEPER_REFERENCE_HEIGHT 1.88

/* How a keeper chooses where to stand. */
typedef enum { STANCE_CLASSIC, STANCE_BISECTOR, STANCE_BEST, STANCE_GIVEN } Stance;

/* "classic", "bisector", "best". STANCE_GIVEN is written as a position, so it has no name. */
extern const Names stance_names;

typedef struct {
    char name[NAME_SIZE];  /* "pro" */
    char label[NAME_SIZE]; /* "Pro" */
    double height;         /* his stature, m */
    double reaction;       /* s */
    double wall_delay;     /* added to the reaction behind a wall, s */
    double dive_speed;     /* m/s */
    double sigma;          /* standard deviation of his prediction, m */
    double bonus;          /* added to his ceiling, m */
    double reach;          /* to either side, m */
    double late_reach;     /* the same, when the ball beats his reaction */
    double spring;         /* added to a standing ceiling, m, ... */
    double spring_time;    /* ... when he has at least this long, s */
    double catch_speed;    /* he holds only slower balls, m/s */
    double step_speed;     /* m/s on his feet before the dive */
    bool faces_ball;       /* stands square to the ball, not to the goal line */
    Stance stance;         /* used unless a scenario says otherwise */
} KeeperProfile;

#endif
