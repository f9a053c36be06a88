/* What a person asks of a game. It holds no pointers, and any bytes at all are safe to give to a Game. */
#ifndef TOUCHLINE_PLAY_ORDER_H
#define TOUCHLINE_PLAY_ORDER_H

#include <stdint.h>

#include "base/vec.h"

typedef enum {
    ORDER_READY,   /* go on from the result of a kick, or from a goal */
    ORDER_KICK,    /* commits to `kick` */
    ORDER_KEEP,    /* commits to `keep` */
    ORDER_RUN,     /* in the direction `point` until told otherwise; no direction stops him */
    ORDER_GO_TO,   /* to the place `point` */
    ORDER_PASS,    /* to the team-mate who best fits the way that he is running */
    ORDER_PASS_TO, /* to the team-mate nearest the place `point` */
    ORDER_SHOOT,
    ORDER_TACKLE,
    ORDER_SWITCH, /* to the team-mate best placed to reach the ball */
    ORDER_TURN, /* an arrow key: he adds the direction `point` to his run, or runs only that way if he had */
} OrderKind;

typedef struct {
    double across, height; /* the aim, on the goal line, m */
    double power;          /* 0 to 1 */
    double curl;           /* -1 to 1; positive bends right */
} KickChoice;

typedef struct {
    double across; /* his place, to the kicker's right of the goal's centre, m */
    int32_t guess; /* a Guess other than GUESS_RANDOM */
} KeepChoice;

typedef struct {
    int32_t kind; /* an OrderKind */
    int32_t take; /* from the status that it answers, so that a late order is not taken for the next kick */
    KickChoice kick;
    KeepChoice keep;
    Vec2 point;
} Order;

#endif
