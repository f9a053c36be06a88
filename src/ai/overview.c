#include "ai/overview.h"

#include "ai/restart.h"
#include "ai/worth.h"
#include "tactics/marking.h"
#include "tactics/offside.h"

/* Metres on a full-size pitch: how far from his place a defender picks up a man, in play and at a corner. */
static const double MARKING_RANGE = 11, CORNER_MARKING_RANGE = 30;

/* Attackers wait this far onside, m. */
static const double ONSIDE_GAP = 2;

/* Defenders keep at least this far behind the ball, m, and allow for where it will be in this many seconds.
 */
static const double GOAL_SIDE_GAP = 2, ANTICIPATION = 0.7;

/* Seconds that count against a would-be presser who is the wrong side, and for one who already has the job.
 */
static const double BEATEN_PENALTY = 0.5, INCUMBENCY = 0.35;

/* A cover stands this far behind the ball on a full-size pitch, m. */
static const double COVER_DEPTH = 7;

/* A ball is at a player's feet within this distance, m, and this difference of speed, m/s. */
static const double AT_FEET = 1.6, KEEPING_PACE = 5;

PlayerId overview_guess_holder(const Situation *situation)
{
    const BallState *ball = &situation->frame->ball;
    PlayerId id = situation_carrier(situation);
    if (id == NOBODY)
        return NOBODY;
    const PlayerState *player = &situation->frame->players[id];
    bool at_feet = vec3_length(vec3_sub(ball->at, vec3_raised(player->at, 0))) < AT_FEET &&
                   vec2_distance(vec3_ground(ball->velocity), player->velocity) < KEEPING_PACE;
    return player->has_ball || at_feet ? id : NOBODY;
}

Recall overview_guess(const Situation *situation)
{
    PlayerId nearest = situation_carrier(situation);
    return (Recall){.attacking = nearest == NOBODY ? TEAM_RED : situation->roster->players[nearest].team,
                    .kicker = NOBODY,
                    .receiver = NOBODY,
                    .taker = NOBODY,
                    .held = 1};
}

static bool outfield(const Situation *situation, Team team, PlayerId id)
{
    return situation_fields(situation, team, id) && situation->roster->players[id].role != ROLE_KEEPER;
}

static void find_focus(Overview *overview, const Situation *situation, const Playbook *playbook)
{
    const Frame *frame = situation->frame;
    const Recall *recall = &overview->recall;
    overview->holder = NOBODY;
    for (PlayerId id = 0; id < frame->player_count; id++)
        if (frame->players[id].has_ball && situation_fields(situation, recall->attacking, id))
            overview->holder = id;
    overview->meetings[TEAM_RED] = overview->meetings[TEAM_BLUE] = (Meeting){.player = NOBODY};
    overview->focus = recall->restart == PHASE_PLAY ? situation_ball(situation) : recall->spot;
    if (overview->holder != NOBODY || recall->restart != PHASE_PLAY)
        return;
    Meeting *meetings = overview->meetings;
    race_to_ball(situation, playbook, recall->kicker, recall->receiver, meetings);
    Team defending = team_other(recall->attacking);
    Team first = meetings[defending].time < meetings[recall->attacking].time ? defending : recall->attacking;
    overview->focus = pitch_clamp(situation->pitch, vec3_ground(meetings[first].at), 0);
}

