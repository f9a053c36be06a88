/* The folders that hold a user's own state. */
#ifndef TOUCHLINE_FILES_FOLDER_H
#define TOUCHLINE_FILES_FOLDER_H

#include <stdbool.h>

/* Makes a folder and any that are missing above it, private to the user. False with errno set. */
bool folder_make(const char *path);

#endif
