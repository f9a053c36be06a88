/* The help screen: the action table, for the groups of the screen beneath it. */
#ifndef TOUCHLINE_SCREENS_HELP_H
#define TOUCHLINE_SCREENS_HELP_H

#include "screens/screen.h"

Screen *help_new(GroupSet groups);

bool help_is(const Screen *screen);

#endif
