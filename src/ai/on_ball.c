#include "ai/on_ball.h"

#include "ai/passing.h"
#include "ai/shooting.h"
#include "ai/worth.h"

/* What losing the ball costs, as a share of its worth to the other team, from the safest style to the most
 * direct. */
static const double MOST_CAUTION = 0.9, LEAST_CAUTION = 0.1;

/* A player who is challenged at once keeps this share of a place's worth; with this many seconds he has it
 * all. */
static const double HARRIED = 0.82, TIME_ENOUGH = 1.2;

/* Carrying the ball is worth this much more when he has just got it, and this much less for each second
 * since. */
static const double FIRST_PATIENCE = 1.25, PATIENCE_LOST = 0.075, LEAST_PATIENCE = 0.6;

/* He looks this far ahead when he carries it on a full-size pitch, m, and runs at this share of his top
 * speed. */
static const double CARRY = 6, CARRY_PACE = 0.78, STROLL_PACE = 0.5;

/* In open space he can turn or pass before he gets there, which is worth this many seconds in the race to it.
 */
static const double INITIATIVE = 0.6;

/* His chance of keeping it past an opponent who gets there first. */
static const double BEATS_HIS_MAN = 0.45;

/* A clearance on a full-size pitch: its length in metres, and how often his team gets it back. */
static const double CLEARANCE = 42, HEADED_CLEARANCE = 17, CLEARANCE_WON = 0.35;

/* With an opponent within this many metres on a full-size pitch, getting rid of it gains up to this share of
 * its worth to them. */
static const double CROWDED = 6, RELIEF = 0.29;

/* Running at his own goal at this speed, m/s, this near its line, m, he cannot turn the ball upfield. */
static const double RETREATING = 1, BACK_TO_THE_WALL = 15;

double on_ball_worth(const Mind *mind, Vec2 at, double spare)
{
    return worth_of_place(mind->pitch, mind->far_end, at) *
           lerp(HARRIED, 1, clamp(spare / TIME_ENOUGH, 0, 1));
}

Option on_ball_gamble(const Mind *mind, Rule rule, Vec2 target, double chance, double worth, Vec2 lost_at)
{
    double caution = lerp(MOST_CAUTION, LEAST_CAUTION, mind->style->directness);
    double risk = caution * worth_of_place(mind->pitch, mind->own_end, lost_at);
    Option option = option_of(rule, NOBODY, target, chance * worth - (1 - chance) * risk);
    option_add_factor(&option, FACTOR_CHANCE, chance);
    option_add_factor(&option, FACTOR_WORTH, worth);
    option_add_factor(&option, FACTOR_RISK, risk);
    return option;
}

static Option dribble_toward(const Mind *mind, Vec2 direction, double patience)
{
    Vec2 at = mind->me->at;
    Vec2 target = pitch_clamp(mind->pitch, vec2_add_scaled(at, direction, CARRY * mind->scale), 1.5);
    Vec2 midway = vec2_lerp(at, target, 0.5);
    double initiative = INITIATIVE * clamp(mind->overview->room / (CARRY * mind->scale) - 1, 0, 1);
    double spare =
        initiative + mind_rival_time(mind, target) - mind_time_to(mind, mind->id, target) / CARRY_PACE;
    double early = mind_rival_time(mind, midway) - mind_time_to(mind, mind->id, midway) / CARRY_PACE;
    double chance = lerp(BEATS_HIS_MAN, 1, likelihood(lesser(spare, early) / 0.3));
    double worth = patience * on_ball_worth(mind, target, spare);
    Option option = on_ball_gamble(mind, RULE_DRIBBLE, target, chance, worth, at);
    bool unhurried = early > TIME_ENOUGH && mind->forward * at.x < 0;
    option_add_factor(&option, FACTOR_HEAD_START, lesser(lesser(spare, early), 9));
    option_add_factor(&option, FACTOR_PATIENCE, patience);
    option_add_factor(&option, FACTOR_PACE, unhurried ? STROLL_PACE : CARRY_PACE);
    return option;
}

