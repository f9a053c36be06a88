#include "base/error.h"

#include <stdarg.h>

bool error_set(Error *error, const char *format, ...)
{
    /* Formatted aside, so that the old message may be one of the arguments. */
    char message[ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(message, sizeof message, format, arguments);
    va_end(arguments);
    text_copy(error->message, sizeof error->message, message);
    return false;
}

bool error_at(Error *error, const char *file, int line, const char *format, ...)
{
    char message[ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(message, sizeof message, format, arguments);
    va_end(arguments);
    if (line > 0)
        return error_set(error, "%s:%d: %s", file, line, message);
    return error_set(error, "%s: %s", file, message);
}
