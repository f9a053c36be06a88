/* Random keys, clicks and window sizes, from each screen in turn. TOUCHLINE_MONKEY=N runs N seeds. */
#include "support/driver.h"

#include <unistd.h>

#include "base/rng.h"
#include "view/action.h"

enum { TURNS = 60 };

typedef struct {
    const char *file; /* NULL for the home screen */
    const char *keys;
    const char *words; /* that show the screen has been reached */
} Way;

static const char TRACKING[] =
    "frame,time,team,number,x,y\n0,0,ball,,30,10\n0,0,red,9,29,10\n0,0,blue,1,51,-3\n"
    "1,1,red,9,30,10\n2,2,ball,,60,40\n2,2,blue,4,1,1\n";

static Feed *(*open_whole)(Host *host, const Source *source, Error *error);

/* The home screen offers whole matches, which would take too long to run to their ends. */
static Feed *open_brief(Host *host, const Source *source, Error *error)
{
    Source brief = *source;
    overrides_set(&brief.overrides, "duration=4", error);
    Feed *feed = open_whole(host, &brief, error);
    return feed ? feed : open_whole(host, source, error);
}

/* Any key that does something somewhere, but none that could spell a path out of the scratch folder. */
static Key random_key(Rng *rng)
{
    for (;;) {
        Action action = (Action)rng_below(rng, ACTION_COUNT);
        Key key = action_info(action)->keys[rng_below(rng, MAX_ACTION_KEYS)];
        if (key && key != '/' && action != ACTION_EXIT)
            return key;
    }
}

static void take_turn(Driver *driver, Rng *rng)
{
    if (rng_below(rng, 8) == 0) {
        int least = rng_below(rng, 5) == 0 ? 1 : 0;
        driver_resize(driver, (least ? 1 : 60) + rng_below(rng, 110), (least ? 1 : 18) + rng_below(rng, 36),
                      (Look){(ColourDepth)rng_below(rng, DEPTH_256 + 1), rng_below(rng, 4) == 0});
    }
    shell_key(driver->shell, random_key(rng));
    if (rng_below(rng, 3) == 0)
        shell_mouse(driver->shell,
                    (Mouse){(MouseKind)rng_below(rng, MOUSE_WHEEL_DOWN + 1),
                            rng_below(rng, driver->canvas->width), rng_below(rng, driver->canvas->height)});
    driver_tick(driver, 0.3);
    for (int cell = 0; cell < driver->canvas->width * driver->canvas->height; cell++) {
        Codepoint glyph = driver->canvas->cells[cell].glyph;
        assert_true(text_printable(glyph) && (glyph < 0x80 || !driver->canvas->look.ascii));
    }
}

static void roam(const Way *way, Rng *rng)
{
    Driver *driver = driver_open(way->file);
    open_whole = driver->local.host.open;
    driver->local.host.open = open_brief;
    driver_type(driver, way->keys);
    assert_shows(driver, way->words);
    for (int turn = 0; turn < TURNS && shell_running(driver->shell); turn++)
        take_turn(driver, rng);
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
    const char *seeds = getenv("TOUCHLINE_MONKEY");
    char *before = getcwd(NULL, 0);
    assert_int_equal(chdir(test_scratch_path("")), 0);
    for (int seed = 0; seed < (seeds ? strtol(seeds, NULL, 10) : 1); seed++)
        for (int i = 0; i < COUNT_OF(ways); i++) {
            Rng rng = rng_stream((uint64_t)seed, i, 0);
            roam(&ways[i], &rng);
        }
    assert_int_equal(chdir(before), 0);
    free(before);
}
