#include "tactics/ploy.h"

#include "tactics/appraisal.h"
#include "tactics/lane.h"
#include "tactics/offside.h"

/* All of these are estimates. */
#define DRIBBLE_SPEED 5.5 /* m/s */
#define LOB_SPEED 16.0    /* over the ground, m/s */
#define SHOT_SPEED 24.0
#define RUNNER_REACTION 0.15 /* s; he knows that it is coming */
#define TURNING_TIME 0.6     /* s lost by one who is too tight */
#define RACE_DOUBT 0.1       /* s */

static void race_for_the_end(const Situation *situation, const Ploy *ploy, Race *race)
{
    for (PlayerId id = 0; id < situation->frame->player_count; id++) {
        if (!situation_fields(situation, team_other(ploy->team), id) || id == ploy->beaten)
            continue;
        const PlayerState *player = &situation->frame->players[id];
        double time = lane_run_time(player, ploy->to);
        if (ploy->kind == PLOY_DRIBBLE && vec2_distance(player->at, situation_ball(situation)) < TOO_TIGHT)
            time += TURNING_TIME;
        if (time - race->runner_time < race->margin) {
            race->margin = time - race->runner_time;
            race->chaser = id;
            race->chaser_time = time;
        }
    }
}

/* The margin is the time that the nearest outfield player would still need to get in the way. */
static void race_to_block(const Situation *situation, const Ploy *ploy, Race *race)
{
    Vec2 ball = situation_ball(situation);
    for (PlayerId id = 0; id < situation->frame->player_count; id++) {
        Vec2 at = situation->frame->players[id].at;
        if (!situation_fields(situation, team_other(ploy->team), id) ||
            situation->roster->players[id].role == ROLE_KEEPER ||
            vec2_dot(vec2_sub(at, ball), vec2_sub(ploy->to, ball)) <= 0)
            continue;
        Vec2 cut = vec2_nearest_on_segment(at, ball, ploy->to);
        double margin = (vec2_distance(at, cut) - BLOCK_REACH) / LANE_RUN_SPEED;
        if (margin < race->margin) {
            race->margin = margin;
            race->chaser = id;
            race->at = cut;
            race->chaser_time = vec2_distance(ball, cut) / SHOT_SPEED + greater(0, margin);
        }
    }
}

static void race_along_the_lane(const Situation *situation, const Ploy *ploy, double speed, Race *race)
{
    Lane lane = lane_assess(situation, ploy->team, situation_ball(situation), ploy->to, speed);
    race->margin = lane.margin;
    race->chaser = lane.opponent;
    race->at = lane.cut;
    if (lane.opponent != NOBODY)
        race->chaser_time = lane_run_time(&situation->frame->players[lane.opponent], lane.cut);
}

Race ploy_race(const Situation *situation, const Ploy *ploy)
{
    double length = vec2_distance(situation_ball(situation), ploy->to);
    const double speeds[] = {[PLOY_PASS] = lane_pass_speed(length),
                             [PLOY_LOB] = LOB_SPEED,
                             [PLOY_DRIBBLE] = DRIBBLE_SPEED,
                             [PLOY_SHOT] = SHOT_SPEED};
    Race race = {.margin = LANE_OPEN_MARGIN, .chaser = NOBODY, .at = ploy->to};
    race.ball_time = race.runner_time = length / speeds[ploy->kind];
    if (ploy->runner != NOBODY && ploy->kind != PLOY_DRIBBLE) {
        double run = vec2_distance(situation->frame->players[ploy->runner].at, ploy->to);
        race.runner_time = RUNNER_REACTION + run / LANE_RUN_SPEED;
        race.offside = ploy->offside_law && offside_by(situation, ploy->runner) > 0;
    }
    if (ploy->kind == PLOY_PASS)
        race_along_the_lane(situation, ploy, speeds[PLOY_PASS], &race);
    else if (ploy->kind == PLOY_SHOT)
        race_to_block(situation, ploy, &race);
    else
        race_for_the_end(situation, ploy, &race);
    return race;
}

double ploy_chance(const Situation *situation, const Ploy *ploy)
{
    Race race = ploy_race(situation, ploy);
    return race.offside ? 0 : race_chance(race.margin, RACE_DOUBT);
}

void ploys_add(Ploys *ploys, Ploy ploy)
{
    if (ploys->count < MAX_PLOYS)
        ploys->items[ploys->count++] = ploy;
}

Vec2 ploy_point(Vec2 from, Vec2 toward, double turn, double length)
{
    Vec2 way = vec2_sub(toward, from);
    return vec2_add(from, vec2_polar(length, atan2(way.y, way.x) + radians(turn)));
}
