#include "sim/simulation.h"

#include "sim/engine.h"

typedef struct {
    Feed feed;
    Sim sim;
} SimulationFeed;

static bool advance(Feed *feed)
{
    return engine_tick(&((SimulationFeed *)feed)->sim);
}

static void release(Feed *feed)
{
    free(feed);
}

Feed *simulation_start(const Scenario *scenario, Keeping keeping, Error *error)
{
    static const FeedType type = {.advance = advance, .release = release};
    SimulationFeed *simulation = NEW(SimulationFeed);
    simulation->feed = (Feed){.type = &type, .timeline = timeline_new(keeping)};
    if (engine_start(&simulation->sim, scenario, simulation->feed.timeline, error))
        return &simulation->feed;
    feed_free(&simulation->feed);
    return NULL;
}
