#include "board/rehearsal.h"

#include "sim/engine.h"

static void play_through(Rehearsal *rehearsal, Sim *sim)
{
    const Timeline *timeline = sim->timeline;
    const Script *script = &sim->scenario.script;
    while (!sim->world.script.over && engine_tick(sim))
        continue;
    rehearsal->duration = sim->world.frame.time;
    rehearsal->has_shot = timeline->shots.count > 0 &&
                          timeline->shots.items[timeline->shots.count - 1].outcome != OUTCOME_PENDING;
    if (rehearsal->has_shot)
        rehearsal->shot = timeline->shots.items[timeline->shots.count - 1];
    for (int i = 0; i < script->count; i++) {
        bool played = sim->world.script.stages[i] >=
                      (deed_kicks(script->keyframes[i].action) ? KEYFRAME_KICKED : KEYFRAME_BEGUN);
        rehearsal->times[i] = played ? sim->world.script.began[i] : -1;
        rehearsal->keyframes_played += played;
    }
}

void rehearsal_hold(Rehearsal *rehearsal, const Scenario *scenario)
{
    *rehearsal = (Rehearsal){.playable = true};
    if (scenario->kind == SCENARIO_GAME && scenario->script.count == 0)
        return;
    Sim *sim = NEW(Sim);
    Timeline *timeline = timeline_new(KEEP_SUMMARY);
    Scenario limited = *scenario;
    if (scenario->kind == SCENARIO_GAME && (scenario->duration <= 0 || scenario->duration > LONGEST_SCRIPT))
        limited.duration = LONGEST_SCRIPT;
    rehearsal->playable = engine_start(sim, &limited, timeline, &rehearsal->problem);
    if (rehearsal->playable)
        play_through(rehearsal, sim);
    timeline_free(timeline);
    free(sim);
}
