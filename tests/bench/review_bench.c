/* Reviewing made-up matches of the size of real ones: 3,500 events, 26 of them shots, in over 3 MB. */
#include <jansson.h>

#include "base/rng.h"
#include "bench/bench.h"
#include "bench/program.h"

enum { MATCHES = 100, EVENTS = 3500, SHOT_EVERY = 135, IN_VIEW = 14 };

static json_t *named(const char *name)
{
    return json_pack("{si ss}", "id", 1, "name", name);
}

static json_t *place(Rng *rng, double x, double y, double spread)
{
    double along = spread * (2 * rng_unit(rng) - 1);
    return json_pack("[ff]", x + along, y + spread * (2 * rng_unit(rng) - 1));
}

static json_t *shot(Rng *rng)
{
    json_t *frame = json_array();
    for (int i = 0; i < IN_VIEW; i++)
        json_array_append_new(frame, json_pack("{so s{si} so sb}", "location",
                                               i ? place(rng, 105, 40, 12) : place(rng, 118, 40, 1.5),
                                               "player", "id", 100 + i, "position",
                                               named(i ? "Center Back" : "Goalkeeper"), "teammate", i % 2));
    return json_pack("{s[fff] so so}", "end_location", 120.0, 36.5 + 7 * rng_unit(rng), 1.0, "outcome",
                     named("Saved"), "freeze_frame", frame);
}

static json_t *event(Rng *rng, int index)
{
    static const char id[] = "00000000-0000-4000-8000-000000000000";
    bool shoots = index % SHOT_EVERY == 0;
    json_t *made = json_pack("{ss si si ss si si so so so so so so so sf s[ss]}", "id", id, "index", index,
                             "period", 1, "timestamp", "00:00:00.000", "minute", index / 40, "second", 0,
                             "type", named(shoots ? "Shot" : "Pass"), "possession_team", named("Rovers"),
                             "play_pattern", named("Regular Play"), "team", named("Rovers"), "player",
                             named("Rovers striker"), "position", named("Center Forward"), "location",
                             place(rng, 104, 40, 12), "duration", 1.0, "related_events", id, id);
    json_object_set_new(made, shoots ? "shot" : "pass",
                        shoots ? shot(rng)
                               : json_pack("{so so so}", "recipient", named("Rovers winger"), "height",
                                           named("Ground Pass"), "end_location", place(rng, 60, 40, 30)));
    return made;
}

BENCH(review_matches)
{
    Rng rng = rng_stream(1, 0, 0);
    json_t *events = json_array();
    for (int index = 0; index < EVENTS; index++)
        json_array_append_new(events, event(&rng, index));
    const char *arguments[MATCHES + 4] = {"review", "--jobs", "1"};
    const char *path = bench_scratch_path("match.json");
    if (json_dump_file(events, path, JSON_INDENT(2) | JSON_REAL_PRECISION(5)) != 0)
        bench_fail("cannot write %s", path);
    json_decref(events);
    for (int i = 0; i < MATCHES; i++)
        arguments[3 + i] = path;
    bench_at_most("100 matches on one core, CPU time", program_run(arguments).cpu_time, 60, "s");
}
