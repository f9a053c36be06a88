/* Pitches and keepers for the tests of layers that cannot read the shipped files. */
#ifndef TOUCHLINE_TESTS_SUPPORT_GROUNDS_H
#define TOUCHLINE_TESTS_SUPPORT_GROUNDS_H

#include "match/keeper_profile.h"
#include "match/pitch.h"

static inline Pitch ground_of(double length, double width, double goal_width, double goal_height,
                              double area_depth, double wall_distance)
{
    return (Pitch){.length = length,
                   .width = width,
                   .goal_width = goal_width,
                   .goal_height = goal_height,
                   .area = AREA_BOX,
                   .area_depth = area_depth,
                   .area_width = goal_width + 2 * area_depth,
                   .spot = area_depth * 2 / 3,
                   .wall_distance = wall_distance};
}

static inline Pitch ground_full(void)
{
    return ground_of(105, 68, 7.32, 2.44, 16.5, 9.15);
}

static inline Pitch ground_rink(void)
{
    return (Pitch){.surface = SURFACE_ICE,
                   .length = 61,
                   .width = 26,
                   .corner_radius = 8.5,
                   .goal_width = 1.83,
                   .goal_height = 1.22,
                   .goal_inset = 3.4};
}

static inline KeeperProfile ground_tier(double reaction, double dive_speed, double sigma, double bonus)
{
    return (KeeperProfile){.height = KEEPER_REFERENCE_HEIGHT,
                           .reaction = reaction,
                           .wall_delay = 0.06,
                           .dive_speed = dive_speed,
                           .sigma = sigma,
                           .bonus = bonus,
                           .reach = 0.85,
                           .late_reach = 0.42,
                           .spring = 0.2,
                           .spring_time = 0.25,
                           .catch_speed = 26};
}

static inline KeeperProfile ground_pro(void)
{
    return ground_tier(0.32, 4.4, 0.35, 0.06);
}

static inline KeeperProfile ground_adult(void)
{
    KeeperProfile adult = ground_tier(0.22, 3.2, 0.35, 0.06);
    adult.reach = adult.late_reach = 1;
    adult.step_speed = 3;
    adult.faces_ball = true;
    adult.stance = STANCE_BISECTOR;
    return adult;
}

#endif
