#include "match/event.h"

static const EventInfo events[EVENT_KIND_COUNT] = {
    [EVENT_SHOT] = {"shot", "shoots", WEIGHT_CHANCE},
    [EVENT_READ] = {"read", "reads the shot", WEIGHT_NOTABLE},
    [EVENT_CATCH] = {"catch", "catches it", WEIGHT_CHANCE},
    [EVENT_PUNCH] = {"punch", "punches it away", WEIGHT_CHANCE},
    [EVENT_BLOCK] = {"block", "blocks it", WEIGHT_NOTABLE},
    [EVENT_WOODWORK] = {"woodwork", "hits the frame", WEIGHT_CHANCE},
    [EVENT_MISS] = {"miss", "misses", WEIGHT_NOTABLE},
    [EVENT_GOAL] = {"goal", "scores", WEIGHT_GOAL},
    [EVENT_TOUCH] = {"touch", "knocks it on", WEIGHT_MINOR},
    [EVENT_OUT] = {"out", "puts it out of play", WEIGHT_MINOR},
    [EVENT_KICK_OFF] = {"kick-off", "restarts from the centre", WEIGHT_NOTABLE},
    [EVENT_GATHER] = {"gather", "gathers it", WEIGHT_MINOR},
    [EVENT_THROW_IN] = {"throw-in", "has a throw-in", WEIGHT_MINOR},
    [EVENT_CORNER] = {"corner", "has a corner", WEIGHT_NOTABLE},
    [EVENT_GOAL_KICK] = {"goal-kick", "has a goal kick", WEIGHT_MINOR},
    [EVENT_FREE_KICK] = {"free-kick", "has a free kick", WEIGHT_MINOR},
    [EVENT_PENALTY] = {"penalty", "has a penalty", WEIGHT_CHANCE},
    [EVENT_OFFSIDE] = {"offside", "is offside", WEIGHT_NOTABLE},
    [EVENT_FOUL] = {"foul", "commits a foul", WEIGHT_NOTABLE},
    [EVENT_PERIOD] = {"period", "starts a new period", WEIGHT_NOTABLE},
    [EVENT_SUBSTITUTION] = {"substitution", "is substituted", WEIGHT_MINOR},
    [EVENT_PASS] = {"pass", "passes", WEIGHT_MINOR},
    [EVENT_RECEIVE] = {"receive", "receives it", WEIGHT_MINOR},
    [EVENT_INTERCEPT] = {"intercept", "cuts out the pass", WEIGHT_MINOR},
    [EVENT_TACKLE] = {"tackle", "wins a tackle", WEIGHT_MINOR},
    [EVENT_CLEARANCE] = {"clearance", "clears it", WEIGHT_MINOR},
    [EVENT_HEADER] = {"header", "heads it", WEIGHT_MINOR},
};

const EventInfo *event_info(EventKind kind)
{
    return &events[kind];
}
