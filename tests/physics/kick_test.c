#include "support/test.h"

#include "physics/forecast.h"
#include "physics/kick.h"
#include "support/grounds.h"

static Kick kick_from(const Pitch *pitch, GoalPoint from, double across, double height)
{
    return (Kick){.from = vec3_raised(pitch_place(pitch, END_RIGHT, from), 0),
                  .to = vec3_raised(pitch_place(pitch, END_RIGHT, (GoalPoint){0, across}), height)};
}

static void assert_arrives(const Pitch *pitch, const Kick *kick, const Ball *ball)
{
    Forecast forecast;
    forecast_fly(&forecast, pitch, END_RIGHT, ball, NULL);
    Crossing line = path_end(forecast_path(&forecast));
    assert_true(forecast.arrives);
    assert_near(line.at.across, -kick->to.y, 0.01);
    assert_near(line.height, greater(kick->to.z, ball_radius(pitch->surface)), 0.01);
    if (kick->flight_time > 0)
        assert_near(line.time, kick->flight_time, 0.001);
    else
        assert_near(vec3_length(ball->velocity), kick->speed, 1e-9);
}

TEST(solved_kicks_arrive_where_and_when_they_should)
{
    Rng rng = rng_stream(2, 0, 0);
    int solved = 0;
    for (int i = 0; i < 600; i++) {
        Pitch pitch = i % 5 == 0 ? ground_rink() : ground_full();
        GoalPoint from = {rng_between(&rng, 3, 30), 0};
        from.across = rng_between(&rng, -10, 10);
        double height = i % 4 == 0 ? 0 : rng_between(&rng, 0, 3);
        Kick kick = kick_from(&pitch, from, rng_between(&rng, -4, 4), height);
        kick.curl = i % 3 == 0 ? rng_between(&rng, -10, 10) : 0;
        kick.dip = i % 3 == 0 ? rng_between(&rng, -1, 5) : 0;
        if (i % 7 < 3)
            kick.flight_time = rng_between(&rng, 0.8, 2.5);
        else
            kick.speed = rng_between(&rng, 20, 35);
        Ball ball;
        if (kick_solve(&kick, pitch.surface, &ball, NULL)) {
            assert_arrives(&pitch, &kick, &ball);
            solved++;
        }
    }
    assert_between(solved, 570, 600);
}

TEST(the_flatter_arc_is_taken_and_curl_bends_right)
{
    Pitch pitch = ground_full();
    Kick kick = kick_from(&pitch, (GoalPoint){20, 0}, 0, 1);
    kick.speed = 25;
    kick.curl = 8;
    Ball ball;
    assert_true(kick_solve(&kick, SURFACE_GRASS, &ball, NULL));
    assert_between(degrees(asin(ball.velocity.z / 25)), 10, 20);
    assert_true(ball.velocity.y > 1);
}

TEST(an_aim_out_of_range_names_the_least_speed)
{
    Pitch pitch = ground_full();
    for (int height = 0; height <= 2; height++) {
        Kick kick = kick_from(&pitch, (GoalPoint){35, 5}, 0, height);
        kick.speed = 8;
        Ball ball;
        Error error;
        char speed[32];
        assert_false(kick_solve(&kick, SURFACE_GRASS, &ball, &error));
        kick.speed = ceil(kick_least_speed(&kick, SURFACE_GRASS) * 10) / 10;
        text_format(speed, sizeof speed, "at least %.1f m/s", kick.speed);
        assert_contains(error.message, speed);
        assert_true(kick_solve(&kick, SURFACE_GRASS, &ball, &error));
        assert_arrives(&pitch, &kick, &ball);
        kick.speed -= 0.12;
        assert_false(kick_solve(&kick, SURFACE_GRASS, &ball, NULL));
    }
}

TEST(impossible_kicks_are_refused_in_words)
{
    static const Kick kicks[] = {
        {.to = {20, 0, 1}, .flight_time = 0.01},
        {.to = {20, 0, 1}, .flight_time = 19},
        {.to = {5, 0, 0}, .flight_time = 15},
        {.to = {0, 0, 1}, .speed = 20},
        {.to = {500, 0, 1}, .speed = 20},
        {.to = {20, 0, 1}, .speed = 1e9},
        {.to = {20, 0, 1}},
        {.to = {15, 0, 0.2}, .speed = 45, .dip = -15},
    };
    for (int i = 0; i < COUNT_OF(kicks); i++) {
        Ball ball;
        Error error = {""};
        assert_false(kick_solve(&kicks[i], SURFACE_GRASS, &ball, &error));
        assert_true(error.message[0] != 0);
        assert_lacks(error.message, "nan");
    }
}

TEST(scatter_has_the_stated_deviation_and_keeps_the_speed)
{
    Rng rng = rng_stream(3, 0, 0);
    double sideways = 0, upward = 0;
    for (int i = 0; i < 4000; i++) {
        Ball ball = kick_launch(vec3(0, 0, BALL_RADIUS), (Launch){25, 0, radians(20), 0, 0});
        kick_scatter(&ball, SURFACE_GRASS, 3, &rng);
        assert_near(vec3_length(ball.velocity), 25, 1e-9);
        sideways += pow(degrees(atan2(ball.velocity.y, ball.velocity.x)), 2);
        upward += pow(degrees(asin(ball.velocity.z / 25)) - 20, 2);
    }
    assert_near(sqrt(sideways / 4000), 3, 0.15);
    assert_near(sqrt(upward / 4000), 3, 0.15);
}
