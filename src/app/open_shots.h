/* Opening a file of real shots. In each Source here, every file is a path. */
#ifndef TOUCHLINE_APP_OPEN_SHOTS_H
#define TOUCHLINE_APP_OPEN_SHOTS_H

#include "files/conf/problems.h"
#include "match/feed.h"
#include "match/shot_sheet.h"
#include "match/source.h"

#define KIND_EVENTS "statsbomb"

/* Fills an empty sheet, which stays empty on failure. */
bool open_shots(const Source *source, ShotSheet *sheet, ReviewSetup *setup, Error *error);

/* Every freeze frame, or with the setting `shot`, the replay of one. */
Feed *open_shots_feed(const Source *source, Keeping keeping, Problems *problems);

#endif
