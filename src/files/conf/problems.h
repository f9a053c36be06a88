/* Everything found wrong with one file, in order of line. */
#ifndef TOUCHLINE_FILES_CONF_PROBLEMS_H
#define TOUCHLINE_FILES_CONF_PROBLEMS_H

#include "base/error.h"
#include "files/conf/node.h"

enum { MAX_PROBLEMS = 25 };

typedef struct {
    int line;
    Error error;
} Problem;

/* Empty when zeroed. */
typedef struct {
    int found; /* may be more than were kept */
    int count;
    Problem items[MAX_PROBLEMS];
} Problems;

/* Both return false. The first takes an Error that already names its place. */
bool problems_add(Problems *problems, const Error *error);
bool problems_add_at(Problems *problems, Origin origin, const char *message);

/* True if there are none. Otherwise `error` is the first, and says how many follow. */
bool problems_none(const Problems *problems, Error *error);

#endif
