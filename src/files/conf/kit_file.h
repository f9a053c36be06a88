/* The games' data: a scenario in etc/games, and the keeper of each level. */
#ifndef TOUCHLINE_FILES_CONF_KIT_FILE_H
#define TOUCHLINE_FILES_CONF_KIT_FILE_H

#include "base/error.h"
#include "match/game_kit.h"

bool kit_load(const char *data, const char *name, GameKit *kit, Error *error);

#endif
