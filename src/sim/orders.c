#include "sim/orders.h"

static void obey(Sim *sim, const Decision *decision, bool store)
{
    const Option *choice = decision_choice(decision);
    PlayerState *player = &sim->world.frame.players[decision->player];
    Agent *agent = &sim->world.agents[decision->player];
    if (store || choice->rule != player->rule || choice->other != agent->other)
        timeline_add_decision(sim->timeline, decision);
    player->rule = choice->rule;
    player->target = choice->target;
    agent->other = choice->other;
    agent->command = command_of(decision);
}

void orders_give(Sim *sim, const Decision *decision)
{
    obey(sim, decision, false);
}

void orders_override(Sim *sim, const Decision *decision, double seconds)
{
    obey(sim, decision, true);
    sim->world.agents[decision->player].insist_until = sim->world.frame.time + seconds;
}

bool orders_open(const Sim *sim, PlayerId id)
{
    const World *world = &sim->world;
    if (world->shot.keeper_busy && world->shot.plan.keeper == id)
        return false;
    return world->frame.time >= world->agents[id].insist_until;
}
