#include "bench/bench.h"
#include "bench/program.h"

BENCH(trials)
{
    Cost plain = program_run(ARGUMENTS("run", "free-kick", "--trials", "500000", "--jobs", "1"));
    bench_at_least("trials of the free kick, one core", 500000 / plain.cpu_time, 100000, "/s");
    Cost body = program_run(ARGUMENTS("run", "stand-bisector", "--trials", "100000", "--jobs", "1"));
    bench_at_least("trials of a keeper off his line", 100000 / body.cpu_time, 100000, "/s");
    Cost scattered = program_run(
        ARGUMENTS("run", "free-kick", "--set", "shot.error=2", "--trials", "50000", "--jobs", "1"));
    bench_at_least("trials with the shooter's scatter", 50000 / scattered.cpu_time, 30000, "/s");
}
