#include "study/expectation.h"

bool expectation_met(const Expectation *expect, const Timeline *timeline, Error *error)
{
    ShotTally shots = timeline_tally_shots(timeline, INFINITY);
    Outcome outcome = shots.count > 0 ? shots.first : OUTCOME_PENDING;
    if (expect->has_outcome && outcome == OUTCOME_PENDING)
        return error_set(error, "expected the outcome %s, but no shot was settled",
                         outcome_names.items[expect->outcome]);
    if (expect->has_outcome && outcome != expect->outcome)
        return error_set(error, "expected the outcome %s, but it was %s",
                         outcome_names.items[expect->outcome], outcome_names.items[outcome]);
    for (Team team = TEAM_RED; team <= TEAM_BLUE; team++)
        if (expect->has_goals[team] && expect->goals[team] != timeline->latest.tally[team].goals)
            return error_set(error, "expected %s to score %d, but it was %d", team_label(team),
                             expect->goals[team], timeline->latest.tally[team].goals);
    return true;
}
