/* Saving an export, for the command and for the viewer. */
#ifndef TOUCHLINE_APP_SAVE_EXPORT_H
#define TOUCHLINE_APP_SAVE_EXPORT_H

#include "export/excerpt.h"

/* Whole or not at all. With no theme, an SVG gets the one for printing and the others the default. */
bool save_export(const Excerpt *excerpt, const char *path, Error *error);

#endif
