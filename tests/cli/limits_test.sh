# Each stated limit from both sides, with memory and time capped.
. "$(dirname "$0")/../support/harness.sh"

# AddressSanitizer reserves more address space than any cap allows, so it is given a cap of its own.
capped() {
    if grep -q __asan_init "$TOUCHLINE"; then
        capture env ASAN_OPTIONS=hard_rss_limit_mb=2000 timeout 120 "$TOUCHLINE" "$@"
    else
        capture bash -c 'ulimit -v 600000 && exec timeout 30 "$@"' - "$TOUCHLINE" "$@"
    fi
}

# Takes a function that writes a file for a count, the limit, and words of the refusal.
assert_limit() {
    "$1" "$2" >file
    capped check file
    assert_status 0
    "$1" $(($2 + 1)) >file
    capped check file
    assert_status 1
    assert_contains "$err" "$3"
}

repeat() { awk -v count="$1" -v format="$2" 'BEGIN { for (i = 1; i <= count; i++) printf format, i, i }'; }

readonly GAME='ball = { at = (1, 1); };'
readonly HEADER='frame,time,team,number,x,y'

bytes() { printf '%-*s' "$1" "$GAME"; }
players() { echo "players = ($(repeat "$1" '{ team = "red"; number = %d; role = "striker"; at = (1, 1); },'));"; }
seconds() { echo "$GAME duration = $1;"; }
breakpoints() { echo "$GAME breakpoints = ($(repeat "$1" '"red %d",'));"; }
keyframes() {
    echo "tactics = \"team\"; $(players 1)"
    echo "script = ($(repeat "$1" '{ team = "red"; number = 1; action = "run"; to = (1, 1); },'));"
}

sketches() { echo "$GAME drawing = ($(repeat "$1" '{ shape = "cone"; at = (1, 1); },'));"; }
captions() { echo "$GAME captions = ($(repeat "$1" '{ time = %d; text = "a"; },'));"; }
script_seconds() { keyframes 1 | sed "s/action/time = $1; action/"; }

readonly TABLEAU='ball = { out = 16; across = 0; }; you = { out = 1; across = 3; };'
lesson() { echo "topic = \"ball-line\"; exercises = ($(repeat "$1" "{ ask = \"a\"; $TABLEAU ${2:-} },"));"; }
steps() { lesson 1 && echo "demonstration = ($(repeat "$1" "{ say = \"a\"; $TABLEAU },"));"; }
hint_bytes() { lesson 1 "hint = \"$(repeat "$1" a)\";"; }
attackers() { lesson 1 "attackers = ($(repeat "$1" '{ out = 20; across = %d; },'));"; }

test_a_lesson() {
    assert_limit lesson 24 'at most 24'
    assert_limit steps 24 'at most 24'
    assert_limit hint_bytes 279 279
    assert_limit attackers 9 'at most 9'
}

test_a_scenario() {
    assert_limit bytes $((256 * 1024)) KiB
    assert_limit players 32 32
    assert_limit seconds 21600 21600
    assert_limit breakpoints 12 12
    assert_limit keyframes 48 48
    assert_limit script_seconds 120 120
    assert_limit sketches 48 48
    assert_limit captions 24 24
}

# No sound scenario is as deep or as wide as these two limits, so up to them the complaint is another.
test_nesting_and_the_size_of_a_group() {
    echo "a = $(repeat 16 '(')1$(repeat 16 ')');" >file
    capped check file
    assert_lacks "$err" nest
    echo "a = $(repeat 17 '(')1$(repeat 17 ')');" >file
    capped check file
    assert_contains "$err" nest
    repeat 256 'a%d = 1;\n' >file
    capped check file
    assert_lacks "$err" 'at most 256'
    repeat 257 'a%d = 1;\n' >file
    capped check file
    assert_contains "$err" 'at most 256'
}

tracked_players() { echo "$HEADER" && repeat "$1" '0,0,red,%d,1,1\n'; }
frame_number() { printf '%s\n0,0,red,1,1,1\n%d,1,red,1,1,1\n' "$HEADER" "$1" | sed "2s/^0/$(($1 - 1))/"; }
frames() { echo "$HEADER" && repeat "$1" '%d,%d,red,1,1,1\n'; }

test_a_match_file() {
    assert_limit tracked_players 64 64
    assert_limit frame_number 20000000 20
}

plays() { echo play,frame,player,x,y && repeat "$1" '%d,0,0,50,50\n'; }
columns() { echo "$HEADER$(repeat $(($1 - 6)) ',c%d')" && echo "0,0,red,1,1,1$(repeat $(($1 - 6)) ',%d')"; }
shots() {
    local shot='"type": {"name": "Shot"}, "location": [110, 40], "shot": {"end_location": [90, 40]}'
    echo '[{"type": {"name": "Starting XI"}}' && repeat "$1" ",{$shot}\n" && echo ']'
}

test_plays_columns_and_shots() {
    assert_limit plays 500 500
    assert_limit columns 256 'limit of 256'
    assert_limit shots 5000 '5000 shots'
}

# A file is read 64 KiB at a time, so the refusal comes within that of the limit.
test_the_length_of_a_line() {
    printf '%s\n%-*s\n' "$HEADER" $((1024 * 1024)) 0,0,red,1,1,1 >file
    capped check file
    assert_status 0
    printf '%s\n%-*s\n' "$HEADER" $((1088 * 1024 + 1)) 0,0,red,1,1,1 >file
    capped check file
    assert_status 1
    assert_contains "$err" '1 MB'
}

# A sparse file is as large as any other, and takes no room.
test_a_huge_match_file() {
    frames 10000 >file
    truncate -s 4000000001 file
    capped check file
    assert_status 1
    assert_contains "$err" '4 GB'
}

test_the_frames_of_a_match() {
    assert_limit frames 2000000 frames
}

test_a_sweep() {
    capped run free-kick --trials 1 --csv --sweep seed=0:1000:1
    assert_status 0
    capped run free-kick --trials 1 --csv --sweep seed=0:1001:1
    assert_status 2
}

# Gzip members can follow each other, so a small file can stand for 20 GB.
test_gzip_that_expands_without_end() {
    local filler start
    for filler in '\n' 0; do
        head -c 20000000 /dev/zero | tr '\0' "$filler" | gzip >member
        for start in "$HEADER\n0,0,red,1,1,1\n" 'ULG5\n' '[{"id":"a","type":{"id":35,"name":"Starting XI"},"index":'; do
            printf '%b' "$start" | gzip >bomb.gz
            for _ in {1..1000}; do echo member; done | xargs cat >>bomb.gz
            capped info bomb.gz
            assert_status 1
            assert_contains "$err" bomb.gz
        done
    done
}

run_tests
