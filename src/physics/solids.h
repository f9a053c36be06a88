/* What a ball can hit besides the ground and the players: posts, bars, nets and a wall. */
#ifndef TOUCHLINE_PHYSICS_SOLIDS_H
#define TOUCHLINE_PHYSICS_SOLIDS_H

#include "physics/ball.h"

/* Of posts and bar, m. Their axes stand in the plane of the goal line. */
#define POST_RADIUS 0.06

typedef enum { SOLID_NONE, SOLID_POST, SOLID_BAR, SOLID_NET, SOLID_ROOF, SOLID_WALL } Solid;

typedef struct {
    Solid solid;
    double share; /* how far through the step it touches, 0 to 1 */
    Vec3 at;      /* the ball's centre then */
    Vec3 normal;  /* from the solid toward the ball */
} Impact;

/* From the goal line to the back of the net, m. */
static inline double goal_depth(const Pitch *pitch)
{
    return 0.8 * pitch->goal_height;
}

/* The first thing that a ball touches on the straight line between two places, or SOLID_NONE. */
Impact solids_sweep_goals(const Pitch *pitch, Vec3 from, Vec3 to);
Impact solids_sweep_wall(const Wall *wall, double radius, Vec3 from, Vec3 to);

/* ball_step(), rebounding from both goals and from `wall`, which may be NULL. Returns the first impact. */
Impact solids_step(Ball *ball, const Pitch *pitch, const Wall *wall, double seconds);

/* Whether the ball's centre, going between two places, enters that goal by its mouth, and how far along. */
bool goal_entered(const Pitch *pitch, End end, Vec3 from, Vec3 to, double *share);

#endif
