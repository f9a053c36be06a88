#include "match/stats.h"

TeamStats team_stats(const Timeline *timeline, Team team)
{
    const Tally *tally = &timeline->latest.tally[team];
    double held = tally->possession + timeline->latest.tally[team_other(team)].possession;
    TeamStats stats = {.goals = tally->goals,
                       .touches = timeline->event_counts[team][EVENT_TOUCH],
                       .possession = held > 0 ? tally->possession / held : NAN,
                       .distance = tally->distance};
    for (ShotId id = 0; id < timeline->shots.count; id++) {
        const Shot *shot = &timeline->shots.items[id];
        bool saved = shot->outcome == OUTCOME_CATCH || shot->outcome == OUTCOME_PUNCH;
        stats.shots += shot->team == team;
        stats.on_target += shot->team == team && (saved || shot->outcome == OUTCOME_GOAL);
        stats.saves += shot->team == team_other(team) && saved;
    }
    return stats;
}
