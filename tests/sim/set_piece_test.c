#include "support/test.h"

#include "play.h"
#include "sim/simulation.h"

static const char FREE_KICK[] =
    "shot = { from = { out = 24; across = 4; }; aim = { across = 2.2; height = 1.9; };"
    "flight_time = 0.95; dip = 4; }; wall = { players = 4; }; keeper = { misread = 0.1; };";
enum { SHOOTER, KEEPER };

TEST(the_worked_example_is_acted_out_at_its_exact_times)
{
    Feed *feed = play(FREE_KICK, "");
    assert_int_equal(feed->timeline->frame_count, 131);
    assert_int_equal(feed->timeline->header.expected_frames, 131);
    assert_int_equal(feed->timeline->header.roster.count, 6);
    assert_near(play_event(feed, EVENT_SHOT)->time, 0, 0);
    assert_near(play_event(feed, EVENT_READ)->time, 0.38, 1e-9);
    assert_near(play_event(feed, EVENT_PUNCH)->time, 0.95, 1e-3);
    assert_near(play_frame_at(feed, 0).ball.at.x, 28.5, 1e-4);
    assert_near(play_frame_at(feed, 0.38).players[KEEPER].at.y, 0.5, 1e-4);
    assert_near(play_frame_at(feed, 1).players[KEEPER].at.y, -2.008, 5e-3);
    assert_between(52.5 - feed->timeline->latest.ball.at.x, 8, 18);
    assert_int_equal(feed->timeline->latest.phase, PHASE_PLAY);
    assert_int_equal(play_hash(feed), 0x316364a5);
    feed_free(feed);
}

TEST(a_frame_does_not_show_the_prediction_before_he_makes_it)
{
    Feed *feed = play(FREE_KICK, "");
    PlayerState before = play_frame_at(feed, 0.36).players[KEEPER],
                after = play_frame_at(feed, 0.38).players[KEEPER];
    assert_int_equal(before.rule, RULE_FAR_POST);
    assert_near(before.target.y, 0.5, 1e-4);
    assert_int_equal(after.rule, RULE_DIVE);
    assert_near(after.target.y, -2.3, 0.01);
    feed_free(feed);
}

TEST(a_caught_ball_stays_in_his_hands)
{
    Feed *feed = play(FREE_KICK, "shot.aim.across=-0.4 shot.aim.height=1.2 wall.players=0");
    const Frame *last = &feed->timeline->latest;
    assert_int_equal(play_event(feed, EVENT_CATCH)->player, KEEPER);
    assert_true(last->players[KEEPER].has_ball);
    assert_between(vec2_distance(vec3_ground(last->ball.at), last->players[KEEPER].at), 0, 0.3);
    feed_free(feed);
}

TEST(a_goal_ends_in_the_net)
{
    Feed *feed = play(FREE_KICK, "shot.aim.across=3.4");
    const Frame *last = &feed->timeline->latest;
    assert_int_equal(feed->timeline->shots.items[0].outcome, OUTCOME_GOAL);
    assert_int_equal(last->tally[TEAM_RED].goals, 1);
    assert_between(last->ball.at.x, 52.5, 54.5);
    assert_between(last->ball.at.y, -3.66, 3.66);
    feed_free(feed);
}

TEST(the_wall_and_the_frame_are_solid_and_a_wide_ball_is_a_miss)
{
    const struct {
        const char *settings;
        Outcome outcome;
        EventKind event;
    } cases[] = {{"shot.aim.height=0.5 shot.dip=0 shot.flight_time=0.8", OUTCOME_BLOCKED, EVENT_BLOCK},
                 {"shot.aim.across=3.75", OUTCOME_WOODWORK, EVENT_WOODWORK},
                 {"shot.aim.across=0 shot.aim.height=2.8", OUTCOME_MISS, EVENT_MISS}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Feed *feed = play(FREE_KICK, cases[i].settings);
        assert_int_equal(feed->timeline->shots.items[0].outcome, cases[i].outcome);
        assert_int_equal(play_event(feed, cases[i].event)->shot, 0);
        assert_int_equal(play_count(feed, EVENT_GOAL), 0);
        feed_free(feed);
    }
}

TEST(the_score_agrees_with_the_outcome_whatever_the_scatter)
{
    for (int seed = 1; seed <= 150; seed++) {
        char settings[80];
        text_format(settings, sizeof settings, "seed=%d shot.error=2 shot.aim.across=3.2", seed);
        Feed *feed = play(FREE_KICK, settings);
        assert_int_equal(feed->timeline->latest.tally[TEAM_RED].goals,
                         feed->timeline->shots.items[0].outcome == OUTCOME_GOAL);
        feed_free(feed);
    }
}

TEST(a_kick_that_cannot_arrive_is_refused)
{
    Scenario scenario = play_read(FREE_KICK, "");
    scenario.shot.flight_time = 0;
    scenario.shot.speed = 8;
    Error error;
    assert_null(simulation_start(&scenario, KEEP_SUMMARY, &error));
    assert_contains(error.message, "m/s");
}
