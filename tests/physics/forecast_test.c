#include "support/test.h"

#include "physics/forecast.h"
#include "physics/kick.h"
#include "support/grounds.h"

static Ball aimed(double across, double height)
{
    Kick kick = {.from = {36.5, -across, 0}, .to = {52.5, -across, height}, .speed = 28};
    Ball ball;
    assert_true(kick_solve(&kick, SURFACE_GRASS, &ball, NULL));
    return ball;
}

static Outcome outcome_of(double across, double height, const Wall *wall)
{
    Pitch pitch = ground_full();
    Ball ball = aimed(across, height);
    Forecast forecast;
    forecast_fly(&forecast, &pitch, END_RIGHT, &ball, wall);
    return forecast.outcome;
}

TEST(the_frame_is_solid)
{
    assert_int_equal(outcome_of(3.5, 1, NULL), OUTCOME_GOAL);
    assert_int_equal(outcome_of(3.57, 1, NULL), OUTCOME_GOAL);
    assert_int_equal(outcome_of(3.66, 1, NULL), OUTCOME_WOODWORK);
    assert_int_equal(outcome_of(-3.85, 1, NULL), OUTCOME_WOODWORK);
    assert_int_equal(outcome_of(0, 2.5, NULL), OUTCOME_WOODWORK);
    assert_int_equal(outcome_of(3.95, 1, NULL), OUTCOME_MISS);
    assert_int_equal(outcome_of(0, 2.75, NULL), OUTCOME_MISS);
}

TEST(a_wall_stops_what_goes_neither_over_round_nor_under_it)
{
    Wall wall = {4, {45.65, 0}, {0, 1}, 1.85, 0};
    assert_int_equal(outcome_of(0, 1, &wall), OUTCOME_BLOCKED);
    assert_int_equal(outcome_of(1.2, 1, &wall), OUTCOME_GOAL);
    assert_int_equal(outcome_of(0, 0, &wall), OUTCOME_BLOCKED);
    wall.jump = 0.3;
    assert_int_equal(outcome_of(0, 0, &wall), OUTCOME_GOAL);
    wall = (Wall){4, {45.65, 0}, {0, 1}, 1.2, 0};
    assert_int_equal(outcome_of(0, 2.2, &wall), OUTCOME_GOAL);
    wall.height = 0;
    assert_int_equal(outcome_of(0, 0, &wall), OUTCOME_GOAL);
}

TEST(a_forecast_agrees_with_the_ball_that_is_stepped_and_the_net_holds_it)
{
    Pitch pitch = ground_full();
    Rng rng = rng_stream(4, 0, 0);
    int goals = 0;
    for (int i = 0; i < 1000; i++) {
        Ball ball = aimed(3.3, 2);
        kick_scatter(&ball, SURFACE_GRASS, 1.5, &rng);
        Forecast forecast;
        forecast_fly(&forecast, &pitch, END_RIGHT, &ball, NULL);
        bool entered = false;
        for (int step = 0; step < 55; step++) {
            Vec3 from = ball.at;
            double share;
            solids_step(&ball, &pitch, NULL, BALL_STEP);
            entered |= goal_entered(&pitch, END_RIGHT, from, ball.at, &share);
        }
        assert_int_equal(entered, forecast.on_target);
        if (entered)
            assert_true(ball.at.x < 52.5 + goal_depth(&pitch) && fabs(ball.at.y) < 3.72);
        goals += entered;
    }
    assert_between(goals, 400, 800);
}

TEST(a_ball_that_stops_short_or_goes_away_does_not_arrive)
{
    Pitch pitch = ground_full();
    for (int speed = -3; speed <= 3; speed += 3) {
        Ball ball = {.at = {30, 0, BALL_RADIUS}, .velocity = {speed, 0, 0}};
        Forecast forecast;
        forecast_fly(&forecast, &pitch, END_RIGHT, &ball, NULL);
        assert_false(forecast.arrives);
        assert_int_equal(forecast.outcome, OUTCOME_MISS);
    }
}
