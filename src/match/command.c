#include "match/command.h"

typedef struct {
    CommandKind kind;
    double ease; /* the share of his top speed that he holds back */
    double arrival_speed;
} Manner;

/* A rule with no row goes to its target at top speed and stops there. */
static const Manner manners[RULE_COUNT] = {
    [RULE_CHASE] = {COMMAND_MOVE, 0, 4},
    [RULE_CONTEST] = {COMMAND_MOVE, 0, 4},
    [RULE_SHOOT] = {COMMAND_SHOOT, 0, 0},
    [RULE_DISTRIBUTE] = {COMMAND_PASS, 0, 0},
};

Command command_of(const Decision *decision)
{
    const Option *option = decision_choice(decision);
    const Manner *manner = &manners[option->rule];
    return (Command){.time = decision->time,
                     .player = decision->player,
                     .kind = manner->kind,
                     .target = option->target,
                     .pace = 1 - manner->ease,
                     .arrival_speed = manner->arrival_speed,
                     .other = option->other};
}
