#include "match/keeper_profile.h"

static const char *const stances[] = {"classic", "bisector", "best"};
const Names stance_names = NAMES_OF(stances);
