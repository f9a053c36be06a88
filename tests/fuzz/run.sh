#!/usr/bin/env bash
# Builds the libFuzzer targets under ASan and UBSan in build/fuzz, and runs each, one for each core.
#
#   tests/fuzz/run.sh SECONDS [TARGET...]
#
# With 0 seconds they only replay their seeds. An input that fails is left in build/fuzz/findings. Once it is
# mended, keep it in tests/fuzz/seeds/TARGET.
set -euo pipefail
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
seconds=${1:?usage: tests/fuzz/run.sh SECONDS [TARGET...]}
shift
targets=("$@")
(($#)) || mapfile -t targets < <(basename -s _fuzz.c "$root"/tests/fuzz/*_fuzz.c)

"$root/bootstrap" build
mkdir -p "$root/build/fuzz/findings"
cd "$root/build/fuzz"
[[ -e Makefile ]] || ../../configure --quiet CC=clang \
    CFLAGS="-O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all \
-fsanitize-coverage-ignorelist=../../tests/fuzz/uncounted.txt"
make -s V=1 -j"$(nproc)" install_dirs.h
make -s V=1 -j"$(nproc)" "${targets[@]/%/-fuzzer}"

# The records of a short run. gzip can unpack a zlib stream's body, though it then misses its own trailer.
records_of() {
    ../touchline run "$1" --set duration="$2" --record seed.tlr >/dev/null
    { printf '\x1f\x8b\x08\0\0\0\0\0\0\0' && tail -c +15 seed.tlr; } | gzip -dc 2>/dev/null || true
}

mkdir -p corpus/{scenario,lesson,recording}
cp "$root"/etc/scenarios/* corpus/scenario
cp "$root"/etc/lessons/* corpus/lesson
records_of free-kick 1 >corpus/recording/free-kick
records_of cut-back 0.1 >corpus/recording/cut-back

fuzz() {
    local target=$1 length=(-max_total_time="$seconds")
    ((seconds)) || length=(-runs=0)
    mkdir -p "corpus/$target"
    [[ ! -d $root/tests/fuzz/seeds/$target ]] || cp "$root/tests/fuzz/seeds/$target"/* "corpus/$target"
    if "./$target-fuzzer" "${length[@]}" -timeout=60 -entropic_scale_per_exec_time=1 \
        -artifact_prefix="findings/$target-" "corpus/$target" \
        >"$target.log" 2>&1; then
        echo "$target: $(tail -n 1 "$target.log")"
    else
        tail -n 40 "$target.log"
        echo "$target: FAILED"
        return 1
    fi
}

export -f fuzz
export root seconds TOUCHLINE_DATA=$root/etc XDG_STATE_HOME=$PWD/state
export LSAN_OPTIONS="suppressions='$root/tests/support/leaks.supp':print_suppressions=0"
printf '%s\n' "${targets[@]}" | xargs -P "$(nproc)" -I TARGET bash -c 'fuzz TARGET'
