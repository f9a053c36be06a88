/* Exporting what the viewer shows, with its camera, overlays and selected player. */
#include <string.h>

#include "screens/watching.h"

/* With no range given, an animation of anything longer than the first is cut to the second each way, s. */
static const double LONGEST_WHOLE = 120, EACH_WAY = 15;

/* Cuts the last word off `line`. NULL if it has only one. */
static const char *cut_word(char *line)
{
    char *space = strrchr(line, ' ');
    if (!space)
        return NULL;
    for (size_t end = (size_t)(space - line) + 1; end > 0 && line[end - 1] == ' '; end--)
        line[end - 1] = '\0';
    return space + 1;
}

static void choose_frames(Excerpt *excerpt, Feed *feed)
{
    const Timeline *timeline = feed->timeline;
    int frame = excerpt->state.frame;
    double interval = timeline->header.frame_interval;
    excerpt->first = excerpt->last = frame;
    if (export_is_still(excerpt->kind))
        return;
    int reach = (int)ceil(EACH_WAY / interval), whole = (int)ceil(LONGEST_WHOLE / interval) + 1;
    if (excerpt->kind == EXPORT_CSV)
        feed_finish(feed);
    feed_fill(feed, int_max(frame + reach, whole) + 1);
    bool all = excerpt->kind == EXPORT_CSV || timeline->frame_count <= whole;
    excerpt->first = all ? 0 : int_max(0, frame - reach);
    excerpt->last = all ? timeline->frame_count - 1 : int_min(frame + reach, timeline->frame_count - 1);
}

/* A file's name may hold spaces, so a range is looked for only if the line does not end as a name does. */
static bool read_request(Watch *watch, const char *argument, Excerpt *excerpt, char path[SOURCE_PATH_SIZE],
                         Error *error)
{
    Moment moment;
    reel_moment(&watch->reel, &moment);
    *excerpt =
        (Excerpt){.timeline = moment.timeline, .original = moment.original, .state = watch->reel.state};
    text_copy(path, SOURCE_PATH_SIZE, argument);
    if (export_kind_of(path, &excerpt->kind, error)) {
        choose_frames(excerpt, watch->reel.feed);
        return true;
    }
    const char *to = cut_word(path), *from = cut_word(path);
    if (!from || !export_kind_of(path, &excerpt->kind, error))
        return error_set(error, "Give a name that ends in .html, .svg, .cast, .csv or .txt, and perhaps a "
                                "range: goal.html 1:05 1:20");
    return excerpt_find_range(excerpt, watch->reel.feed, from, to, error);
}

static void save(Screen *screen, const char *argument)
{
    Host *host = shell_host(screen->shell);
    Excerpt excerpt;
    char path[SOURCE_PATH_SIZE];
    Error error;
    bool understood = read_request((Watch *)screen, argument, &excerpt, path, &error);
    excerpt.theme = excerpt.kind == EXPORT_SVG ? NULL : shell_theme(screen->shell);
    if (understood && host->save_export(host, &excerpt, path, &error))
        shell_say(screen->shell, TONE_GOOD, "Exported %s: %s.", path, excerpt_extent(&excerpt).text);
    else
        shell_say(screen->shell, TONE_BAD, "%s", error.message);
}

bool watch_export(Watch *watch, const char *argument, Error *error)
{
    Shell *shell = watch->screen.shell;
    Host *host = shell_host(shell);
    Excerpt excerpt;
    char path[SOURCE_PATH_SIZE];
    if (!read_request(watch, argument, &excerpt, path, error))
        return false;
    if (host->file_exists(host, path))
        shell_confirm(shell, save, argument, "%s is already there. Replace it?", path);
    else
        save(&watch->screen, argument);
    return true;
}
