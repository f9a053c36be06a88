#include "app/open_match.h"

#include "app/paths.h"
#include "app/progress.h"
#include "files/import/import.h"
#include "term/terminal.h"

typedef struct {
    Meter meter;
    Progress progress;
} Bar;

static void show_progress(Meter *meter, double share)
{
    progress_update(&((Bar *)meter)->progress, share);
}

Feed *open_match(const Source *source, Keeping keeping, Problems *problems)
{
    bool may_print = !terminal_is_open();
    Bar bar = {{show_progress}, progress_start("Loading", true)};
    ImportRequest request = {source, paths_data(), keeping, may_print ? &bar.meter : NULL};
    Error error;
    Timeline *timeline = import_match(&request, &error);
    progress_clear(&bar.progress);
    if (!timeline) {
        problems_add(problems, &error);
        return NULL;
    }
    return feed_of(timeline);
}
