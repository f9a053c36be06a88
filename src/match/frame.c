#include "match/frame.h"

static const char *const phases[] = {"play",   "stopped",   "kick-off",  "throw-in",
                                     "corner", "goal-kick", "free-kick", "penalty"};
const Names phase_names = NAMES_OF(phases);
