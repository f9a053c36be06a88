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
};

const EventInfo *event_info(EventKind kind)
{
    return &events[kind];
}
