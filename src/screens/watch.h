/* The viewer's screen: a Reel on something opened, which it can run again with changes. */
#ifndef TOUCHLINE_SCREENS_WATCH_H
#define TOUCHLINE_SCREENS_WATCH_H

#include "screens/screen.h"

bool watch_open(Shell *shell, const Source *source, bool playing, Error *error);

#endif
