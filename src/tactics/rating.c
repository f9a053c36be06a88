#include "tactics/rating.h"

#include "tactics/wall_advice.h"

static const char *const grades[GRADE_COUNT] = {"right", "close", "poor", "bad"};
const Names grade_names = NAMES_OF(grades);

static const char *const faults[FAULT_COUNT] = {"off-ball-line",  "near-post-open", "too-deep",
                                                "open-to-chip",   "easily-rounded", "wall-too-small",
                                                "wall-misplaced", "unsighted"};
const Names fault_names = NAMES_OF(faults);

/* The most regret for each grade but the first, which the good band decides, and the last. */
#define CLOSE_REGRET 0.07
#define POOR_REGRET 0.18

#define LEAST_OFFSET 0.02 /* of the goal's width; nobody can stand more exactly */
#define LEAST_WALL_COVER 0.45

static void add_fault(Rating *rating, FaultKind kind, double correction)
{
    rating->faults[rating->fault_count++] = (Fault){kind, correction};
}

static void add_line_faults(Rating *rating, const Cone *cone, double correction)
{
    add_fault(rating, FAULT_OFF_LINE, correction);
    bool angled = fabs(cone->ball.across) > cone->post / 2;
    if (angled && correction * cone->near_side > 0 && rating->near_open > rating->far_open)
        add_fault(rating, FAULT_NEAR_POST, correction);
}

static void add_depth_fault(Rating *rating, double correction, Way way)
{
    add_fault(rating,
              correction > 0     ? FAULT_TOO_DEEP
              : way == WAY_ROUND ? FAULT_ROUNDED
                                 : FAULT_CHIP,
              correction);
}

/* Splits his regret at the place on the ball line that is level with him. */
static void find_position_faults(const ThreatModel *model, Rating *rating)
{
    const Cone *cone = &model->cone;
    ConePoint at = cone_locate(cone, rating->at);
    GoalPoint level = best_spot_line(cone, rating->best.at, at.depth);
    Threat on_line = threat_at(model, level);
    double sideways = cone_locate(cone, level).aside - at.aside;
    double forward = cone_locate(cone, rating->best.at).depth - at.depth;
    double line_cost = rating->threat.chance - on_line.chance;
    double depth_cost = on_line.chance - rating->best.threat.chance;
    double allowance = rating->best.good - rating->best.threat.chance;

    bool offset = fabs(sideways) > LEAST_OFFSET * model->pitch.goal_width;
    bool line_first = line_cost > depth_cost && (offset || fabs(sideways) > fabs(forward));
    /* Out of the cone he is off the line even if a worse fault hides the cost. */
    bool astray = fabs(cone_bearing(cone, rating->at)) > cone->half_angle;
    if (line_first)
        add_line_faults(rating, cone, sideways);
    if (!line_first || depth_cost > allowance)
        add_depth_fault(rating, forward, on_line.way);
    if (!line_first && offset && (line_cost > allowance || astray))
        add_line_faults(rating, cone, sideways);
}

static void find_wall_faults(const ThreatModel *model, Rating *rating)
{
    int players = model->wall.players;
    int missing = wall_players_needed(&model->pitch, model->cone.ball) - players;
    if (missing > 0 && wall_cover(&model->pitch, model->cone.ball, players) < LEAST_WALL_COVER)
        add_fault(rating, FAULT_WALL_SMALL, missing * WALL_PLAYER_WIDTH);
    double shift = wall_shift_needed(model);
    if (shift != 0)
        add_fault(rating, FAULT_WALL_MISPLACED, shift);

    double step = best_spot_sight_step(model, rating->at);
    double best_step = best_spot_sight_step(model, rating->best.at);
    rating->hidden = step != 0;
    if (rating->hidden && (best_step == 0 || (rating->grade != GRADE_RIGHT && fabs(step) > fabs(best_step))))
        add_fault(rating, FAULT_UNSIGHTED, step);
}

Grade rating_grade(const BestSpot *best, double threat)
{
    double regret = threat - best->threat.chance;
    if (threat <= best->good)
        return GRADE_RIGHT;
    if (regret <= CLOSE_REGRET)
        return GRADE_CLOSE;
    return regret <= POOR_REGRET ? GRADE_POOR : GRADE_BAD;
}

bool rating_move(const ThreatModel *model, GoalPoint keeper, Rating *rating, Error *error)
{
    if (!threat_check_keeper(model, keeper, error))
        return false;
    const Cone *cone = &model->cone;
    *rating = (Rating){
        .at = keeper, .threat = threat_at(model, keeper), .best = rating->best, .band = rating->band};
    rating->regret = greater(0, rating->threat.chance - rating->best.threat.chance);
    rating->grade = rating_grade(&rating->best, rating->threat.chance);
    rating->near_open = cone_open_angle(cone, keeper, model->profile.reach, cone->near_side);
    rating->far_open = cone_open_angle(cone, keeper, model->profile.reach, -cone->near_side);
    if (rating->grade != GRADE_RIGHT)
        find_position_faults(model, rating);
    if (model->wall.players > 0)
        find_wall_faults(model, rating);
    return true;
}

bool rating_of(const ThreatModel *model, GoalPoint keeper, Rating *rating, Error *error)
{
    rating->best = best_spot_find(model);
    rating->band = best_spot_band(model, &rating->best);
    return rating_move(model, keeper, rating, error);
}

const Fault *rating_fault(const Rating *rating, FaultKind kind)
{
    for (int i = 0; i < rating->fault_count; i++)
        if (rating->faults[i].kind == kind)
            return &rating->faults[i];
    return NULL;
}
