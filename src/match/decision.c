#include "match/decision.h"

Option *decision_fire(Decision *decision, double time, PlayerId player, Rule rule, Vec2 target)
{
    decision->time = time;
    decision->player = player;
    decision->chosen = 0;
    decision->option_count = 1;
    decision->options[0] = (Option){.rule = rule, .other = NOBODY, .target = target, .score = 1};
    return &decision->options[0];
}

double option_factor(const Option *option, FactorKind kind, double otherwise)
{
    for (int i = 0; i < option->factor_count; i++)
        if (option->factors[i].kind == kind)
            return option->factors[i].value;
    return otherwise;
}
