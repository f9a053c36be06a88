/* Real files, cut and spoilt at random. Under the sanitizers this looks for memory errors too. */
#include "files/import/opening.h"

#include <stdio.h>
#include <string.h>

#include "base/rng.h"

enum { SAMPLE_SIZE = 48000, ROUNDS = 24 };

static int read_start(const char *path, char bytes[SAMPLE_SIZE])
{
    gzFile file = gzopen(path, "rb");
    assert_non_null(file);
    int size = gzread(file, bytes, SAMPLE_SIZE);
    gzclose(file);
    return size;
}

/* It opens with at least one frame, or an error names one of the files. */
static void open_damaged(const char *bytes, int size, const char *companion)
{
    const char *path = test_scratch_path("damaged");
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fwrite(bytes, 1, (size_t)size, file);
    fclose(file);
    Source source = {0};
    Error error = {""};
    source_add_file(&source, path, &error);
    if (companion)
        source_add_file(&source, companion, &error);
    Timeline *timeline =
        import_match(&(ImportRequest){&source, test_source_path("etc"), KEEP_EVERYTHING, NULL}, &error);
    if (timeline)
        assert_true(timeline->frame_count > 0 && isfinite(timeline_duration(timeline)));
    else if (!companion || !strstr(error.message, companion))
        assert_contains(error.message, path);
    timeline_free(timeline);
}

TEST(a_damaged_file_opens_or_is_named)
{
    static const char *const samples[][2] = {
        {"lastrow/real-barcelona.csv"},
        {"metrica/metrica_home.csv", "metrica/metrica_away.csv"},
        {"metrica/tracking.txt", "metrica/metadata.xml"},
        {"metrica/metadata.xml", "metrica/tracking.txt"},
        {"skillcorner/skillcorner_tracking.jsonl", "skillcorner/skillcorner_meta.json"},
        {"skillcorner/skillcorner_meta.json", "skillcorner/skillcorner_tracking.jsonl"},
        {"robocup/short-v4.rcg.gz"},
        {"robocup/short-json.rcg.gz"},
    };
    static const char spoilers[] = "\n\",;:()[]{}<>-e90 \xff";
    static char bytes[SAMPLE_SIZE];
    Rng rng = rng_stream(1, 0, 0);
    for (int i = 0; i < COUNT_OF(samples) * ROUNDS; i++) {
        const char *const *sample = samples[i / ROUNDS];
        int size = read_start(test_reference_path(sample[0]), bytes);
        for (int spoilt = 0; spoilt < i % 4; spoilt++) {
            int at = rng_below(&rng, size);
            bytes[at] = spoilers[rng_below(&rng, (int)sizeof spoilers)];
        }
        open_damaged(bytes, i % 4 ? size : rng_below(&rng, size),
                     sample[1] ? test_reference_path(sample[1]) : NULL);
    }
}
