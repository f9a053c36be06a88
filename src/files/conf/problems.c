#include "files/conf/problems.h"

static bool insert(Problems *problems, int line, const Error *error)
{
    problems->found++;
    if (problems->count == MAX_PROBLEMS)
        return false;
    int at = problems->count++;
    for (; at > 0 && problems->items[at - 1].line > line; at--)
        problems->items[at] = problems->items[at - 1];
    problems->items[at] = (Problem){line, *error};
    return false;
}

bool problems_add(Problems *problems, const Error *error)
{
    return insert(problems, 0, error);
}

bool problems_add_at(Problems *problems, Origin origin, const char *message)
{
    Error error;
    if (origin.override)
        error_set(&error, "--set %s: %s", origin.file, message);
    else
        error_at(&error, origin.file, origin.line, "%s", message);
    return insert(problems, origin.line, &error);
}

bool problems_none(const Problems *problems, Error *error)
{
    if (problems->found == 0)
        return true;
    *error = problems->items[0].error;
    if (problems->found > 1)
        error_set(error, "%s (and %d more: `touchline check` lists them)", error->message,
                  problems->found - 1);
    return false;
}
