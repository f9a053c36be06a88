#include "ai/restart.h"

#include "ai/worth.h"
#include "tactics/wall.h"

/* Where attackers wait for a corner on a full-size pitch, `across` being toward the taker. */
static const GoalPoint corner_places[] = {{8, 4.5}, {8.5, -4}, {10.5, 0}, {12, -7}, {13, 5.5}, {19, 0}};

/* How far opponents stand from a throw-in, and from other restarts on a pitch that does not say; m. */
static const double THROW_DISTANCE = 2, USUAL_DISTANCE = 4;

/* Players stand this much further off than they must, and a taker this far behind the ball; m. */
static const double CLEARANCE = 0.8, RUN_UP = 0.6;

/* A free kick with this chance of a goal gets one more player in its wall, up to a limit. */
static const double CHANCE_PER_WALL_PLAYER = 0.008;
enum { BIGGEST_WALL = 4 };

static bool in_outfield(const Situation *situation, Team team, PlayerId id)
{
    return situation_fields(situation, team, id) && situation->roster->players[id].role != ROLE_KEEPER;
}

static int outfield_count(const Situation *situation, Team team)
{
    int count = 0;
    for (PlayerId id = 0; id < situation->frame->player_count; id++)
        count += in_outfield(situation, team, id);
    return count;
}

/* How many of his outfield team-mates, the taker apart, have a place nearer to `point` than his. */
static int rank_by_place(const Overview *overview, const Situation *situation, PlayerId id, Vec2 point)
{
    double own = vec2_distance(overview->places[id], point);
    int rank = 0;
    for (PlayerId other = 0; other < situation->frame->player_count; other++) {
        if (other == overview->recall.taker ||
            !in_outfield(situation, situation->roster->players[id].team, other))
            continue;
        double theirs = vec2_distance(overview->places[other], point);
        rank += theirs < own || (theirs == own && other < id);
    }
    return rank;
}

static void arrange_corner(Overview *overview, const Situation *situation)
{
    Team team = overview->recall.attacking;
    End end = end_other(frame_own_end(situation->frame, team));
    double scale = worth_scale(situation->pitch);
    double side = pitch_goal_point(situation->pitch, end, overview->focus).across > 0 ? 1 : -1;
    int wanted = int_clamp(outfield_count(situation, team) - 2, 1, COUNT_OF(corner_places));
    int ranks[MAX_PLAYERS];
    for (PlayerId id = 0; id < situation->frame->player_count; id++)
        ranks[id] = in_outfield(situation, team, id) && id != overview->recall.taker
                        ? rank_by_place(overview, situation, id, pitch_goal(situation->pitch, end))
                        : wanted;
    for (PlayerId id = 0; id < situation->frame->player_count; id++) {
        if (ranks[id] >= wanted)
            continue;
        GoalPoint place = corner_places[ranks[id]];
        overview->places[id] =
            pitch_place(situation->pitch, end, (GoalPoint){place.out * scale, side * place.across * scale});
    }
}

/* Each team's shape is squeezed into its own half. */
static Vec2 kick_off_place(const Situation *situation, Team team, Vec2 place)
{
    double forward = situation_forward(situation, team), half = pitch_goal(situation->pitch, END_RIGHT).x;
    return vec2(forward * lesser(0.75 * forward * place.x - 0.12 * half, -CLEARANCE), place.y);
}

void restart_arrange(Overview *overview, const Situation *situation)
{
    const Pitch *pitch = situation->pitch;
    Phase restart = overview->recall.restart;
    double forward = situation_forward(situation, overview->recall.attacking);
    double arc = greater(pitch->area_depth, pitch->spot) + CLEARANCE;
    if (restart == PHASE_CORNER)
        arrange_corner(overview, situation);
    for (PlayerId id = 0; id < situation->frame->player_count; id++) {
        Team team = situation->roster->players[id].team;
        Vec2 *place = &overview->places[id];
        if (restart == PHASE_KICK_OFF && team != TEAM_UNKNOWN)
            *place = kick_off_place(situation, team, *place);
        else if (restart == PHASE_PENALTY && team != TEAM_UNKNOWN)
            place->x = forward * lesser(forward * place->x, pitch_goal(pitch, END_RIGHT).x - arc);
    }
}

