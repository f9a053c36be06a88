#include "support/test.h"

#include "match/pitch.h"

static const Pitch rink = {.length = 61, .width = 26, .corner_radius = 8.5, .goal_inset = 3.4};

TEST(across_is_to_the_shooters_right_at_either_end)
{
    Vec2 right = pitch_place(&rink, END_RIGHT, (GoalPoint){10, 4});
    assert_near(right.x, 17.1, 1e-9);
    assert_near(right.y, -4, 0);
    GoalPoint left = pitch_goal_point(&rink, END_LEFT, vec2(-17.1, 4));
    assert_near(left.out, 10, 1e-9);
    assert_near(left.across, 4, 0);
}

TEST(clamping_follows_round_corners)
{
    Vec2 corner = pitch_clamp(&rink, vec2(30.5, 13), 0.5);
    assert_near(vec2_distance(corner, vec2(22, 4.5)), 8, 1e-9);
    assert_near(pitch_clamp(&rink, vec2(0, -20), 0.5).y, -12.5, 1e-9);
    assert_near(pitch_clamp(&rink, vec2(29, 1), 0.5).x, 29, 0);
}

TEST(a_futsal_area_is_measured_from_the_posts)
{
    Pitch futsal = {.length = 40, .width = 20, .goal_width = 3, .area = AREA_POST_ARCS, .area_depth = 6};
    assert_true(pitch_in_area(&futsal, END_LEFT, vec2(-19.9, 7.4)));
    assert_false(pitch_in_area(&futsal, END_LEFT, vec2(-15, 6)));
}
