#include "ai/on_ball.h"

#include "ai/passing.h"
#include "ai/shooting.h"
#include "ai/worth.h"

/* What losing the ball costs, as a share of its worth to the other team, from the safest style to the most
 * direct. */
static const double MOST_CAUTION = 0.9, LEAST_CAUTION = 0.1;

/* A player who is challenged at once keeps this share of a place's worth; with this many seconds he has it
 * all. */
static const double HARRIED = 0.75, TIME_ENOUGH = 1.2;

/* Carrying the ball is worth this much more when he has just got it, and this much less for each second
 * since. */
static const double FIRST_PATIENCE = 1.2, PATIENCE_LOST = 0.085, LEAST_PATIENCE = 0.6;

/* He looks this far ahead when he carries it on a full-size pitch, m, and runs at this share of his top
 * speed. */
static const double CARRY = 6, CARRY_PACE = 0.85, STROLL_PACE = 0.5;

/* His chance of keeping it past an opponent who gets there first. */
static const double BEATS_HIS_MAN = 0.45;

/* A clearance on a full-size pitch: its length in metres, and how often his team gets it back. */
static const double CLEARANCE = 42, HEADED_CLEARANCE = 17, CLEARANCE_WON = 0.3;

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
    double spare = mind_rival_time(mind, target) - mind_time_to(mind, mind->id, target) / CARRY_PACE;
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

/* Upfield and toward the nearer touchline. */
static void offer_clearance(const Mind *mind, Means means)
{
    Vec2 ball = situation_ball(mind->situation);
    double length = (means == WITH_FEET ? CLEARANCE : HEADED_CLEARANCE) * mind->scale;
    Vec2 way = vec2_unit(
        vec2(mind->forward, ball.y * mind->forward >= 0 ? 0.55 * mind->forward : -0.55 * mind->forward));
    Vec2 target = pitch_clamp(mind->pitch, vec2_add_scaled(ball, way, length), 2);
    Option option =
        on_ball_gamble(mind, RULE_CLEAR, target, CLEARANCE_WON, on_ball_worth(mind, target, 0), target);
    option_add_factor(&option, FACTOR_ROOM, mind->overview->room);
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
