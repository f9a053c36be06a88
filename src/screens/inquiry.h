/* Why it went in: the cause of a goal, what the shooter's levers were worth, and the tiers side by side. */
#ifndef TOUCHLINE_SCREENS_INQUIRY_H
#define TOUCHLINE_SCREENS_INQUIRY_H

#include "screens/screen.h"
#include "view/moment.h"

/* For the latest shot struck by this moment. */
bool inquiry_open(Shell *shell, const Moment *moment, Error *error);

#endif
