#include "app/local_host.h"

#include <unistd.h>

#include <string.h>
#include <sys/random.h>
#include <time.h>

#include "app/open.h"
#include "app/open_lesson.h"
#include "app/open_shots.h"
#include "app/paths.h"
#include "app/save_export.h"
#include "files/conf/board_file.h"
#include "files/conf/keeper_file.h"
#include "files/conf/kit_file.h"
#include "files/conf/pitch_file.h"
#include "files/conf/shelf.h"
#include "files/record/recording.h"
#include "play/score.h"

static Feed *open_feed(Host *host, const Source *source, Error *error)
{
    (void)host;
    return open_source(source, KEEP_EVERYTHING, error);
}

static void watch(Host *host, const Source *source)
{
    Reloader *reloader = &((LocalHost *)host)->reloader;
    file_watch_clear(&reloader->files);
    for (int i = 0; source && i < source->file_count; i++) {
        char path[SOURCE_PATH_SIZE];
        Error error;
        /* A file that is missing for now may yet be saved again. */
        file_watch_add(&reloader->files,
                       open_resolve(source->files[i], path, &error) ? path : source->files[i]);
    }
    reloader->channel.descriptor = reloader->files.descriptor;
}

static bool holds_shots(Host *host, const Source *source)
{
    (void)host;
    Error ignored;
    const char *kind = open_kind(source, &ignored);
    return kind && strcmp(kind, KIND_EVENTS) == 0;
}

static bool load_shots(Host *host, const Source *source, ShotSheet *sheet, ReviewSetup *setup, Error *error)
{
    (void)host;
    return open_shots(source, sheet, setup, error);
}

static bool list_scenarios(Host *host, Catalogue *catalogue, Error *error)
{
    (void)host;
    return open_catalogue(catalogue, error);
}

static bool list_lessons(Host *host, Syllabus *syllabus, Error *error)
{
    (void)host;
    return open_syllabus(syllabus, error);
}

static bool load_lesson(Host *host, const char *name, const Overrides *overrides, Lesson *lesson,
                        Error *error)
{
    (void)host;
    return open_lesson(name, overrides, lesson, error);
}

static bool load_theme(Host *host, const char *name, Theme *theme, Error *error)
{
    (void)host;
    return open_theme(name, theme, error);
}

static bool save_recording(Host *host, const Timeline *timeline, const char *path, Error *error)
{
    (void)host;
    return recording_save(timeline, path, error);
}

static bool save_scenario(Host *host, const Scenario *scenario, const char *path, Error *error)
{
    (void)host;
    return scenario_save(scenario, path, paths_data(), error);
}

static bool blank_scenario(Host *host, const Pitch *pitch, Scenario *scenario, Error *error)
{
    (void)host;
    return scenario_blank(scenario, pitch, paths_data(), error);
}

static bool amend_scenario(Host *host, Scenario *scenario, const char *assignment, Error *error)
{
    (void)host;
    return scenario_amend(scenario, assignment, paths_data(), error);
}

static bool export_file(Host *host, const Excerpt *excerpt, const char *path, Error *error)
{
    (void)host;
    return save_export(excerpt, path, error);
}

static bool file_exists(Host *host, const char *path)
{
    (void)host;
    return access(path, F_OK) == 0;
}

static bool load_keeper(Host *host, const char *tier, KeeperProfile *profile, Error *error)
{
    (void)host;
    return keeper_profile_load(paths_data(), tier, profile, error);
}

static bool load_kit(Host *host, const char *name, GameKit *kit, Error *error)
{
    (void)host;
    return kit_load(paths_data(), name, kit, error);
}

static int today(Host *host)
{
    (void)host;
    return (int)(time(NULL) / SECONDS_A_DAY);
}

static uint32_t draw_seed(Host *host)
{
    (void)host;
    uint32_t seed = 0;
    return getentropy(&seed, sizeof seed) == 0 ? seed : (uint32_t)time(NULL);
}

static const char *login_name(void)
{
    const char *name = getenv("USER");
    return name && *name ? name : "player";
}

static bool has_comments(Host *host, const char *path)
{
    (void)host;
    return file_has_comments(path);
}

static bool save_draft(Host *host, const char *path, const Scenario *scenario, Error *error)
{
    return draft_save(((LocalHost *)host)->store.folder, paths_data(), path, scenario, error);
}

static bool load_draft(Host *host, const char *path, Scenario *scenario)
{
    return draft_load(((LocalHost *)host)->store.folder, paths_data(), path, scenario);
}

static bool list_shelf(Host *host, const char *folder, Catalogue *names, Error *error)
{
    (void)host;
    Shelf shelf;
    if (!shelf_open(&shelf, paths_data(), folder, error))
        return false;
    for (int i = 0; i < shelf.count; i++) {
        CatalogueEntry entry = {0};
        text_copy(entry.name, sizeof entry.name, shelf.names[i]);
        LIST_APPEND(*names, entry);
    }
    return true;
}

static bool load_pitch(Host *host, const char *name, Pitch *pitch, Error *error)
{
    (void)host;
    return pitch_load(paths_data(), name, pitch, error);
}

static bool reload_if_changed(Channel *channel, short happened, Shell *shell)
{
    (void)happened;
    if (!file_watch_changed(&((Reloader *)channel)->files))
        return false;
    shell_files_changed(shell);
    return true;
}

void local_host_init(LocalHost *local)
{
    *local = (LocalHost){
        .host = {.progress = &local->store.progress,
                 .open = open_feed,
                 .watch = watch,
                 .holds_shots = holds_shots,
                 .load_shots = load_shots,
                 .list_scenarios = list_scenarios,
                 .list_lessons = list_lessons,
                 .load_lesson = load_lesson,
                 .load_theme = load_theme,
                 .load_keeper = load_keeper,
                 .blank_scenario = blank_scenario,
                 .amend_scenario = amend_scenario,
                 .load_kit = load_kit,
                 .today = today,
                 .draw_seed = draw_seed,
                 .user = login_name(),
                 .save_recording = save_recording,
                 .save_scenario = save_scenario,
                 .save_export = export_file,
                 .has_comments = has_comments,
                 .save_draft = save_draft,
                 .load_draft = load_draft,
                 .list_shelf = list_shelf,
                 .load_pitch = load_pitch,
                 .file_exists = file_exists},
        .reloader = {{.descriptor = -1, .events = POLLIN, .attend = reload_if_changed}, FILE_WATCH_EMPTY},
    };
    progress_store_init(&local->store, paths_state());
}

void local_host_release(LocalHost *local)
{
    file_watch_release(&local->reloader.files);
}
