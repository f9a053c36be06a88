/* The vocabulary of decisions: what a player can intend, and the named numbers that he goes by. */
#ifndef TOUCHLINE_MATCH_RULE_H
#define TOUCHLINE_MATCH_RULE_H

typedef enum {
    RULE_NONE, /* intent unknown, as in a real match */
    RULE_HOME,
    RULE_BLOCK,
    RULE_CHASE,
    RULE_HOLD,
    RULE_SHOOT,
    RULE_WALL,
    RULE_CENTRE,
    RULE_FAR_POST,
    RULE_SHADE,
    RULE_BISECTOR,
    RULE_BEST,
    RULE_PLACED,
    RULE_PERCEIVE,
    RULE_DIVE,
    RULE_CONTEST,
    RULE_LINK,
    RULE_LINE_UP,
    RULE_DISTRIBUTE,
    RULE_COUNT
} Rule;

typedef enum {
    FACTOR_BALL_ACROSS,
    FACTOR_BALL_DEPTH,
    FACTOR_ZONE_EDGE,
    FACTOR_BALL_DISTANCE,
    FACTOR_LINE_SHARE,
    FACTOR_REACTION,
    FACTOR_AVAILABLE,
    FACTOR_PREDICTED,
    FACTOR_MAX_MOVE,
    FACTOR_KICK_SPEED,
    FACTOR_COUNT
} FactorKind;

typedef enum {
    UNIT_NONE,
    UNIT_METRES,
    UNIT_SECONDS,
    UNIT_SPEED,
    UNIT_DEGREES,
    UNIT_CHANCE,
    UNIT_COUNT_OF
} Unit;

typedef struct {
    const char *name;  /* in JSON, recordings and the prompt; never changes */
    const char *words; /* for a coach: the situation, then what he does about it */
} RuleInfo;

typedef struct {
    const char *name;
    const char *words; /* a short label for the value */
    Unit unit;
} FactorInfo;

const RuleInfo *rule_info(Rule rule);
const FactorInfo *factor_info(FactorKind kind);

#endif
