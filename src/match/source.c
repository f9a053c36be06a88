#include "match/source.h"

#include <string.h>

bool overrides_set(Overrides *overrides, const char *assignment, Error *error)
{
    size_t path_length = strcspn(assignment, "=");
    size_t length = strlen(assignment);
    if (path_length == 0 || path_length == length)
        return error_set(error, "'%s' is not PATH=VALUE, as in keeper.tier=elite", assignment);
    if (length >= OVERRIDE_SIZE)
        return error_set(error, "a setting and its value may take at most %d bytes", OVERRIDE_SIZE - 1);
    int kept = 0;
    for (int i = 0; i < overrides->count; i++)
        if (strncmp(overrides->settings[i], assignment, path_length + 1) != 0)
            memmove(overrides->settings[kept++], overrides->settings[i], OVERRIDE_SIZE);
    if (kept == MAX_OVERRIDES)
        return error_set(error, "at most %d settings can be changed at once", MAX_OVERRIDES);
    memcpy(overrides->settings[kept], assignment, length + 1);
    overrides->count = kept + 1;
    return true;
}

bool source_add_file(Source *source, const char *path, Error *error)
{
    size_t length = strlen(path);
    if (source->file_count == MAX_SOURCE_FILES)
        return error_set(error, "at most %d files can be opened together", MAX_SOURCE_FILES);
    if (length >= SOURCE_PATH_SIZE)
        return error_set(error, "a path may take at most %d bytes", SOURCE_PATH_SIZE - 1);
    memcpy(source->files[source->file_count++], path, length + 1);
    return true;
}