static void find_places(Overview *overview, const Situation *situation, const Playbook *playbook)
{
    const Frame *frame = situation->frame;
    Team attacking = overview->recall.attacking;
    double forward = situation_forward(situation, attacking);
    double goal_line = pitch_goal(situation->pitch, END_RIGHT).x;
    Phase restart = overview->recall.restart;
    bool applies = situation->pitch->offside && !restart_exempts_offside(restart);
    overview->offside =
        applies ? greater(forward * offside_line(situation, attacking), forward * overview->focus.x)
                : goal_line;
    Vec2 ball = overview->focus;
    if (overview->holder != NOBODY)
        ball = vec2_add_scaled(ball, frame->players[overview->holder].velocity, ANTICIPATION);
    double back_line = lesser(forward * ball.x + GOAL_SIDE_GAP, goal_line - 2 * GOAL_SIDE_GAP);
    for (PlayerId id = 0; id < frame->player_count; id++) {
        const Player *player = &situation->roster->players[id];
        if (player->team == TEAM_UNKNOWN)
            continue;
        Vec2 place = playbook_place(playbook, situation, id, ball, player->team == attacking);
        if (player->team == attacking)
            place.x = forward * lesser(forward * place.x, overview->offside - ONSIDE_GAP);
        else if (player->role == ROLE_DEFENDER)
            place.x = forward * greater(forward * place.x, back_line);
        overview->places[id] = place;
    }
}

/* The defender who is best placed for a job at `point`. */
static PlayerId volunteer(const Overview *overview, const Situation *situation, const Playbook *playbook,
                          Vec2 point, bool pressing)
{
    Team defending = team_other(overview->recall.attacking);
    double backward = -situation_forward(situation, defending);
    PlayerId best = NOBODY;
    double least = INFINITY;
    for (PlayerId id = 0; id < situation->frame->player_count; id++) {
        const PlayerState *player = &situation->frame->players[id];
        if (!outfield(situation, defending, id) || id == overview->presser)
            continue;
        double cost = race_time(player, &playbook->duties[id], point);
        if (backward * (player->at.x - overview->focus.x) < -PLAYING_REACH)
            cost += BEATEN_PENALTY;
        if (pressing ? player->rule == RULE_PRESS || player->rule == RULE_CONTAIN
                     : player->rule == RULE_COVER)
            cost -= INCUMBENCY;
        if (cost < least) {
            least = cost;
            best = id;
        }
    }
    return best;
}

static void share_out_jobs(Overview *overview, const Situation *situation, const Playbook *playbook)
{
    const Frame *frame = situation->frame;
    Team defending = team_other(overview->recall.attacking);
    double scale = worth_scale(situation->pitch);
    overview->presser = overview->coverer = NOBODY;
    if (overview->recall.restart == PHASE_PLAY && !overview->recall.in_hands) {
        Vec2 goal = pitch_goal(situation->pitch, frame_own_end(frame, defending));
        Vec2 behind =
            vec2_add(overview->focus, vec2_cap(vec2_sub(goal, overview->focus), COVER_DEPTH * scale));
        overview->presser = volunteer(overview, situation, playbook, overview->focus, true);
        overview->coverer = volunteer(overview, situation, playbook, behind, false);
    }
    Marker markers[MAX_PLAYERS];
    int count = 0;
    double nearest = INFINITY;
    for (PlayerId id = 0; id < frame->player_count; id++) {
        overview->marks[id] = NOBODY;
        if (situation_fields(situation, defending, id))
            nearest = lesser(nearest, vec2_distance(frame->players[id].at, overview->focus));
        if (outfield(situation, defending, id) && id != overview->presser)
            markers[count++] = (Marker){id, overview->places[id], NOBODY};
    }
    overview->room = lesser(nearest, situation->pitch->length);
    double range = overview->recall.restart == PHASE_CORNER ? CORNER_MARKING_RANGE : MARKING_RANGE;
    marking_assign(situation, defending, markers, count, range * scale);
    for (int i = 0; i < count; i++)
        if (markers[i].mark != overview->recall.taker)
            overview->marks[markers[i].id] = markers[i].mark;
}

void overview_read(Overview *overview, const Situation *situation, const Playbook *playbook,
                   const Recall *recall)
{
    overview->recall = *recall;
    find_focus(overview, situation, playbook);
    find_places(overview, situation, playbook);
    if (recall->restart != PHASE_PLAY)
        restart_arrange(overview, situation);
    share_out_jobs(overview, situation, playbook);
}
