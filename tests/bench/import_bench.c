/* Loading real matches, as far as the viewer's first frame. */
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "bench/bench.h"
#include "bench/program.h"

enum { MATCH_FRAMES = 145000, SQUAD = 14, ON_PITCH = 11 };

static Cost load(const char *path, bool needs_progress_bar)
{
    double start = bench_wall_time();
    Program viewer = program_start(ARGUMENTS(path), 80, 24);
    if (needs_progress_bar)
        program_await(&viewer, "Loading");
    program_await(&viewer, "quit");
    Cost cost = {bench_wall_time() - start, program_cpu_time(&viewer), program_peak_memory(&viewer)};
    program_end(&viewer);
    return cost;
}

BENCH(import_robocup)
{
    Cost cost = load(bench_reference_path("robocup/match-v6.rcg.gz"), false);
    bench_at_most("a gzipped match of 6,679 frames, CPU time", cost.cpu_time, 0.3, "s");
}

/* Wandering at a run, with a few centimetres of the jitter that makes real tracking hard to compress. */
static void write_position(FILE *file, int frame, int body)
{
    for (int axis = 0; axis < 2; axis++) {
        double jitter = 0.0003 * sin(1e3 * frame * (body + axis + 1.3));
        fprintf(file, ",0.%05d", (int)(1e5 * (0.5 + 0.4 * sin(frame * 0.004 * (1 + axis) + body) + jitter)));
    }
}

static const char *write_team(const char *side, int first_shirt, int frames)
{
    const char *path = bench_scratch_path(side);
    FILE *file = fopen(path, "w");
    if (!file)
        bench_fail("cannot write %s", path);
    fprintf(file, ",,,%s\n\nPeriod,Frame,Time [s]", side);
    for (int i = 0; i < SQUAD; i++)
        fprintf(file, ",Player%d,", first_shirt + i);
    fputs(",Ball,\n", file);
    for (int frame = 1; frame <= frames; frame++) {
        int period = frame <= frames / 2 ? 1 : 2;
        int first_playing = period == 1 ? 0 : SQUAD - ON_PITCH;
        fprintf(file, "%d,%d,%.2f", period, frame, frame / 25.0);
        for (int i = 0; i < SQUAD; i++)
            if (i >= first_playing && i < first_playing + ON_PITCH)
                write_position(file, frame, first_shirt + i);
            else
                fputs(",NaN,NaN", file);
        write_position(file, frame, 0);
        fputc('\n', file);
    }
    if (fclose(file) != 0)
        bench_fail("cannot write %s", path);
    return path;
}

static Cost load_metrica(int frames)
{
    const char *home = write_team("Home", 1, frames);
    const char *away = write_team("Away", 1 + SQUAD, frames);
    Cost cost = load(home, frames > MATCH_FRAMES);
    unlink(home);
    unlink(away);
    return cost;
}

BENCH(import_metrica)
{
    Cost cost = load_metrica(MATCH_FRAMES);
    bench_at_most("a pair of 145,000 frames, CPU time", cost.cpu_time, 1.5, "s");
    bench_at_most("a pair of 145,000 frames, peak memory", cost.peak_memory, 150, "MB");
}

/* Linear growth from the targets above. */
BENCH(import_ten_matches)
{
    Cost cost = load_metrica(10 * MATCH_FRAMES);
    bench_at_most("a pair of 1,450,000 frames, CPU time", cost.cpu_time, 15, "s");
    bench_at_most("a pair of 1,450,000 frames, peak memory", cost.peak_memory, 1500, "MB");
}
