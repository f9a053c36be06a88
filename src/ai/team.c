#include "ai/team.h"

#include "ai/attack.h"
#include "ai/defend.h"
#include "ai/restart.h"
#include "ai/sweeper.h"

/* A defender goes for a loose ball unless he will be this many seconds late. */
static const double LOST_CAUSE = 0.35;

/* He arrives this much faster than the ball is running away from him, m/s. */
static const double CLOSING_SPEED = 1.5;

static void offer_loose_ball(const Mind *mind)
{
    const Overview *overview = mind->overview;
    const Meeting *mine = &overview->meetings[mind->team];
    bool ours = overview->recall.attacking == mind->team;
    Vec2 target = vec3_ground(mine->at);
    double lead = lesser(overview->meetings[team_other(mind->team)].time - mine->time, 9);
    double score = ours ? 1.5 : 1.3 + clamp(lead + LOST_CAUSE, -1, 0.5);
    double fleeing = vec2_dot(mine->ball_velocity, vec2_unit(vec2_sub(target, mind->me->at)));
    double spare = mine->time - mind_time_to(mind, mind->id, target);
    Option option = option_of(ours ? RULE_RECEIVE : RULE_INTERCEPT, NOBODY, target, score);
    option_add_factor(&option, FACTOR_RUN_TIME, mine->time);
    option_add_factor(&option, FACTOR_HEAD_START, lead);
    option_add_factor(&option, FACTOR_ARRIVAL_SPEED,
                      spare > 0.4 ? 0 : CLOSING_SPEED + clamp(fleeing, lead < 0.5 ? 2 : 0, 6));
    mind_offer_move(mind, &option, 1);
}

static void offer_off_the_ball(const Mind *mind, Standing standing)
{
    const Overview *overview = mind->overview;
    if (mind_role(mind, mind->id) == ROLE_KEEPER) {
        sweeper_offer(mind, standing);
        return;
    }
    if (overview->meetings[mind->team].player == mind->id)
        offer_loose_ball(mind);
    if (overview->recall.attacking == mind->team)
        attack_offer(mind);
    else
        defend_offer(mind);
}

void team_decide(const Mind *mind, Standing standing)
{
    Phase restart = mind->overview->recall.restart;
    if (mind->overview->holder == mind->id) {
        on_ball_offer(mind, restart == PHASE_THROW_IN ? BY_THROW : WITH_FEET);
    } else if (restart == PHASE_PLAY) {
        offer_off_the_ball(mind, standing);
    } else {
        if (!restart_offer(mind))
            offer_off_the_ball(mind, standing);
        restart_keep_distance(mind);
    }
}

bool team_advise(const Situation *seen, PlayerId id, Decision *decision)
{
    if (!frame_shows(seen->frame, id) || seen->roster->players[id].team == TEAM_UNKNOWN ||
        seen->frame->ball.sight == SIGHT_ABSENT)
        return false;
    Roster roster;
    Frame frame = *seen->frame;
    playbook_guess_roles(seen, &roster);
    const Situation *situation = &(Situation){&frame, &roster, seen->pitch};
    PlayerId holder = overview_guess_holder(situation);
    if (holder != NOBODY)
        frame.players[holder].has_ball = true;
    Playbook playbook;
    Overview overview;
    Recall recall = overview_guess(situation);
    playbook_improvise(&playbook, situation);
    overview_read(&overview, situation, &playbook, &recall);
    /* A tracked ball's course is too unsure to bring a keeper out for it. */
    if (roster.players[id].role == ROLE_KEEPER) {
        overview.meetings[roster.players[id].team].player = NOBODY;
        overview.focus = situation_ball(situation);
    }
    Mind mind = mind_open(situation, &playbook, &overview, id, decision);
    GoalPoint ball = pitch_goal_point(mind.pitch, mind.own_end, situation_ball(situation));
    team_decide(&mind, stance_bisector(mind.pitch, ball));
    return true;
}
