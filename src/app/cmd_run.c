#include "app/json_out.h"
#include "app/open.h"
#include "app/progress.h"
#include "app/report_run.h"
#include "app/run_trials.h"
#include "study/expectation.h"

#define MANY_SEEDS (OPTION_BIT(OPTION_TRIALS) | OPTION_BIT(OPTION_SWEEP))

/* The clock is read once in this many frames. */
enum { PROGRESS_FRAMES = 256 };

static bool check_usage(const Options *options, Error *error)
{
    return options_exclude(options, OPTION_CSV, OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_FRAMES), error) &&
           options_exclude(options, OPTION_FRAMES, MANY_SEEDS, error) &&
           options_exclude(options, OPTION_RECORD, MANY_SEEDS, error);
}

/* Frames are passed on as they come, so memory does not grow with the duration. */
static void play_out(const Options *options, Feed *feed)
{
    const Timeline *timeline = feed->timeline;
    Progress progress = progress_start("frames", options->ascii);
    do {
        if (options->frames)
            json_print_line(
                json_of_frame(&timeline->latest, timeline->frame_count - 1, &timeline->header.roster));
        else if (timeline->frame_count % PROGRESS_FRAMES == 0 && timeline->header.expected_frames > 0)
            progress_update(&progress,
                            lesser(1, (double)timeline->frame_count / timeline->header.expected_frames));
    } while (!(options->frames && ferror(stdout)) && feed_advance(feed));
    progress_clear(&progress);
}

static void print_report(const Options *options, const Timeline *timeline)
{
    Printer printer = printer_for_stdout(options->ascii);
    if (options->frames)
        return;
    if (options->json)
        json_print(json_of_run(timeline));
    else if (options->csv)
        report_shots_csv(timeline);
    else
        report_run(&printer, timeline);
}

static ExitStatus run_once(const Options *options, const Source *source)
{
    Scenario scenario;
    Error error;
    Feed *feed = open_simulation(source, KEEP_SUMMARY, &scenario, &error);
    if (!feed)
        return status_failed(&error);
    play_out(options, feed);
    print_report(options, feed->timeline);
    /* A changed scenario is no longer the one that the expectation was written for. */
    bool met = options->given & OPTIONS_SCENARIO || !feed->finished ||
               expectation_met(&scenario.expect, feed->timeline, &error) ||
               error_at(&error, source->files[0], 0, "%s", error.message);
    feed_free(feed);
    return met ? STATUS_OK : status_failed(&error);
}

ExitStatus cmd_run(const Options *options)
{
    Source source;
    Error error;
    if (!check_usage(options, &error) || !options_source(options, &source, &error))
        return status_usage(&error);
    return options->given & MANY_SEEDS ? run_trials(options, &source) : run_once(options, &source);
}
