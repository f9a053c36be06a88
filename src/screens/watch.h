/* The viewer's screen: a Reel on something opened, which it can run again with changes. */
#ifndef TOUCHLINE_SCREENS_WATCH_H
#define TOUCHLINE_SCREENS_WATCH_H

#include "screens/reel.h"

bool watch_open(Shell *shell, const Source *source, bool playing, Error *error);

/* The viewer on a Feed that another screen has made, which it takes over. The Reel lasts while it is open. */
Reel *watch_open_feed(Shell *shell, Feed *feed);

#endif
