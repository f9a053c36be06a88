#include "physics/forecast.h"

/* A ball that is not in the net this many steps after hitting the frame has stayed out. */
enum { REBOUND_STEPS = 25 };

static Crossing crossing_of(const Pitch *pitch, End end, const Ball *ball, double time)
{
    return (Crossing){pitch_goal_point(pitch, end, vec3_ground(ball->at)), ball->at.z,
                      vec3_length(ball->velocity), time};
}

static Crossing crossing_between(const Crossing *from, const Crossing *to, double share)
{
    return (Crossing){{lerp(from->at.out, to->at.out, share), lerp(from->at.across, to->at.across, share)},
                      lerp(from->height, to->height, share),
                      lerp(from->speed, to->speed, share),
                      lerp(from->time, to->time, share)};
}

/* Follows a ball from the start of the step in which it hits the goal. Returns when it goes in, or 0. */
static double follow_rebound(const Pitch *pitch, End end, Ball ball, double time)
{
    for (int step = 0; step < REBOUND_STEPS; step++) {
        Vec3 from = ball.at;
        double share;
        solids_step(&ball, pitch, NULL, BALL_STEP);
        if (goal_entered(pitch, end, from, ball.at, &share))
            return time + (step + share) * BALL_STEP;
    }
    return 0;
}

static void note_impact(Forecast *forecast, const Impact *impact, double step_time)
{
    double time = step_time + impact->share * BALL_STEP;
    if (impact->solid != SOLID_NONE && (forecast->first == SOLID_NONE || time < forecast->first_time)) {
        forecast->first = impact->solid;
        forecast->first_time = time;
    }
}

/* Whether a ball short of the goal line can no longer get there. Only spin brings one back. */
static bool lost(const Ball *ball, End end)
{
    return end_sign(end) * ball->velocity.x <= 0 && ball->spin.z == 0;
}

static Crossing on_the_line(const Forecast *forecast, const Pitch *pitch, const Ball *after)
{
    Crossing last = path_end(forecast_path(forecast));
    Crossing next = crossing_of(pitch, forecast->end, after, last.time + BALL_STEP);
    Crossing line = crossing_between(&last, &next, last.at.out / (last.at.out - next.at.out));
    line.at.out = 0;
    return line;
}

/* Where the last step crosses the goal line. A bounce just behind the line must not bend the way there. */
static Crossing arrival(const Forecast *forecast, const Pitch *pitch, const Ball *before, const Ball *after)
{
    if (before->velocity.z < 0 && after->velocity.z >= 0) {
        Ball unbounced = *before;
        ball_fly(&unbounced, pitch->surface, BALL_STEP);
        Crossing line = on_the_line(forecast, pitch, &unbounced);
        if (line.height > 0.99 * ball_radius(pitch->surface))
            return line;
    }
    return on_the_line(forecast, pitch, after);
}

/* Fills in the path and the first impact. Returns when the ball would go in without the wall, or 0. */
static double trace(Forecast *forecast, const Pitch *pitch)
{
    Ball ball = forecast->struck;
    End end = forecast->end;
    bool hit_goal = false;
    double scored = 0;
    do {
        const Crossing *last = &forecast->points[forecast->count - 1];
        Ball before = ball;
        ball_step(&ball, pitch, BALL_STEP);
        Crossing next = crossing_of(pitch, end, &ball, forecast->count * BALL_STEP);
        Impact wall = solids_sweep_wall(&forecast->wall, ball_radius(pitch->surface), before.at, ball.at);
        Impact goal = solids_sweep_goals(pitch, before.at, ball.at);
        note_impact(forecast, &wall, last->time);
        if (goal.solid != SOLID_NONE && !hit_goal) {
            hit_goal = true;
            note_impact(forecast, &goal, last->time);
            scored = follow_rebound(pitch, end, before, last->time);
        }
        double share;
        if (!hit_goal && goal_entered(pitch, end, before.at, ball.at, &share))
            scored = last->time + share * BALL_STEP;
        forecast->arrives = last->at.out > 0 && next.at.out <= 0;
        if (forecast->arrives)
            next = arrival(forecast, pitch, &before, &ball);
        forecast->points[forecast->count++] = next;
    } while (path_end(forecast_path(forecast)).at.out > 0 && !lost(&ball, end) &&
             forecast->count < FORECAST_MAX_POINTS);
    return scored;
}

void forecast_fly(Forecast *forecast, const Pitch *pitch, End end, const Ball *struck, const Wall *wall)
{
    forecast->end = end;
    forecast->struck = *struck;
    forecast->wall = wall ? *wall : (Wall){0};
    forecast->first = SOLID_NONE;
    forecast->first_time = 0;
    forecast->count = 1;
    forecast->points[0] = crossing_of(pitch, end, struck, 0);

    double scored = trace(forecast, pitch);
    double last = path_end(forecast_path(forecast)).time;
    /* The last step runs on past the line, to where the net is. */
    if (forecast->first_time > last || forecast->first == SOLID_NET || forecast->first == SOLID_ROOF)
        forecast->first = SOLID_NONE;
    forecast->on_target = scored > 0 && forecast->arrives;
    if (forecast->first == SOLID_WALL || (forecast->first != SOLID_NONE && !forecast->on_target)) {
        forecast->outcome = forecast->first == SOLID_WALL ? OUTCOME_BLOCKED : OUTCOME_WOODWORK;
        forecast->settled = forecast->first_time;
    } else {
        forecast->outcome = forecast->on_target ? OUTCOME_GOAL : OUTCOME_MISS;
        forecast->settled = forecast->on_target ? scored : last;
    }
}

Path path_reshape(Path path, Reshape change, Crossing *points)
{
    double flight = path_end(path).time;
    double pace = flight / (flight - change.sooner);
    for (int i = 0; i < path.count; i++) {
        Crossing point = path.points[i];
        double share = point.time / flight;
        points[i] = (Crossing){{point.at.out, point.at.across + share * change.across},
                               point.height + share * change.up,
                               point.speed * pace,
                               point.time / pace};
    }
    return (Path){points, path.count};
}

static double ahead_of(const Crossing *ball, GoalPoint point, GoalPoint toward)
{
    return (ball->at.out - point.out) * toward.out + (ball->at.across - point.across) * toward.across;
}

int path_cross(Path path, GoalPoint point, GoalPoint toward, Crossing *crossing)
{
    /* From the goal backward, since the planes that matter are near it. */
    int past = path.count;
    while (past > 0 && ahead_of(&path.points[past - 1], point, toward) <= 0)
        past--;
    if (past == 0 || past == path.count) {
        *crossing = past == 0 ? path.points[0] : path_end(path);
        return past;
    }
    double before = ahead_of(&path.points[past - 1], point, toward);
    double after = ahead_of(&path.points[past], point, toward);
    *crossing = crossing_between(&path.points[past - 1], &path.points[past], before / (before - after));
    return past;
}
