/* From a person's orders to the Commands of the one player whom he steers. */
#ifndef TOUCHLINE_PLAY_HELM_H
#define TOUCHLINE_PLAY_HELM_H

#include "play/order.h"
#include "sim/world.h"

typedef enum {
    HELM_LOOSE, /* no order yet: the AI moves him until he has the ball */
    HELM_RUN,
    HELM_GO_TO,
    HELM_CHASE,
} HelmMode;

typedef struct {
    Team team;
    PlayerId player; /* or NOBODY */
    HelmMode mode;
    Vec2 point;     /* the direction of a run, or the place that he is going to */
    bool had_ball;  /* his team did, at the last tick */
    double settled; /* he is not swapped for a better placed team-mate before this time */
} Helm;

/* False for an order that is not for a game in real time, or whose point is not finite. */
bool helm_order(Helm *helm, Sim *sim, const Order *order);

/* Before each tick: follows the ball from player to player, and renews his Command. */
void helm_step(Helm *helm, Sim *sim);

/* Gives the player back to the AI. */
void helm_release(Helm *helm, Sim *sim);

#endif
