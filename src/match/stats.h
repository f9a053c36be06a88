/* One team's totals so far, from what a Timeline holds. They need only KEEP_SUMMARY. */
#ifndef TOUCHLINE_MATCH_STATS_H
#define TOUCHLINE_MATCH_STATS_H

#include "match/timeline.h"

typedef struct {
    int goals;
    int shots;
    int on_target; /* scored or saved */
    int saves;     /* by this team's keeper */
    int touches;
    int passes, passes_completed; /* classic players only knock the ball on, so they make none */
    double possession;            /* its share of the time, or NAN if nobody has had the ball */
    double distance;              /* covered by its outfield players together, m */
} TeamStats;

TeamStats team_stats(const Timeline *timeline, Team team);

#endif
