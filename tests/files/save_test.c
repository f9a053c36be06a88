#include "files/save.h"

#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/test.h"

static void assert_holds(const char *path, const char *expected)
{
    char text[64] = "";
    FILE *file = fopen(path, "r");
    assert_non_null(fgets(text, sizeof text, file));
    fclose(file);
    assert_string_equal(text, expected);
    glob_t leftovers;
    assert_int_equal(glob(test_scratch_path("*.part"), 0, NULL, &leftovers), GLOB_NOMATCH);
}

TEST(saving_follows_a_link_and_keeps_the_permissions)
{
    const char *real = test_scratch_file("real.txt", "old");
    const char *link = test_scratch_path("link.txt");
    struct stat status;
    Error error;
    assert_int_equal(chmod(real, 0640) | symlink(real, link), 0);
    assert_true(save_text(link, "new", &error));
    assert_holds(real, "new");
    assert_int_equal(stat(real, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

TEST(a_save_that_runs_out_of_room_leaves_the_old_file)
{
    const char *path = test_scratch_file("kept.txt", "old");
    struct rlimit usual;
    Error error;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    bool saved = save_text(path, "more than four bytes", &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_contains(error.message, "cannot be saved");
    assert_holds(path, "old");
}
