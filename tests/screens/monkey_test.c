/* Random keys, clicks and window sizes, from each screen in turn. TOUCHLINE_MONKEY=N runs N seeds. */
#include "support/driver.h"

#include <unistd.h>

#include "support/monkey.h"

enum { TURNS = 60 };

typedef struct {
    const char *file; /* NULL for the home screen */
    const char *keys;
    const char *words; /* that show the screen has been reached */
} Way;

static const char TRACKING[] =
    "frame,time,team,number,x,y\n0,0,ball,,30,10\n0,0,red,9,29,10\n0,0,blue,1,51,-3\n"
    "1,1,red,9,30,10\n2,2,ball,,60,40\n2,2,blue,4,1,1\n";

static void roam(const Way *way, Rng *rng)
{
    Driver *driver = driver_open(way->file);
    monkey_shorten_matches(driver);
    driver_type(driver, way->keys);
    assert_shows(driver, way->words);
    for (int turn = 0; turn < TURNS && shell_running(driver->shell); turn++)
        monkey_turn(driver, rng);
    driver_free(driver);
}

TEST(random_keys_at_random_sizes_always_leave_a_whole_screen)
{
    const char *tracking = test_scratch_file("tracking.csv", TRACKING);
    const char *shots = test_source_path("tests/fuzz/seeds/statsbomb/free-kick");
    const Way ways[] = {
        {NULL, "", "Start here"},
        {NULL, "?", "Keys"},
        {"free-kick", "", "goal mouth"},
        {"free-kick", "c", "Coach"},
        {"free-kick", "i", "What if"},
        {"free-kick-goal", "Gy", "Why it went in"},
        {"roles", "", "puck"},
        {"cut-back", "", "option"},
        {"cut-back", "d", "Decisions"},
        {"cut-back", "io", "What if"},
        {"cut-back", "i\nV", "seeds"},
        {"cut-back", "GS", "statistics"},
        {tracking, "a", "advice"},
        {shots, "", "StatsBomb"},
        {shots, "\n", "StatsBomb"},
        {NULL, "L", "Learn"},
        {NULL, "Lg\n", "try it"},
        {NULL, "Lgjjjj\nG", "exercise"},
        {NULL, "Lgjjjjjjjjjjj\nG", "exercise"},
        {NULL, "LG\nG", "exercise"},
        {NULL, "P", "against"},
        {NULL, "P\n", "Shootout"},
        {NULL, "Pj\n", "Free kicks"},
        {NULL, "Pjjj\n", "tackle"},
        {NULL, "E", "undo"},
        {"drawn-goal", "E", "undo"},
        {"free-kick", "E", "undo"},
    };
    char *before = getcwd(NULL, 0);
    assert_int_equal(chdir(test_scratch_path("")), 0);
    for (int seed = 0; seed < monkey_seeds(); seed++)
        for (int i = 0; i < COUNT_OF(ways); i++) {
            Rng rng = rng_stream((uint64_t)seed, i, 0);
            roam(&ways[i], &rng);
        }
    assert_int_equal(chdir(before), 0);
    free(before);
}
