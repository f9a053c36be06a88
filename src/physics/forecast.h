/* Where a struck ball will go if no player touches it. */
#ifndef TOUCHLINE_PHYSICS_FORECAST_H
#define TOUCHLINE_PHYSICS_FORECAST_H

#include "match/shot.h"
#include "physics/solids.h"

/* A ball that needs more steps than this to reach the goal line does not arrive. */
enum { FORECAST_MAX_POINTS = 1024 };

/* A ball's way to the goal line, as points in order of time. There are at least two. */
typedef struct {
    const Crossing *points;
    int count;
} Path;

/* Large, and filled only as far as it is needed: declare it without an initialiser. */
typedef struct {
    End end;
    Ball struck;
    Wall wall;
    bool arrives;      /* it gets to the goal line, were nothing solid */
    bool on_target;    /* without the wall it would go in, if only off a post or the bar */
    Solid first;       /* what it hits before the goal line */
    double first_time; /* since the kick, s */
    Outcome outcome;   /* before an empty goal: goal, blocked, woodwork or miss */
    double settled;    /* when that is known, since the kick, s */
    int count;
    Crossing points[FORECAST_MAX_POINTS]; /* through anything solid; if it arrives, the last is on the line */
} Forecast;

/* Flies a ball at the goal at `end`, in the steps that solids_step() takes. `wall` may be NULL. */
void forecast_fly(Forecast *forecast, const Pitch *pitch, End end, const Ball *struck, const Wall *wall);

static inline Path forecast_path(const Forecast *forecast)
{
    return (Path){forecast->points, forecast->count};
}

static inline Crossing path_end(Path path)
{
    return path.points[path.count - 1];
}

/* A change to where and when a path ends. Earlier points take a share of it. */
typedef struct {
    double across, up; /* m */
    double sooner;     /* s; less than the whole flight */
} Reshape;

/* Writes the changed path to `points`, which may be its own. */
Path path_reshape(Path path, Reshape change, Crossing *points);

/*
 * Where the path passes the vertical plane through `point` that faces `toward`, a direction. Returns the
 * index of the first point past the plane. A path that ends short of it gives its end, and `count`.
 */
int path_cross(Path path, GoalPoint point, GoalPoint toward, Crossing *crossing);

#endif
