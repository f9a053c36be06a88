/* What a player chose and why. The simulation acts on this record alone, and the viewer words the same one.
 */
#ifndef TOUCHLINE_MATCH_DECISION_H
#define TOUCHLINE_MATCH_DECISION_H

#include "base/vec.h"
#include "match/player.h"
#include "match/rule.h"

enum { MAX_FACTORS = 6, MAX_OPTIONS = 8 };

typedef struct {
    FactorKind kind;
    float value;
} Factor;

/* One thing that he could do. */
typedef struct {
    Rule rule;
    PlayerId other; /* whom he would pass to, mark or cover, or NOBODY */
    Vec2 target;
    float score;
    int factor_count;
    Factor factors[MAX_FACTORS];
} Option;

/* A rule that simply fires is a Decision with one option, whose factors are the rule's inputs. */
typedef struct {
    double time;
    PlayerId player;
    int chosen;
    int option_count;
    Option options[MAX_OPTIONS];
} Decision;

static inline const Option *decision_choice(const Decision *decision)
{
    return &decision->options[decision->chosen];
}

/* Starts a Decision in which `rule` simply fires, and returns the option so that its inputs can be added. */
Option *decision_fire(Decision *decision, double time, PlayerId player, Rule rule, Vec2 target);

static inline void option_add_factor(Option *option, FactorKind kind, double value)
{
    if (option->factor_count < MAX_FACTORS)
        option->factors[option->factor_count++] = (Factor){kind, (float)value};
}

/* The value of one of its factors, or `otherwise` if it has none of that kind. */
double option_factor(const Option *option, FactorKind kind, double otherwise);

#endif
