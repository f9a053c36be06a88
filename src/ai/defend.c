#include "ai/defend.h"

#include "ai/worth.h"
#include "tactics/marking.h"

static const double ZONE_SCORE = 0.4;

/* Metres goal side of the ball: where he presses, and where he stands off on a full-size pitch. */
static const double PRESS_GAP = 0.6, CONTAIN_GAP = 6;

/* He aims at most this many seconds ahead of the player on the ball. */
static const double LONGEST_LEAD = 1.2;

/* How far up the pitch the lowest and the highest styles press, as shares of its length. */
static const double LOWEST_PRESS = 0.3, HIGHEST_PRESS = 1.1;

/* A cover's distance behind the presser, near goal and far from it, in metres, and his angle in degrees. */
static const double COVER_NEAR = 3, COVER_FAR = 8, COVER_ANGLE = 37;

/* How far off his man a marker stands, in front of goal and far from it, m. */
static const double MARK_TIGHT = 1, MARK_LOOSE = 3;

/* He allows for this many seconds of his man's run. */
static const double MARK_LEAD = 0.6;

/* Danger falls to nothing at this share of the pitch's length from goal. */
static const double SAFE_DISTANCE = 0.6;

static Vec2 own_goal(const Mind *mind)
{
    return pitch_goal(mind->pitch, mind->own_end);
}

/* From 1 on his goal line to 0. */
static double danger_at(const Mind *mind, Vec2 at)
{
    return greater(0, 1 - vec2_distance(at, own_goal(mind)) / (SAFE_DISTANCE * mind->pitch->length));
}

static Vec2 goal_side_of(const Mind *mind, Vec2 point, double gap)
{
    return vec2_add(point, vec2_cap(vec2_scale(vec2_sub(own_goal(mind), point), 0.6), gap));
}

/* Getting back is urgent when he is the wrong side of his place and the ball is near his goal. */
static double recovery(const Mind *mind, Vec2 target)
{
    double adrift = mind->forward * (mind->me->at.x - target.x);
    return clamp(adrift / (6 * mind->scale), 0, 1) * (0.35 + danger_at(mind, mind->overview->focus));
}

static void offer_press(const Mind *mind)
{
    const Overview *overview = mind->overview;
    Vec2 velocity = overview->holder == NOBODY ? vec2(0, 0) : mind_player(mind, overview->holder)->velocity;
    double time = mind_time_to(mind, mind->id, overview->focus);
    Vec2 ball = vec2_add_scaled(overview->focus, velocity, clamp(time, 0.3, LONGEST_LEAD));
    ball = pitch_clamp(mind->pitch, ball, 0);
    double depth = 0.5 + mind->forward * overview->focus.x / mind->pitch->length;
    double appetite = lerp(LOWEST_PRESS, HIGHEST_PRESS, mind->style->pressing) - depth;
    /* He goes in anyway when the ball is at his feet, or its holder will not part with it. */
    double invitation = (time < 0.5 ? 0.2 : 0) + 0.03 * overview->recall.held;
    Option press = option_of(RULE_PRESS, NOBODY, goal_side_of(mind, ball, PRESS_GAP),
                             1 + clamp(appetite, -0.3, 0.3) + invitation);
    option_add_factor(&press, FACTOR_RUN_TIME, time);
    option_add_factor(&press, FACTOR_PRESSING, mind->style->pressing);
    option_add_factor(&press, FACTOR_ARRIVAL_SPEED, 1 + 0.5 * vec2_length(velocity));
    mind_offer_move(mind, &press, 0.35 + 0.5 * mind->style->pressing + danger_at(mind, ball));
    Option contain = option_of(RULE_CONTAIN, NOBODY, goal_side_of(mind, ball, CONTAIN_GAP * mind->scale), 1);
    option_add_factor(&contain, FACTOR_BALL_DEPTH, depth * mind->pitch->length);
    option_add_factor(&contain, FACTOR_PRESSING, mind->style->pressing);
    mind_offer_move(mind, &contain, 0.2 + recovery(mind, contain.target));
}

