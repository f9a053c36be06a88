#!/usr/bin/env bash
# `run --record`, opening recordings, and `diff`.
# shellcheck source=tests/support/harness.sh
. "$(dirname "$0")/../support/harness.sh"

test_a_recording_reports_as_its_run_did() {
    touchline run rink --record game --json
    local run
    run=$(jq -S '{frames, duration, score, outcomes: [.shots[].outcome]}' <<<"$out")
    touchline run game --json
    assert_equal "$(jq -S '{frames, duration, score, outcomes: [.shots[].outcome]}' <<<"$out")" "$run"
    touchline game
    assert_matches "$out" 'kind +recording'
    touchline diff game rink
    assert_contains "$out" identical
}

test_a_cut_off_recording_warns_and_a_corrupt_one_fails() {
    touchline run rink --record game.tlr
    head -c 30000 game.tlr >cut.tlr
    touchline info cut.tlr --json
    assert_status 0
    assert_contains "$err" 'cut off'
    assert_equal "$(jq '.frames > 100 and .frames < 3000' <<<"$out")" true
    printf 'damage' | dd of=game.tlr bs=1 seek=20000 conv=notrunc status=none
    touchline info game.tlr
    assert_status 1
    assert_contains "$err" 'game.tlr: this recording is corrupt'
}

test_a_newer_recording_is_refused() {
    printf '\211Touchline\n\2rest' >new.tlr
    touchline info new.tlr
    assert_status 1
    assert_contains "$err" 'version 2'
}

test_recording_replaces_no_scenario_and_leaves_nothing_behind() {
    cp "$TOUCHLINE_SOURCE/etc/scenarios/catch.cfg" mine.cfg
    touchline run mine.cfg --record mine.cfg
    assert_status 1
    cmp mine.cfg "$TOUCHLINE_SOURCE/etc/scenarios/catch.cfg"
    touchline run mine.cfg --record nowhere/out.tlr
    assert_status 1
    assert_equal "$(ls)" mine.cfg
}

test_diff_names_the_first_frame_and_decision() {
    touchline run free-kick --record kick.tlr
    touchline diff kick.tlr free-kick --set keeper.misread=-0.3 --json
    assert_status 0
    assert_equal "$(jq -c '[.same, .frame.frame, .frame.what, (.decision | .frame, .team, .number, .b.rule)]' <<<"$out")" \
        '[false,19,"Blue 1 target",19,"blue",1,"dive"]'
    touchline diff kick.tlr free-kick --set duration=1
    assert_contains "$out" 'frame 51'
    assert_contains "$out" 'No decision differs'
}

run_tests
