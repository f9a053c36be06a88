#include "match/rule.h"

static const RuleInfo rules[RULE_COUNT] = {
    [RULE_NONE] = {"none", "His intent is not known."},
    [RULE_HOME] = {"home", "Play is in the other half, so he stays at home in front of his goal."},
    [RULE_BLOCK] = {"block", "Play is in his half, so he blocks the line to his goal."},
    [RULE_CHASE] = {"chase", "Play is out of his own third, so he goes after it."},
    [RULE_HOLD] = {"hold", "Play is deep in his own third, so he waits upfield, clear of his defenders."},
    [RULE_SHOOT] = {"shoot", "He shoots."},
    [RULE_WALL] = {"wall", "He stands in the wall."},
    [RULE_CENTRE] = {"centre", "The ball is central, so he stands in the middle."},
    [RULE_FAR_POST] = {"far-post", "The wall guards the near post, so he shades toward the far one."},
    [RULE_SHADE] = {"shade", "The ball is wide, so he follows it by a tenth of its offset."},
    [RULE_BISECTOR] = {"bisector", "He halves the angle between the posts, a step or two off his line."},
    [RULE_BEST] = {"best", "He stands where the model finds the least threat."},
    [RULE_PLACED] = {"placed", "He stands where the scenario puts him."},
    [RULE_PERCEIVE] = {"perceive", "The shot is struck; he stays set until he has seen it."},
    [RULE_DIVE] = {"dive", "He goes for the point where he expects the shot."},
    [RULE_CONTEST] = {"contest", "Play is in the middle third, so he goes to win it."},
    [RULE_LINK] = {"link", "Play is in an end third, so he waits at its edge for whatever comes out."},
    [RULE_LINE_UP] = {"line-up", "Play has stopped, so he takes his place for the restart."},
    [RULE_DISTRIBUTE] = {"distribute", "He has it in his hands, and looks for a team-mate."},
};

static const FactorInfo factors[FACTOR_COUNT] = {
    [FACTOR_BALL_ACROSS] = {"ball_across", "ball across", UNIT_METRES},
    [FACTOR_BALL_DEPTH] = {"ball_depth", "play from his end", UNIT_METRES},
    [FACTOR_ZONE_EDGE] = {"zone_edge", "zone edge", UNIT_METRES},
    [FACTOR_BALL_DISTANCE] = {"ball_distance", "distance to it", UNIT_METRES},
    [FACTOR_LINE_SHARE] = {"line_share", "share of the line", UNIT_NONE},
    [FACTOR_REACTION] = {"reaction", "reaction", UNIT_SECONDS},
    [FACTOR_AVAILABLE] = {"available", "time left", UNIT_SECONDS},
    [FACTOR_PREDICTED] = {"predicted", "predicted across", UNIT_METRES},
    [FACTOR_MAX_MOVE] = {"max_move", "longest dive", UNIT_METRES},
    [FACTOR_KICK_SPEED] = {"kick_speed", "speed of the kick", UNIT_SPEED},
};

const RuleInfo *rule_info(Rule rule)
{
    return &rules[rule];
}

const FactorInfo *factor_info(FactorKind kind)
{
    return &factors[kind];
}
