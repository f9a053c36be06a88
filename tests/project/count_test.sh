# The count that ends `./bootstrap check` and CI.
. "$(dirname "$0")/../support/harness.sh"

count() { awk -f "$TOUCHLINE_SOURCE/tests/support/count.awk" "$@"; }

# Writes a log whose tests end as the arguments after the first say. The first is Automake's verdict.
write_log() {
    local verdict=$1 ending
    shift
    for ending; do printf '[ RUN      ] a\n[%9s ] a\n' "$ending"; done >a.log
    echo "$verdict a_test (exit status: 0)" >>a.log
}

test_each_test_is_counted_once() {
    write_log FAIL OK FAILED SKIPPED OK FAILED
    assert_equal "$(count a.log)" '2 passed, 2 failed, 1 skipped'
    write_log PASS OK OK
    assert_equal "$(count a.log a.log)" '4 passed, 0 failed, 0 skipped'
}

test_a_program_that_fails_after_its_last_test_has_failed() {
    write_log FAIL OK OK
    assert_equal "$(count a.log)" '2 passed, 1 failed, 0 skipped'
}

test_a_test_that_never_ends_has_failed() {
    write_log FAIL OK crash
    assert_equal "$(count a.log)" '1 passed, 1 failed, 0 skipped'
}

test_a_program_that_never_ran_has_failed() {
    assert_equal "$(count absent.log)" '0 passed, 1 failed, 0 skipped'
}

run_tests
