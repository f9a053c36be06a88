#include "match/shot.h"

#include "match/instant.h"

static const char *const outcomes[OUTCOME_COUNT] = {"goal", "catch", "punch", "blocked", "woodwork", "miss"};
const Names outcome_names = NAMES_OF(outcomes);

static bool settled_by(const Shot *shot, double time)
{
    return shot->outcome != OUTCOME_PENDING && happened_by(shot->settled, time);
}

bool shot_was_read(const Shot *shot, double time)
{
    double read = shot->time + shot->working.reaction;
    return shot->keeper != NOBODY && shot->arrives && shot->working.available > 0 &&
           happened_by(read, time) && !settled_by(shot, read - 2 * SAME_INSTANT);
}

Stage shot_stage(const Shot *shot, double time, double instant)
{
    if (settled_by(shot, time))
        return STAGE_DONE;
    if (!shot_was_read(shot, time))
        return STAGE_PERCEIVE;
    return shot_was_read(shot, time - instant) ? STAGE_ACT : STAGE_DECIDE;
}

double shot_keeper_travel(const Shot *shot, double time)
{
    if (!shot_was_read(shot, time))
        return 0;
    const KeeperWorking *working = &shot->working;
    return working->move * clamp((time - shot->time - working->reaction) / working->available, 0, 1);
}

GoalPoint shot_keeper_at(const Shot *shot, double time)
{
    const KeeperWorking *working = &shot->working;
    double share = working->move > 0 ? shot_keeper_travel(shot, time) / working->move : 0;
    return (GoalPoint){lerp(working->start.out, working->final.out, share),
                       lerp(working->start.across, working->final.across, share)};
}
