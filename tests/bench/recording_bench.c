#include <sys/stat.h>

#include "bench/bench.h"
#include "bench/program.h"

BENCH(recording)
{
    const char *path = bench_scratch_path("game.tlr");
    Cost plain = program_run(ARGUMENTS("run", "classic-game", "--set", "duration=5400"));
    Cost recorded = program_run(ARGUMENTS("run", "classic-game", "--set", "duration=5400", "--record", path));
    struct stat status;
    if (stat(path, &status) != 0)
        bench_fail("nothing was recorded");
    bench_figure("recording 90 minutes of classic-game adds", recorded.cpu_time - plain.cpu_time, "s");
    bench_figure("the size of that recording", (double)status.st_size / 1e6, "MB");
    bench_figure("reading it", program_run(ARGUMENTS("info", path)).cpu_time, "s");
}
