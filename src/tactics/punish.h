/* The shot that shows what is wrong with a keeper's position. */
#ifndef TOUCHLINE_TACTICS_PUNISH_H
#define TOUCHLINE_TACTICS_PUNISH_H

#include "match/scenario.h"
#include "tactics/threat.h"

typedef struct {
    Way way;
    ShotSetup shot; /* for WAY_ROUND, the finish from beyond him */
    /* What becomes of it, hit exactly and read perfectly, against the keeper and against one at the best
     * spot. */
    Outcome outcome, best_outcome;
    double chance, best_chance; /* of a goal, over all his misreads */
} Punishment;

/*
 * Prefers a shot that scores, then one that the best spot would save, then one that forgives the shooter.
 * If nothing beats him, it is the most testing shot. False if no shot gets to the goal without bouncing.
 */
bool punish_find(const ThreatModel *model, GoalPoint keeper, GoalPoint best, Punishment *punishment);

/* Turns a scenario, which keeps its title and seed, into a set piece that plays it with no scatter or
 * misread. */
void punish_scenario(const ThreatModel *model, const Punishment *punishment, GoalPoint keeper,
                     Scenario *scenario);

#endif
