/* One player making one choice: what he knows, and the options that he has thought of so far. */
#ifndef TOUCHLINE_AI_MIND_H
#define TOUCHLINE_AI_MIND_H

#include "ai/overview.h"
#include "match/decision.h"

typedef struct {
    const Situation *situation;
    const Playbook *playbook;
    const Overview *overview;
    const Pitch *pitch;
    const PlayingStyle *style;
    const PlayerState *me;
    PlayerId id;
    Team team;
    End own_end, far_end;
    double forward; /* the sign of x toward the other goal */
    double scale;   /* worth_scale() */
    Decision *decision;
} Mind;

Mind mind_open(const Situation *situation, const Playbook *playbook, const Overview *overview, PlayerId id,
               Decision *decision);

/* Keeps the options in order of score, and only the best MAX_OPTIONS. The first is the choice. */
void mind_offer(const Mind *mind, const Option *option);

/*
 * Offers an option that moves him, scored from 0 to about 1. It adds his pace, from an `urgency` of 0 for a
 * stroll to 1 for a sprint, and favours what he is already doing so that he does not dither.
 */
void mind_offer_move(const Mind *mind, Option *option, double urgency);

static inline Option option_of(Rule rule, PlayerId other, Vec2 target, double score)
{
    return (Option){.rule = rule, .other = other, .target = target, .score = (float)score};
}

static inline const PlayerState *mind_player(const Mind *mind, PlayerId id)
{
    return &mind->situation->frame->players[id];
}

static inline Role mind_role(const Mind *mind, PlayerId id)
{
    return mind->situation->roster->players[id].role;
}

static inline double mind_time_to(const Mind *mind, PlayerId id, Vec2 point)
{
    return race_time(mind_player(mind, id), &mind->playbook->duties[id], point);
}

static inline double mind_rival_time(const Mind *mind, Vec2 point)
{
    return race_best_time(mind->situation, mind->playbook, team_other(mind->team), point);
}

#endif
