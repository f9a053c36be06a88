/* The names of an enum's values, as users type and read them. */
#ifndef TOUCHLINE_BASE_NAMES_H
#define TOUCHLINE_BASE_NAMES_H

#include <stddef.h>

#include "base/memory.h"

typedef struct {
    const char *const *items; /* indexed by the enum */
    int count;
} Names;

/* Initialises Names from an array of strings. */
#define NAMES_OF(array)                                                                                      \
    {                                                                                                        \
        (array), COUNT_OF(array)                                                                             \
    }

enum { NAME_NOT_FOUND = -1 };

/* The value with this name, in any letter case, or NAME_NOT_FOUND. */
int names_find(Names names, const char *name);

/* The name that `typed` is most likely a slip for, or NULL if none is close. */
const char *names_nearest(Names names, const char *typed);

/* Writes "a, b or c". */
void names_join(Names names, char *to, size_t size);

#endif
