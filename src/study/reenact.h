/* Real shots as Timelines, for the viewer and the exports. */
#ifndef TOUCHLINE_STUDY_REENACT_H
#define TOUCHLINE_STUDY_REENACT_H

#include "match/feed.h"
#include "tactics/assessment.h"

/* One frame for each shot: its freeze frame, with the first team attacking the right goal throughout. */
Timeline *reenact_match(const ShotSheet *sheet, const Pitch *pitch);

/*
 * The model's keeper, starting from `keeper`, against the shot as it was aimed, while everyone else stands as
 * in the freeze frame. NULL, with the reason, for a shot that cannot be flown.
 */
Feed *reenact_shot(const ShotSheet *sheet, const RealShot *shot, const ReviewSetup *setup,
                   const Assessment *assessment, GoalPoint keeper, Error *error);

#endif
