#include "files/import/opening.h"

#include <string.h>

const Timeline *match_open(const char *const arguments[], const char *refusal)
{
    static Timeline *latest;
    Source source = {0};
    Error error = {""};
    for (; *arguments; arguments++)
        assert_true(strchr(*arguments, '=') ? overrides_set(&source.overrides, *arguments, &error)
                                            : source_add_file(&source, *arguments, &error));
    timeline_free(latest);
    latest = import_match(&(ImportRequest){&source, test_source_path("etc"), KEEP_EVERYTHING, NULL}, &error);
    if (refusal) {
        assert_null(latest);
        assert_contains(error.message, refusal);
    } else if (!latest) {
        fail_msg("%s", error.message);
    }
    return latest;
}

Frame match_frame(const Timeline *timeline, int index)
{
    Frame frame;
    assert_between(index, 0, timeline->frame_count - 1);
    timeline_frame(timeline, index, &frame);
    return frame;
}

const Player *match_listed(const Timeline *timeline, Team team, int number)
{
    PlayerId id = roster_find(&timeline->header.roster, team, number);
    assert_int_not_equal(id, NOBODY);
    return &timeline->header.roster.players[id];
}

PlayerState match_player(const Timeline *timeline, int index, Team team, int number)
{
    return match_frame(timeline, index)
        .players[match_listed(timeline, team, number) - timeline->header.roster.players];
}

const char *gzipped_file(const char *name, const char *text)
{
    const char *path = test_scratch_path(name);
    gzFile file = gzopen(path, "wb");
    assert_non_null(file);
    gzputs(file, text);
    assert_int_equal(gzclose(file), Z_OK);
    return path;
}
