/* Where the program's own files are. */
#ifndef TOUCHLINE_APP_PATHS_H
#define TOUCHLINE_APP_PATHS_H

/* The folder of shipped data: the source tree's etc/ for a program that is run where it was built. */
const char *paths_data(void);

#endif
