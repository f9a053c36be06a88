#include "ai/classic.h"

/* Distances from the centre spot, as shares of the way to a goal line. */
static const double HOME_DEPTH[] = {[ROLE_KEEPER] = 0.98,
                                    [ROLE_DEFENDER] = CLASSIC_HOME_DEPTH,
                                    [ROLE_MIDFIELDER] = 0.4,
                                    [ROLE_STRIKER] = 0.2};

/* Those who share a role spread over this much of the width. */
static const double SPREAD = 0.7;

/* The striker who restarts waits this far behind the centre spot, in metres. */
static const double RESTART_GAP = 2;

/* One player's view of play. */
typedef struct {
    const Situation *situation;
    const ClassicSetup *setup;
    PlayerId id;
    Team team;
    Rule previous;
    double forward; /* the sign of x toward the other goal */
    double depth;   /* of the ball, from his own end of the field */
    double share;   /* his place among those who share his role: between 0 and 1, a half when alone */
} Outlook;

static double share_of_role(const Situation *situation, PlayerId id)
{
    const Player *players = situation->roster->players;
    int before = 0, count = 0;
    for (PlayerId other = 0; other < situation->roster->count; other++) {
        if (players[other].team != players[id].team || players[other].role != players[id].role)
            continue;
        count++;
        before += other < id;
    }
    return (before + 1.0) / (count + 1.0);
}

static double lane(const Pitch *pitch, double share)
{
    return (0.5 - share) * SPREAD * pitch->width;
}

/* The edge between two zones, moved so that he keeps to the rule that he already has. */
static double zone_edge(const Outlook *outlook, double edge, Rule nearer, Rule farther)
{
    double lean = outlook->previous == nearer ? 1 : outlook->previous == farther ? -1 : 0;
    return edge + lean * outlook->setup->hysteresis;
}

static Option *fire(const Outlook *outlook, Rule rule, Vec2 target, double edge, Decision *decision)
{
    const Frame *frame = outlook->situation->frame;
    Option *option = decision_fire(decision, frame->time, outlook->id, rule, target);
    option_add_factor(option, FACTOR_BALL_DEPTH, outlook->depth);
    option_add_factor(option, FACTOR_ZONE_EDGE, edge);
    option_add_factor(option, FACTOR_BALL_DISTANCE,
                      vec2_distance(frame->players[outlook->id].at, situation_ball(outlook->situation)));
    return option;
}

static void defend(const Outlook *outlook, Vec2 home, Decision *decision)
{
    const Situation *situation = outlook->situation;
    double edge = zone_edge(outlook, situation->pitch->length / 2, RULE_BLOCK, RULE_HOME);
    if (outlook->depth >= edge) {
        fire(outlook, RULE_HOME, home, edge, decision);
        return;
    }
    Vec2 goal = pitch_goal(situation->pitch, frame_own_end(situation->frame, outlook->team));
    Vec2 target = vec2_lerp(situation_ball(situation), goal, outlook->share);
    option_add_factor(fire(outlook, RULE_BLOCK, target, edge, decision), FACTOR_LINE_SHARE, outlook->share);
}

static void strike(const Outlook *outlook, Decision *decision)
{
    const Pitch *pitch = outlook->situation->pitch;
    double edge = zone_edge(outlook, pitch->length / 3, RULE_HOLD, RULE_CHASE);
    Vec2 spot = vec2(outlook->forward * CLASSIC_HOLD_DEPTH * pitch_goal(pitch, END_RIGHT).x,
                     lane(pitch, outlook->share));
    if (outlook->depth >= edge)
        fire(outlook, RULE_CHASE, situation_ball(outlook->situation), edge, decision);
    else
        fire(outlook, RULE_HOLD, spot, edge, decision);
}

static void link_play(const Outlook *outlook, Decision *decision)
{
    const Pitch *pitch = outlook->situation->pitch;
    Vec2 ball = situation_ball(outlook->situation);
    bool attacking = outlook->depth > pitch->length / 2;
    double edge = attacking ? zone_edge(outlook, 2 * pitch->length / 3, RULE_CONTEST, RULE_LINK)
                            : zone_edge(outlook, pitch->length / 3, RULE_LINK, RULE_CONTEST);
    if (attacking ? outlook->depth < edge : outlook->depth >= edge) {
        fire(outlook, RULE_CONTEST, ball, edge, decision);
        return;
    }
    double x = (attacking ? 1 : -1) * outlook->forward * pitch->length / 6;
    fire(outlook, RULE_LINK, vec2(x, ball.y / 4 + lane(pitch, outlook->share)), edge, decision);
}

void classic_decide(const Situation *situation, const ClassicSetup *setup, PlayerId id, Vec2 home,
                    Decision *decision)
{
    const Player *player = &situation->roster->players[id];
    double forward = situation_forward(situation, player->team);
    Outlook outlook = {.situation = situation,
                       .setup = setup,
                       .id = id,
                       .team = player->team,
                       .previous = situation->frame->players[id].rule,
                       .forward = forward,
                       .depth = situation->pitch->length / 2 + forward * situation_ball(situation).x,
                       .share = share_of_role(situation, id)};
    if (player->role == ROLE_DEFENDER)
        defend(&outlook, home, decision);
    else if (player->role == ROLE_MIDFIELDER)
        link_play(&outlook, decision);
    else
        strike(&outlook, decision);
}

Vec2 classic_home(const Situation *situation, PlayerId id)
{
    const Player *player = &situation->roster->players[id];
    Vec2 goal = pitch_goal(situation->pitch, frame_own_end(situation->frame, player->team));
    Role role = player->role == ROLE_UNKNOWN ? ROLE_STRIKER : player->role;
    return vec2(HOME_DEPTH[role] * goal.x, lane(situation->pitch, share_of_role(situation, id)));
}

static bool leads_the_attack(const Situation *situation, PlayerId id)
{
    const Player *players = situation->roster->players;
    for (PlayerId other = 0; other < id; other++)
        if (players[other].team == players[id].team && players[other].role == ROLE_STRIKER)
            return false;
    return players[id].role == ROLE_STRIKER;
}

void classic_line_up(const Situation *situation, PlayerId id, Vec2 home, Team kicking, Decision *decision)
{
    const Player *player = &situation->roster->players[id];
    Vec2 place = player->role == ROLE_DEFENDER ? home : classic_home(situation, id);
    if (player->team == kicking && leads_the_attack(situation, id))
        place = vec2(-situation_forward(situation, kicking) * RESTART_GAP, 0);
    decision_fire(decision, situation->frame->time, id, RULE_LINE_UP, place);
}
