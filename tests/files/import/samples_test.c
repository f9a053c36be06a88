/* Real files, where the reference data is present. */
#include "files/import/opening.h"

static int count_keepers(const Roster *roster)
{
    int count = 0;
    for (PlayerId id = 0; id < roster->count; id++)
        count += roster->players[id].role == ROLE_KEEPER;
    return count;
}

TEST(every_real_sample_opens_with_its_counts)
{
    static const struct {
        const char *file;
        int frames, players, keepers;
    } samples[] = {
        {"lastrow/liverpool-chelsea.csv", 195, 20, 1},
        {"lastrow/real-barcelona.csv", 289, 21, 1},
        {"metrica/metadata.xml", 2100, 22, 2},
        {"metrica/metrica_away.csv", 6, 28, 2},
        {"skillcorner/skillcorner_meta.json", 200, 22, 2},
        {"robocup/match-v6.rcg.gz", 6679, 22, 2},
        {"robocup/short-v4.rcg.gz", 399, 22, 2},
        {"robocup/short-json.rcg.gz", 399, 22, 2},
    };
    for (int i = 0; i < COUNT_OF(samples); i++) {
        const Timeline *timeline = match_opened(test_reference_path(samples[i].file));
        assert_int_equal(timeline->frame_count, samples[i].frames);
        assert_int_equal(timeline->header.roster.count, samples[i].players);
        assert_int_equal(count_keepers(&timeline->header.roster), samples[i].keepers);
        assert_string_equal(timeline->header.warning, "");
    }
}

TEST(the_real_epts_ball_is_missing_where_the_file_says)
{
    const Timeline *timeline = match_opened(test_reference_path("metrica/tracking.txt"));
    int missing = 0;
    for (int index = 0; index < timeline->frame_count; index++)
        missing += match_frame(timeline, index).ball.sight == SIGHT_ABSENT;
    assert_int_equal(missing, 526);
}

TEST(the_real_robocup_match_ends_six_seven)
{
    const Timeline *timeline = match_opened(test_reference_path("robocup/match-v6.rcg.gz"));
    assert_int_equal(timeline->latest.tally[TEAM_RED].goals, 6);
    assert_int_equal(timeline->latest.tally[TEAM_BLUE].goals, 7);
    assert_int_equal(timeline->event_counts[TEAM_RED][EVENT_GOAL], 6);
    assert_int_equal(timeline->event_counts[TEAM_BLUE][EVENT_GOAL], 7);
    assert_int_equal(timeline->latest.period, 2);
    assert_near(timeline->header.pitch.goal_width, 14.02, 1e-9);
}
