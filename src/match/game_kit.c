#include "match/game_kit.h"

static const char *const names[LEVEL_COUNT] = {"rookie", "pro", "elite"};
const Names level_names = NAMES_OF(names);
