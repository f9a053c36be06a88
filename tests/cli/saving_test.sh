# Each kind of file that a command saves, on a full disk, with nowhere to write, and killed half way.
. "$(dirname "$0")/../support/harness.sh"

readonly ENDINGS=(tlr svg html cast csv txt)

save_command() {
    if [[ $1 == *.tlr ]]; then
        command=("$TOUCHLINE" run counter --record "$1")
    else
        command=("$TOUCHLINE" export counter -o "$1")
    fi
}

# A limit on file size fails a write as a full disk does. Unless its signal is ignored, it kills at that write.
save_within_a_block() {
    save_command "$2"
    status=0
    err=$(ulimit -c 0 -f 1 && env "--$1-signal=XFSZ" "${command[@]}" 2>&1 >/dev/null) || status=$?
}

test_a_full_disk_keeps_the_old_file_and_says_so() {
    local ending
    for ending in "${ENDINGS[@]}"; do
        echo old >"kept.$ending"
        save_within_a_block ignore "kept.$ending"
        assert_status 1
        assert_contains "$err" "kept.$ending: cannot be saved"
        assert_equal "$(cat "kept.$ending"*)" old
    done
}

test_a_kill_in_the_middle_keeps_the_old_file() {
    local ending
    for ending in "${ENDINGS[@]}"; do
        echo old >"kept.$ending"
        save_within_a_block default "kept.$ending" 2>/dev/null
        assert_status $((128 + $(kill -l XFSZ)))
        assert_equal "$(<"kept.$ending")" old
    done
}

# Root may write anywhere, so a file stands where the folder should be.
test_nowhere_to_write_is_named() {
    local ending
    touch blocked
    for ending in "${ENDINGS[@]}"; do
        save_command "blocked/new.$ending"
        capture "${command[@]}"
        assert_status 1
        assert_contains "$err" "blocked/new.$ending: cannot be saved"
    done
}

run_tests