static void offer_cover(const Mind *mind)
{
    const Overview *overview = mind->overview;
    Vec2 ball = overview->focus;
    Vec2 back = vec2_unit(vec2_sub(own_goal(mind), ball));
    double danger = danger_at(mind, ball);
    double gap = greater(COVER_NEAR, lerp(COVER_FAR * mind->scale, COVER_NEAR, danger));
    double side = vec2_cross(back, vec2_sub(mind->me->at, ball)) >= 0 ? 1 : -1;
    Vec2 slant = vec2_add_scaled(vec2_scale(back, cos(radians(COVER_ANGLE))), vec2_left(back),
                                 side * sin(radians(COVER_ANGLE)));
    Vec2 target =
        pitch_clamp(mind->pitch, vec2_add_scaled(goal_side_of(mind, ball, PRESS_GAP), slant, gap), 1);
    double off_place = vec2_distance(target, overview->places[mind->id]) / (25 * mind->scale);
    Option option = option_of(RULE_COVER, overview->presser, target,
                              0.7 + 0.2 * mind->style->pressing + 0.2 * danger - 0.4 * off_place);
    option_add_factor(&option, FACTOR_DANGER, danger);
    option_add_factor(&option, FACTOR_BALL_DISTANCE, gap);
    option_add_factor(&option, FACTOR_ANGLE, COVER_ANGLE);
    mind_offer_move(mind, &option, 0.2 + recovery(mind, target));
}

static void offer_mark(const Mind *mind, PlayerId man)
{
    const PlayerState *opponent = mind_player(mind, man);
    Vec2 place = mind->overview->places[mind->id];
    double danger = danger_at(mind, opponent->at);
    double from_ball = vec2_distance(opponent->at, mind->overview->focus);
    double nearness = greater(0, 1 - from_ball / (35 * mind->scale));
    double gap = lerp(MARK_LOOSE, MARK_TIGHT, greater(danger, mind->style->pressing * nearness));
    Vec2 target = vec2_add_scaled(marking_spot(mind->situation, man, gap), opponent->velocity, MARK_LEAD);
    bool in_area = pitch_in_area(mind->pitch, mind->own_end, opponent->at);
    /* Outside the area a defender lets his man run offside rather than break the line. */
    if (mind_role(mind, mind->id) == ROLE_DEFENDER && mind->pitch->offside && !in_area)
        target.x = mind->forward * greater(mind->forward * target.x, mind->forward * place.x - 1);
    double score = 0.1 + 0.55 * danger + (0.1 + 0.6 * mind->style->pressing) * nearness;
    Option option = option_of(RULE_MARK, man, pitch_clamp(mind->pitch, target, 0.5), score);
    option_add_factor(&option, FACTOR_DANGER, danger);
    option_add_factor(&option, FACTOR_BALL_DISTANCE, from_ball);
    mind_offer_move(mind, &option, greater(recovery(mind, target), in_area ? 0.6 : 0.1));
}

static void offer_zone(const Mind *mind)
{
    Vec2 place = mind->overview->places[mind->id];
    bool in_line = mind_role(mind, mind->id) == ROLE_DEFENDER;
    Option option =
        option_of(in_line ? RULE_LINE : RULE_BALANCE, NOBODY, place, ZONE_SCORE + (in_line ? 0.1 : 0));
    if (in_line)
        option_add_factor(&option, FACTOR_LINE_DEPTH, fabs(place.x - own_goal(mind).x));
    option_add_factor(&option, FACTOR_BALL_DISTANCE, vec2_distance(mind->me->at, mind->overview->focus));
    mind_offer_move(mind, &option, recovery(mind, place) * (in_line ? 1.5 : 0.7));
}

void defend_offer(const Mind *mind)
{
    const Overview *overview = mind->overview;
    offer_zone(mind);
    if (overview->presser == mind->id)
        offer_press(mind);
    if (overview->coverer == mind->id)
        offer_cover(mind);
    if (overview->marks[mind->id] != NOBODY)
        offer_mark(mind, overview->marks[mind->id]);
}
