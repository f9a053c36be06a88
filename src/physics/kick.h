/* Finding the kick that sends a ball or puck through a point. */
#ifndef TOUCHLINE_PHYSICS_KICK_H
#define TOUCHLINE_PHYSICS_KICK_H

#include "base/error.h"
#include "base/rng.h"
#include "physics/ball.h"

#define KICK_MAX_SPEED 60.0 /* m/s */
#define KICK_MAX_TIME 20.0  /* s */

/* Heights are of the ball's centre. One below its radius means the ground. */
typedef struct {
    Vec3 from, to;
    double speed;       /* at the boot, m/s, or 0 when `flight_time` is given */
    double flight_time; /* s, or 0 when `speed` is given */
    double curl, dip;   /* revolutions a second: bends right, topspin */
    bool lofted;        /* from the ground to the ground, a kick with no spin rolls unless this is set */
} Kick;

/* A kick as the boot gives it. */
typedef struct {
    double speed;
    double heading;   /* radians anticlockwise from +x */
    double elevation; /* radians */
    double curl, dip; /* revolutions a second */
} Launch;

Ball kick_launch(Vec3 from, Launch launch);

/*
 * Solves to well within 1 cm and 1 ms, taking the flatter arc, with no bounce on the way. Out of range,
 * `error` gives the least speed that gets there. Finding that is slow: pass NULL if nobody will read it.
 */
bool kick_solve(const Kick *kick, Surface surface, Ball *ball, Error *error);

/* The least speed that gets there, ignoring the kick's own speed and time; 0 if KICK_MAX_SPEED does not. */
double kick_least_speed(const Kick *kick, Surface surface);

/* Turns a struck ball sideways and upward by normal errors of this deviation. Always draws two numbers. */
void kick_scatter(Ball *ball, Surface surface, double error_degrees, Rng *rng);

#endif
