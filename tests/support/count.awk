# Counts the tests in Automake's logs, which are its arguments, and prints "N passed, N failed, N skipped".
# A test that starts and never ends has failed. So has a program that fails, or leaves no log, without
# blaming a test: a crash before the first or a leak found after the last.
function count(path,    line, running, verdict, failed_before) {
    failed_before = failed
    while ((getline line < path) > 0) {
        if (line ~ /\[ RUN      \]/) {
            failed += running
            running = 1
        } else if (running && line ~ /\[       OK \]/) {
            passed++
            running = 0
        } else if (running && line ~ /\[  SKIPPED \]/) {
            skipped++
            running = 0
        }
        verdict = line
    }
    close(path)
    failed += running
    if (verdict !~ /(PASS|SKIP) [^ ]+ \(exit status: [0-9]+\)$/ && failed == failed_before)
        failed++
}

BEGIN {
    for (i = 1; i < ARGC; i++)
        count(ARGV[i])
    printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped
    exit
}
