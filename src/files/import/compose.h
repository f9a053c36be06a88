/* From Drafts to a Timeline. */
#ifndef TOUCHLINE_FILES_IMPORT_COMPOSE_H
#define TOUCHLINE_FILES_IMPORT_COMPOSE_H

#include "files/import/draft.h"

/*
 * Several drafts are plays, shown one after another as periods. Each must have a moment. The caller gives
 * the title. NULL if time runs backward or there are too many players, which is blamed on `stream`'s file.
 */
Timeline *compose_timeline(Draft *const *drafts, int count, Keeping keeping, const Stream *stream);

#endif
