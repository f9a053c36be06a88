#include "app/paths.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "install_dirs.h"

const char *paths_data(void)
{
    const char *chosen = getenv("TOUCHLINE_DATA");
    if (chosen && *chosen)
        return chosen;
    /* The build leaves a link to etc/ beside the program, and does not install it. */
    static char beside[PATH_MAX];
    char program[PATH_MAX];
    char link[PATH_MAX];
    if (!realpath("/proc/self/exe", program))
        return INSTALLED_DATA_DIR;
    text_format(link, sizeof link, "%s/touchline-data", dirname(program));
    return realpath(link, beside) ? beside : INSTALLED_DATA_DIR;
}
