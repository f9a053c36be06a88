#include "match/command.h"

/* A rule with no row moves him. */
static const CommandKind kinds[RULE_COUNT] = {
    [RULE_PRESS] = COMMAND_TACKLE, [RULE_SMOTHER] = COMMAND_TACKLE,    [RULE_DISTRIBUTE] = COMMAND_PASS,
    [RULE_PASS] = COMMAND_PASS,    [RULE_THROUGH_BALL] = COMMAND_PASS, [RULE_LONG_BALL] = COMMAND_LOFT,
    [RULE_CROSS] = COMMAND_LOFT,   [RULE_OVER_THE_TOP] = COMMAND_LOFT, [RULE_CLEAR] = COMMAND_CLEAR,
    [RULE_SHOOT] = COMMAND_SHOOT,
};

/* Unless his option says otherwise; m/s. With no row, he stops at his target. */
static const double arrival_speeds[RULE_COUNT] = {
    [RULE_CHASE] = 4, [RULE_CONTEST] = 4, [RULE_DRIBBLE] = 4, [RULE_RUN] = 5, [RULE_SMOTHER] = 2};

Command command_of(const Decision *decision)
{
    const Option *option = decision_choice(decision);
    return (Command){.time = decision->time,
                     .player = decision->player,
                     .kind = kinds[option->rule],
                     .target = option->target,
                     .pace = option_factor(option, FACTOR_PACE, 1),
                     .arrival_speed =
                         option_factor(option, FACTOR_ARRIVAL_SPEED, arrival_speeds[option->rule]),
                     .other = option->other,
                     .height = option_factor(option, FACTOR_AIM_HEIGHT, 0),
                     .flight_time = option_factor(option, FACTOR_FLIGHT_TIME, 0)};
}
