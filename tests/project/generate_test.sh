# The man page and bash completion, which the program writes from its own tables.
. "$(dirname "$0")/../support/harness.sh"

# What Tab offers for the last of these words.
offers() {
    eval "$("$TOUCHLINE" generate bash)"
    COMP_WORDS=("$TOUCHLINE" "$@") COMP_CWORD=$#
    _touchline
    echo "${COMPREPLY[*]}"
}

test_commands_scenarios_and_files_are_completed() {
    touch running.cfg
    assert_matches "$(offers ru)" '^run .*running.cfg$'
    assert_contains "$(offers run free-k)" free-kick
    assert_equal "$(offers check runn)" running.cfg
    assert_equal "$(offers play sho)" shootout
    assert_equal "$(offers generate sett)" settings
}

test_only_a_commands_own_options_are_completed() {
    assert_equal "$(offers run --tri)" --trials
    assert_equal "$(offers check --tri)" ''
    assert_equal "$(offers --theme col)" colour-blind
    assert_equal "$(offers run --seed '')" ''
}

test_the_man_page_has_commands_options_and_keys() {
    touchline generate man
    assert_status 0
    assert_contains "$out" '.SS touchline run'
    assert_contains "$out" '\-\-trials'
    assert_contains "$out" ':reverse'
}

test_the_man_page_is_valid_roff() {
    command -v groff >/dev/null || skip "groff is not installed"
    "$TOUCHLINE" generate man >touchline.1
    capture groff -man -Tutf8 -ww -z touchline.1
    assert_equal "$err" ''
}

run_tests
