/* A class's answers as CSV: a row for each pupil and question. */
#ifndef TOUCHLINE_APP_CLASS_RESULTS_H
#define TOUCHLINE_APP_CLASS_RESULTS_H

#include "screens/classroom.h"

/* Whole or not at all. */
bool class_results_save(Classroom *classroom, const char *path, Error *error);

#endif
