/* The main function of every test program. An argument such as 'wall*' runs only the matching tests. */
#include "support/test.h"

#include <ftw.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"

static LIST_OF(struct CMUnitTest) tests;
static LIST_OF(char *) paths;
static char scratch[] = "/tmp/touchline-test-XXXXXX";

void test_register(const char *name, CMUnitTestFunction function)
{
    LIST_APPEND(tests, (struct CMUnitTest){.name = name, .test_func = function});
}

void test_between(double value, double low, double high, const char *expression, const char *file, int line)
{
    if (value >= low && value <= high)
        return;
    print_error("%s is %.9g, not from %.9g to %.9g\n", expression, value, low, high);
    _fail(file, line);
}

void test_near(double value, double expected, double tolerance, const char *expression, const char *file,
               int line)
{
    test_between(value, expected - tolerance, expected + tolerance, expression, file, line);
}

void test_contains(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if ((strstr(text, part) != NULL) == wanted)
        return;
    fprintf(stderr, "\"%s\" is %s:\n%s\n", part, wanted ? "missing from" : "not wanted in", text);
    _fail(file, line);
}

static const char *joined(const char *folder, const char *name)
{
    size_t size = strlen(folder) + strlen(name) + 2;
    char *path = NEW_ARRAY(char, size);
    text_format(path, size, "%s/%s", folder, name);
    LIST_APPEND(paths, path);
    return path;
}

const char *test_source_path(const char *relative)
{
    static char root[PATH_MAX];
    const char *given = getenv("TOUCHLINE_SOURCE");
    return joined(*root || realpath(given ? given : ".", root) ? root : ".", relative);
}

const char *test_reference_path(const char *relative)
{
    const char *root = getenv("TOUCHLINE_REFERENCE");
    const char *path = joined(root ? root : test_source_path("../shared/data"), relative);
    if (access(path, R_OK) != 0) {
        print_message("skipped: the reference file %s is absent\n", relative);
        skip();
    }
    return path;
}

const char *test_scratch_path(const char *name)
{
    return joined(scratch, name);
}

const char *test_scratch_file(const char *name, const char *text)
{
    const char *path = test_scratch_path(name);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
    return path;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

int main(int argc, char **argv)
{
    enum { OPEN_FOLDERS = 8 };
    setlocale(LC_CTYPE, "C.UTF-8");
    if (!mkdtemp(scratch))
        return EXIT_FAILURE;
    setenv("TOUCHLINE_DATA", test_source_path("etc"), 1);
    setenv("XDG_STATE_HOME", test_scratch_path("state"), 1);
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    int failures = _cmocka_run_group_tests(argv[0], tests.items, (size_t)tests.count, NULL, NULL);
    nftw(scratch, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
