#include "match/keeper_profile.h"

static const char *const stances[] = {"classic", "bisector", "best"};
const Names stance_names = NAMES_OF(stances);

static const char *const guesses[] = {"none", "left", "right", "random"};
const Names guess_names = NAMES_OF(guesses);
