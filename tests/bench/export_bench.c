#include <sys/stat.h>

#include "bench/bench.h"
#include "bench/program.h"

BENCH(export_clip)
{
    const char *path = bench_scratch_path("clip.html");
    Cost cost = program_run(ARGUMENTS("export", "match", "--from", "1:00", "--to", "1:30", "-o", path));
    struct stat status;
    if (stat(path, &status) != 0)
        bench_fail("%s was not written", path);
    bench_at_most("30 s of 11v11 as HTML", (double)status.st_size / 1e6, 1, "MB");
    bench_figure("simulating and writing it, CPU time", cost.cpu_time, "s");
}
