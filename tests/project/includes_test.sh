# The includes under src/ follow the tables in doc/architecture.md.
. "$(dirname "$0")/../support/harness.sh"

violations() {
    find src -name '*.[ch]' -exec awk -f "$TOUCHLINE_SOURCE/tests/project/includes.awk" \
        "$TOUCHLINE_SOURCE/doc/architecture.md" {} +
}

# What is said about a source tree whose only line, in FOLDER, includes HEADER.
verdict() {
    rm -rf src
    mkdir -p "src/$1"
    echo "#include $2" >"src/$1/sample.c"
    violations
}

test_the_source_follows_the_table() {
    cd "$TOUCHLINE_SOURCE" || exit
    found=$(violations)
    [[ -z $found ]] || fail $'\n'"$found"
}

test_a_folder_may_use_what_its_folders_use() {
    assert_equal "$(verdict screens '"physics/flight.h"')" ''
}

test_a_forbidden_include_is_named() {
    assert_equal "$(verdict view '"sim/world.h"')" 'src/view/sample.c:1: view may not use sim'
    assert_contains "$(verdict base '"match/frame.h"')" 'base may not use match'
    assert_contains "$(verdict view '"view/../sim/world.h"')" 'folder/world.h'
    assert_contains "$(verdict extra '<stdio.h>')" 'extra is not in the table'
}

test_libraries_stay_in_their_folders() {
    assert_contains "$(verdict app '<ncursesw/curses.h>')" 'curses.h belongs in term'
    assert_contains "$(verdict app '<libconfig.h>')" 'libconfig.h belongs in files'
}

run_tests
