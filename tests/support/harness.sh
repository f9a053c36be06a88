# shellcheck shell=bash
# shellcheck disable=SC2034  # what is set here is read by the tests
# Sourced by every script test. A test is a function, and `run_tests` on the last line runs them all:
#
#     . "$(dirname "$0")/../support/harness.sh"
#     test_a_missing_file_is_named() {
#         touchline run nowhere.cfg
#         assert_status 1
#         assert_contains "$err" nowhere.cfg
#     }
#     run_tests
#
# Each runs under `set -e`, in a subshell and an empty folder of its own, which is also its HOME.
# ONLY='wall*' runs only the matching tests.

TOUCHLINE_SOURCE=$(realpath "${TOUCHLINE_SOURCE:-$(dirname "${BASH_SOURCE[0]}")/../..}")
TOUCHLINE=$(realpath -m "${TOUCHLINE:-$TOUCHLINE_SOURCE/build/touchline}")
export TOUCHLINE TOUCHLINE_SOURCE LC_ALL=C.UTF-8
unset NO_COLOR LINES COLUMNS

readonly SKIP_STATUS=77
scratch=$(mktemp -d /tmp/touchline-test-XXXXXX)
trap 'rm -rf "$scratch"' EXIT

# Ends the test as failed, naming the line of the test function that led here.
fail() {
    local depth=1
    while [[ ${FUNCNAME[depth]:-test_} != test_* ]]; do depth=$((depth + 1)); done
    echo "${BASH_SOURCE[depth]:-$0}:${BASH_LINENO[depth - 1]}: $*" >&2
    exit 1
}

skip() {
    echo "skipped: $*" >&2
    exit $SKIP_STATUS
}

# Skips the test unless the reference data, which is not distributed, holds each of the named files.
reference=$(realpath -m "${TOUCHLINE_REFERENCE:-$TOUCHLINE_SOURCE/../shared/data}")
need_reference() {
    local file
    for file; do [[ -r $reference/$file ]] || skip "the reference file $file is absent"; done
}

# Runs a command with no input, keeping its output in $out and $err and its exit status in $status.
capture() {
    status=0
    "$@" >"$scratch/out" 2>"$scratch/err" </dev/null || status=$?
    out=$(<"$scratch/out")
    err=$(<"$scratch/err")
}

touchline() { capture "$TOUCHLINE" "$@"; }

assert_status() { [[ $status == "$1" ]] || fail "the exit status is $status, not $1: $err"; }
assert_equal() { [[ $1 == "$2" ]] || fail "\"$1\" is not \"$2\""; }
assert_contains() { [[ $1 == *"$2"* ]] || fail "\"$2\" is missing from:"$'\n'"$1"; }
assert_lacks() { [[ $1 != *"$2"* ]] || fail "\"$2\" is not wanted in:"$'\n'"$1"; }
assert_matches() { [[ $1 =~ $2 ]] || fail "/$2/ matches nothing in:"$'\n'"$1"; }

# Replaced by tests that start something which must be stopped. Runs however a test ends.
tear_down() { :; }

run_one() (
    set -eE
    trap 'echo "${BASH_SOURCE[0]}:$LINENO: failed: $BASH_COMMAND" >&2' ERR
    trap tear_down EXIT
    export HOME=$scratch/$1
    export XDG_STATE_HOME=$HOME/.local/state XDG_DATA_HOME=$HOME/.local/share XDG_CONFIG_HOME=$HOME/.config
    mkdir "$HOME"
    cd "$HOME"
    "$1"
)

# Reports as cmocka does, so that one count covers both kinds of test.
run_tests() {
    local function name result=0
    for function in $(compgen -A function test_); do
        name=${function#test_}
        # shellcheck disable=SC2053  # ONLY is a pattern
        [[ $name == ${ONLY:-*} ]] || continue
        echo "[ RUN      ] $name"
        run_one "$function"
        case $? in
        0) echo "[       OK ] $name" ;;
        "$SKIP_STATUS") echo "[  SKIPPED ] $name" ;;
        *) echo "[  FAILED  ] $name" && result=1 ;;
        esac
    done
    exit $result
}
