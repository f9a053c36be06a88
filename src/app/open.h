/* From what a user named to a Feed. A file's kind is told from its content. */
#ifndef TOUCHLINE_APP_OPEN_H
#define TOUCHLINE_APP_OPEN_H

#include "match/feed.h"
#include "match/source.h"
#include "match/theme.h"

/* The file that `name` means: itself if it exists, and otherwise the shipped scenario of that name. */
bool open_resolve(const char *name, char path[SOURCE_PATH_SIZE], Error *error);

/* A Feed for the source, or NULL with the reason. */
Feed *open_source(const Source *source, Keeping keeping, Error *error);

/* Appends the shipped scenarios, grouped by topic, in the order to teach them. */
bool open_catalogue(Catalogue *catalogue, Error *error);

/* A shipped theme, or the user's own file if `name` holds a '/' or ends in ".cfg". NULL is the default. */
bool open_theme(const char *name, Theme *theme, Error *error);

#endif
