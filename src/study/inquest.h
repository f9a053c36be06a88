/* Why a shot went in, and what would have changed it: the same shot again, with one thing different. */
#ifndef TOUCHLINE_STUDY_INQUEST_H
#define TOUCHLINE_STUDY_INQUEST_H

#include "match/inquest.h"

/* For a goal, from a set piece or a game. It takes some milliseconds, to find the best spot. */
Inquest inquest_hold(const Pitch *pitch, const Shot *shot);

/* False for a shot that was not on target, or had no keeper. */
bool inquest_levers(const Pitch *pitch, const Shot *shot, Lever levers[LEVER_COUNT]);

/* The same shot against another keeper, who starts at the same place and has the same luck in reading it. */
Shot inquest_substitute(const Pitch *pitch, const Shot *shot, const KeeperProfile *profile);

#endif
