/* Both teams' totals, side by side, at the frame on show. */
#ifndef TOUCHLINE_SCREENS_STATISTICS_H
#define TOUCHLINE_SCREENS_STATISTICS_H

#include "screens/reel.h"

void statistics_open(Reel *reel);

#endif