/* The best of several ways, measured from the way to goal, and of the way that he is already going. */
static void offer_dribble(const Mind *mind)
{
    static const Vec2 turns[] = {{1, 0},  {0.766, 0.643},  {0.766, -0.643}, {0, 1},
                                 {0, -1}, {-0.766, 0.643}, {-0.766, -0.643}};
    const double steadiness = 0.04;
    double patience = greater(LEAST_PATIENCE, FIRST_PATIENCE - PATIENCE_LOST * mind->overview->recall.held);
    Vec2 ahead = vec2_unit(vec2_sub(pitch_goal(mind->pitch, mind->far_end), mind->me->at));
    Option best = {.score = -INFINITY};
    if (mind->me->rule == RULE_DRIBBLE)
        best =
            dribble_toward(mind, vec2_unit(vec2_sub(mind->me->target, mind->me->at)), patience + steadiness);
    for (int i = 0; i < COUNT_OF(turns); i++) {
        Option option = dribble_toward(
            mind, vec2_add_scaled(vec2_scale(ahead, turns[i].x), vec2_left(ahead), turns[i].y), patience);
        if (option.score > best.score)
            best = option;
    }
    mind_offer(mind, &best);
}

/* Upfield, toward the nearer touchline if he is hurried, or wide of his own goal if he has no time to turn.
 */
static Vec2 clearance_target(const Mind *mind, Means means)
{
    Vec2 ball = situation_ball(mind->situation);
    GoalPoint at = pitch_goal_point(mind->pitch, mind->own_end, ball);
    double side = at.across >= 0 ? 1 : -1;
    double length = (means == WITH_FEET ? CLEARANCE : HEADED_CLEARANCE) * mind->scale;
    if (at.out < BACK_TO_THE_WALL * mind->scale && mind->overview->room < CROWDED * mind->scale &&
        mind->forward * mind->me->velocity.x < -RETREATING && mind->pitch->surface == SURFACE_GRASS)
        return pitch_place(mind->pitch, mind->own_end,
                           (GoalPoint){-2, at.across + side * (mind->pitch->goal_width + at.out / 2)});
    double wide = mind->overview->room < CROWDED * mind->scale && !mind->overview->recall.in_hands ? 0.55 : 0;
    Vec2 way = vec2_unit(vec2(mind->forward, wide * side * mind->forward));
    return pitch_clamp(mind->pitch, vec2_add_scaled(ball, way, length), 2);
}

static void offer_clearance(const Mind *mind, Means means)
{
    Vec2 target = clearance_target(mind, means);
    double relief = greater(0, mind->scale - mind->overview->room / CROWDED) * RELIEF *
                    worth_of_place(mind->pitch, mind->own_end, situation_ball(mind->situation));
    double won = pitch_goal_point(mind->pitch, mind->own_end, target).out > 0 ? CLEARANCE_WON : 0;
    Option option = on_ball_gamble(mind, RULE_CLEAR, target, won, on_ball_worth(mind, target, 0), target);
    option.score += (float)relief;
    option_add_factor(&option, FACTOR_ROOM, mind->overview->room);
    option_add_factor(&option, FACTOR_DANGER, relief);
    mind_offer(mind, &option);
}

void on_ball_offer(const Mind *mind, Means means)
{
    const Recall *recall = &mind->overview->recall;
    Phase restart = recall->restart;
    if (means != BY_THROW && !recall->in_hands && restart != PHASE_CORNER && restart != PHASE_KICK_OFF)
        shooting_offer(mind, means);
    if (restart == PHASE_PENALTY && mind->decision->option_count > 0)
        return;
    passing_offer(mind, means);
    if (restart == PHASE_PLAY && means == WITH_FEET && !recall->in_hands &&
        mind_role(mind, mind->id) != ROLE_KEEPER)
        offer_dribble(mind);
    if (mind->decision->option_count == 0 ||
        (means != BY_THROW && restart != PHASE_KICK_OFF && mind->forward * mind->me->at.x < 0))
        offer_clearance(mind, means);
}
