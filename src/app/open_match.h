/* Opens a real match's tracking files. Until a screen has the terminal, it shows progress and warnings. */
#ifndef TOUCHLINE_APP_OPEN_MATCH_H
#define TOUCHLINE_APP_OPEN_MATCH_H

#include "files/conf/problems.h"
#include "match/feed.h"
#include "match/source.h"

Feed *open_match(const Source *source, Keeping keeping, Problems *problems);

#endif
