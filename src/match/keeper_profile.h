/* What a keeper is capable of. The shipped profiles are files in etc/keepers. */
#ifndef TOUCHLINE_MATCH_KEEPER_PROFILE_H
#define TOUCHLINE_MATCH_KEEPER_PROFILE_H

#include <stdbool.h>

#include "base/names.h"
#include "match/player.h"

/* The stature for which the model's ceilings are stated, in metres. Other keepers' scale with `height`. */
#define KEEPER_REFERENCE_HEIGHT 1.88

#define ADULT_SHOT_SPEED 28.0

/* The side, as the shooter sees it, to which a keeper commits before the kick. */
typedef enum { GUESS_NONE, GUESS_LEFT, GUESS_RIGHT, GUESS_RANDOM } Guess;

extern const Names guess_names;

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
    double shot_speed;     /* the hardest shot at his level, m/s; 0 means ADULT_SHOT_SPEED */
    bool faces_ball;       /* stands square to the ball, not to the goal line */
    Stance stance;         /* used unless a scenario says otherwise */
    Guess guess;           /* for a penalty */
} KeeperProfile;

#endif
