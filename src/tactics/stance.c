#include "tactics/stance.h"

#define CENTRAL 0.5        /* m from the middle */
#define FAR_POST_SHIFT 0.5 /* m */
#define SHADE_SHARE 0.1    /* of the ball's offset */

/* How far up the bisector he stands: by the size of the goal, but well short of a close ball. */
#define DEPTH_PER_GOAL_WIDTH 0.2
#define DEPTH_PER_RANGE 0.3

Standing stance_classic(const Pitch *pitch, GoalPoint ball, bool walled)
{
    Standing standing = {{0, SHADE_SHARE * ball.across}, RULE_SHADE};
    if (fabs(ball.across) < CENTRAL)
        standing = (Standing){{0, 0}, RULE_CENTRE};
    else if (walled)
        standing = (Standing){{0, -copysign(FAR_POST_SHIFT, ball.across)}, RULE_FAR_POST};
    standing.at.across = clamp(standing.at.across, -pitch->goal_width / 2, pitch->goal_width / 2);
    return standing;
}

GoalPoint stance_bisector_foot(const Pitch *pitch, GoalPoint ball)
{
    /* A triangle's bisector divides the far side in the ratio of the other two. */
    double post = pitch->goal_width / 2;
    double left = vec2_length(vec2(ball.out, ball.across + post));
    double right = vec2_length(vec2(ball.out, ball.across - post));
    return (GoalPoint){0, post * (left - right) / (left + right)};
}

Standing stance_bisector(const Pitch *pitch, GoalPoint ball)
{
    GoalPoint foot = stance_bisector_foot(pitch, ball);
    Vec2 way = vec2(greater(0, ball.out), ball.across - foot.across);
    way = vec2_cap(vec2_scale(way, DEPTH_PER_RANGE), DEPTH_PER_GOAL_WIDTH * pitch->goal_width);
    double post = pitch->goal_width / 2;
    return (Standing){{way.x, clamp(foot.across + way.y, -post - way.x, post + way.x)}, RULE_BISECTOR};
}

Standing stance_choose(const Pitch *pitch, End end, const KeeperSetup *setup, GoalPoint ball,
                       const Wall *wall)
{
    (void)end;
    if (setup->stance == STANCE_GIVEN)
        return (Standing){setup->at, RULE_PLACED};
    if (setup->stance == STANCE_CLASSIC)
        return stance_classic(pitch, ball, wall && wall->players > 0);
    return stance_bisector(pitch, ball);
}
