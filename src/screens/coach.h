/* Coach mode: move the keeper, the ball or the wall, and see what the model makes of it. */
#ifndef TOUCHLINE_SCREENS_COACH_H
#define TOUCHLINE_SCREENS_COACH_H

#include "screens/screen.h"
#include "view/coaching.h"

void coach_open(Shell *shell, const Position *position);

#endif
