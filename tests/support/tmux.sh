# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154  # variables are shared with harness.sh and the tests
# Sourced after harness.sh by tests that run the program in a real terminal. Each test has its own tmux server.

readonly PATIENCE_S=20

pane() { tmux -u -S "$scratch/tmux-$test_process" -f /dev/null "$@"; }
tear_down() { [[ -z ${test_process:-} ]] || pane kill-server 2>/dev/null || true; }

# Runs a shell script in a new window of SIZE, which is 80x24 unless it is set.
start_script() {
    local size=${SIZE:-80x24}
    command -v tmux >/dev/null || skip "tmux is not installed"
    # A server that is still shutting down would refuse the new window, so each has its own.
    test_process=$BASHPID-$((++windows))
    printf '%s\nexec cat\n' "$1" >pane.sh
    pane set -g default-terminal tmux-256color \; set -g status off \; \
        new-session -d -x "${size%x*}" -y "${size#*x}" -c "$PWD" 'exec bash pane.sh'
}

# Starts the program. Leading NAME=VALUE arguments go into its environment.
# It leaves the files pid, status and modes.{before,after}.
start() {
    local settings=()
    while [[ ${1:-} =~ ^[A-Z_]+= ]]; do settings+=("$1") && shift; done
    start_script "ulimit -c 0
stty -g >modes.before
(echo \$BASHPID >pid && exec env ${settings[*]@Q} ${TOUCHLINE@Q} ${*@Q})
status=\$?
stty -g >modes.after
echo \$status >status"
}

screen() { pane capture-pane -p; }
screen_with_colours() { pane capture-pane -p -e; }

# Keys by tmux's names, and bytes just as they are.
press() { pane send-keys "$@"; }
send() { pane send-keys -l -- "$1"; }

# A mouse report: xterm's button code, the column and row from 0, and M or m for down or up.
mouse() { send $'\e'"[<$1;$(($2 + 1));$(($3 + 1))$4"; }

resize() { pane resize-window -x "${1%x*}" -y "${1#*x}"; }

# Repeats a command until it succeeds.
wait_until() {
    local deadline=$((SECONDS + PATIENCE_S))
    until "$@"; do
        ((SECONDS < deadline)) || fail "this never held: $*"$'\n'"$(screen 2>&1)"
        sleep 0.02
    done
}

shows() { [[ $(screen) == *"$1"* ]]; }
lacks() { ! shows "$1"; }
wait_for() { wait_until shows "$1"; }

wait_for_exit() {
    wait_until test -s status
    status=$(<status)
    err=$(screen)
}

# The ordinary screen, a visible cursor, no mouse reports and ordinary arrow keys.
is_restored() {
    [[ $(pane display -p '#{alternate_on}#{cursor_flag}#{mouse_any_flag}#{keypad_cursor_flag}') == 0100 ]]
}

assert_restored() {
    wait_until is_restored
    assert_equal "$(<modes.after)" "$(<modes.before)"
}
