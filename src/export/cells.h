/* Text in a CSV cell. */
#ifndef TOUCHLINE_EXPORT_CELLS_H
#define TOUCHLINE_EXPORT_CELLS_H

#include <stdio.h>

/* Quotes it if need be, and puts an apostrophe before anything that a spreadsheet would take for a formula.
 */
void cells_write_text(FILE *file, const char *text);

#endif