Wall restart_wall(const Situation *situation, Team defending, Vec2 spot)
{
    const Pitch *pitch = situation->pitch;
    End end = frame_own_end(situation->frame, defending);
    int wanted = (int)(worth_shot(pitch, end, spot) / CHANCE_PER_WALL_PLAYER);
    int players = int_min(int_min(wanted, BIGGEST_WALL), outfield_count(situation, defending) / 2);
    if (players < 2 || pitch->wall_distance == 0)
        return (Wall){0};
    return wall_place(pitch, end, pitch_goal_point(pitch, end, spot),
                      &(WallSetup){.players = players, .height = USUAL_WALL_HEIGHT});
}

static bool offer_wall(const Mind *mind)
{
    Wall wall = restart_wall(mind->situation, mind->team, mind->overview->focus);
    int rank = wall.players > 0 ? rank_by_place(mind->overview, mind->situation, mind->id, wall.centre) : 0;
    if (rank >= wall.players)
        return false;
    Option option = option_of(RULE_WALL, NOBODY, wall_player(&wall, rank), 1);
    option_add_factor(&option, FACTOR_GOAL_CHANCE,
                      worth_shot(mind->pitch, mind->own_end, mind->overview->focus));
    mind_offer_move(mind, &option, 0.3);
    return true;
}

bool restart_offer(const Mind *mind)
{
    const Recall *recall = &mind->overview->recall;
    bool ours = recall->attacking == mind->team;
    if (recall->taker == mind->id) {
        Vec2 onward = recall->restart == PHASE_THROW_IN || recall->restart == PHASE_CORNER
                          ? vec2(0, -recall->spot.y)
                          : vec2(mind->forward, 0);
        Option option =
            option_of(RULE_TAKE, NOBODY, vec2_add_scaled(recall->spot, vec2_unit(onward), -RUN_UP), 1);
        mind_offer_move(mind, &option, 0.4);
        return true;
    }
    if (mind_role(mind, mind->id) == ROLE_KEEPER)
        return false;
    if (recall->restart == PHASE_KICK_OFF || recall->restart == PHASE_PENALTY ||
        (recall->restart == PHASE_CORNER && ours)) {
        Option option = option_of(RULE_LINE_UP, NOBODY, mind->overview->places[mind->id], 1);
        mind_offer_move(mind, &option, 0.2);
        return true;
    }
    return recall->restart == PHASE_FREE_KICK && !ours && offer_wall(mind);
}

double restart_distance(const Pitch *pitch, Phase restart)
{
    if (restart == PHASE_THROW_IN)
        return THROW_DISTANCE;
    double distance = restart == PHASE_KICK_OFF ? pitch->circle_radius : pitch->wall_distance;
    return distance > 0 ? distance : USUAL_DISTANCE;
}

static double required_distance(const Mind *mind)
{
    const Recall *recall = &mind->overview->recall;
    if (recall->taker == mind->id || mind_role(mind, mind->id) == ROLE_KEEPER)
        return 0;
    if (recall->attacking == mind->team && recall->restart != PHASE_PENALTY)
        return 0;
    return restart_distance(mind->pitch, recall->restart) + CLEARANCE;
}

void restart_keep_distance(const Mind *mind)
{
    const Recall *recall = &mind->overview->recall;
    double required = required_distance(mind);
    for (int i = 0; i < mind->decision->option_count && required > 0; i++) {
        Option *option = &mind->decision->options[i];
        if (recall->restart == PHASE_GOAL_KICK && pitch_in_area(mind->pitch, mind->far_end, option->target))
            option->target.x =
                pitch_place(mind->pitch, mind->far_end, (GoalPoint){mind->pitch->area_depth + CLEARANCE, 0})
                    .x;
        Vec2 away = vec2_sub(option->target, recall->spot);
        if (option->rule == RULE_WALL || vec2_length(away) >= required)
            continue;
        if (vec2_length(away) == 0)
            away = vec2(-mind->forward, 0);
        option->target =
            pitch_clamp(mind->pitch, vec2_add_scaled(recall->spot, vec2_unit(away), required), 0);
    }
}
