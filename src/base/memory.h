/* Allocation that does not return on failure, and growable arrays. */
#ifndef TOUCHLINE_BASE_MEMORY_H
#define TOUCHLINE_BASE_MEMORY_H

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Zeroed memory for one or `count` objects. Release it with free(). */
#define NEW(Type) ((Type *)memory_zeroed(1, sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type *)memory_zeroed((size_t)(count), sizeof(Type)))

/* A growable array, empty when zeroed. Release `items` with free(). */
#define LIST_OF(Type)                                                                                        \
    struct {                                                                                                 \
        Type *items;                                                                                         \
        int count;                                                                                           \
        int capacity;                                                                                        \
    } /* NOLINT(bugprone-macro-parentheses): a type cannot be bracketed */

/* Makes room for `extra` more items. */
#define LIST_RESERVE(list, extra)                                                                            \
    ((list).items =                                                                                          \
         memory_reserve((list).items, &(list).capacity, (list).count + (extra), sizeof(*(list).items)))

/* The item must not point into the list, which may move. */
#define LIST_APPEND(list, ...)                                                                               \
    (LIST_RESERVE(list, 1), (list).items[(list).count] = (__VA_ARGS__), (void)(list).count++)

/* Sets what runs when memory is exhausted. It must end the process; without one, the process aborts. */
void memory_on_exhaustion(void (*handler)(void));

__attribute__((returns_nonnull)) void *memory_zeroed(size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_reserve(void *items, int *capacity, int needed, size_t size);

#endif
