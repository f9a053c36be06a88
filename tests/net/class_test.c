/* The lobby's real screens, for a coach and his pupils, joined by a hub. */
#include <stdio.h>

#include "app/class_results.h"
#include "base/rng.h"
#include "net/club.h"
#include "screens/lobby.h"
#include "support/driver.h"

typedef struct {
    Member *member;
    Driver *driver;
    Screen *lobby;
} Desk;

typedef struct {
    Club *club;
    int count;
    Desk desks[MOST_MEMBERS];
} School;

static void settle(School *school)
{
    for (int round = 0; round < 3; round++) {
        club_run(school->club, 0.1);
        for (Desk *desk = school->desks; desk < school->desks + school->count; desk++) {
            lobby_catch_up(desk->lobby);
            driver_tick(desk->driver, 0);
        }
    }
}

/* With no name, the coach. */
static Driver *seat(School *school, const char *name)
{
    Desk *desk = &school->desks[school->count++];
    desk->member = name ? club_enter(school->club, name, "") : club_enter_coach(school->club);
    desk->driver = driver_new();
    desk->member->has_screens = true;
    desk->driver->local.host.pupil = desk->member->remote.lobby.name;
    desk->driver->local.host.progress = &school->club->store.progress;
    desk->lobby =
        lobby_open(desk->driver->shell, &desk->member->remote.lobby, &desk->member->class.classroom);
    settle(school);
    return desk->driver;
}

static void close_school(School *school)
{
    for (int i = 0; i < school->count; i++)
        driver_free(school->desks[i].driver);
    club_free(school->club);
}

static void type(School *school, Driver *driver, const char *keys)
{
    driver_type(driver, keys);
    settle(school);
}

static void assert_same_but_for_hints(Driver *one, Driver *other)
{
    for (int y = 0; y < one->canvas->height - 1; y++) {
        char first[1024], second[1024];
        canvas_row_text(one->canvas, y, first, sizeof first);
        canvas_row_text(other->canvas, y, second, sizeof second);
        assert_string_equal(first, second);
    }
}

TEST(pupils_follow_the_coachs_stepping_and_overlays)
{
    School school = {.club = club_new("follow")};
    Driver *coach = seat(&school, NULL);
    Driver *anna = seat(&school, "anna");
    type(&school, coach, ":open present-scenario\n:open rink\n:goto 60\n\t12");
    assert_shows(anna, "frame 60/");
    assert_int_equal(school.desks[1].member->class.timeline->frame_count, 61);
    const ViewState *view = &school.desks[1].member->class.classroom.slide.view;
    assert_memory_equal(view, &school.desks[0].member->class.classroom.slide.view, sizeof *view);
    assert_same_but_for_hints(anna, seat(&school, "late"));
    type(&school, coach, "h");
    assert_shows(anna, "frame 59/");
    type(&school, anna, "q");
    type(&school, coach, "h");
    assert_shows(anna, "Follow the class");
    type(&school, anna, ":open class\n");
    assert_shows(anna, "frame 58/");
    type(&school, coach, "q");
    assert_shows(anna, "Touchline · lobby");
    assert_hides(anna, "Follow the class");
    close_school(&school);
}

TEST(a_lesson_is_shown_asked_marked_and_saved)
{
    School school = {.club = club_new("lesson")};
    Driver *coach = seat(&school, NULL);
    Driver *anna = seat(&school, "anna");
    Driver *ben = seat(&school, "ben");
    seat(&school, "cleo");
    type(&school, coach, ":open present-lesson\n:open ball-line\n]");
    assert_shows(anna, "watch 2 of");
    type(&school, coach, "A");
    assert_shows(anna, "exercise 1 of");
    const Lesson *lesson = school.desks[0].member->class.classroom.lesson;
    Error error;
    Question *question = question_of(lesson, &lesson->exercises[0], &error);
    Phrase best = phrase(":place %f %f\n\n", question->best.at.out, question->best.at.across);
    question_free(question);
    type(&school, anna, best.text);
    type(&school, ben, ":place 0.2 -3.5\n\n");
    type(&school, ben, best.text);
    assert_shows(coach, "2 of 3 answered");
    assert_shows(coach, "no answer");
    type(&school, coach, "\n");
    assert_shows(ben, "ANSWERS");
    assert_hides(ben, "anna");

    const char *path = test_scratch_path("class.csv");
    char text[1024] = "";
    driver_command(coach, phrase("results %s", path).text);
    FILE *file = fopen(path, "r");
    assert_true(file && fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    assert_contains(text, ",1,anna,right,100,");
    assert_contains(text, ",0.20,-3.50,\n");
    assert_lacks(text, "ben,right");
    assert_contains(text, ",1,cleo,,,,,,,\n");
    close_school(&school);
}

TEST(the_class_ends_when_the_coach_drops_in_a_question)
{
    School school = {.club = club_new("coach-drops")};
    Driver *coach = seat(&school, NULL);
    Driver *anna = seat(&school, "anna");
    type(&school, coach, ":open present-scenario\n:open free-kick\nA");
    assert_shows(anna, "You are in goal");
    type(&school, anna, "?");
    club_drop(school.club, school.desks[0].member);
    settle(&school);
    assert_shows(anna, "Touchline · lobby");
    close_school(&school);
}

/* Keys that would save a file or leave the lobby are left out. */
TEST(random_keys_break_neither_the_lobby_nor_the_class)
{
    static const Key keys[] = {PRESS_ENTER, PRESS_ENTER, PRESS_DOWN, PRESS_UP, PRESS_TAB, PRESS_RIGHT,
                               'A',         'A',         ']',        '[',      'b',       'z',
                               'i',         'p',         '?',        'q'};
    static const char *const subjects[] = {":open present-lesson\n:open beat-the-keeper\n",
                                           ":open present-lesson\n:open cover\n",
                                           ":open present-scenario\n:open rink\n"};
    for (int round = 0; round < COUNT_OF(subjects); round++) {
        School school = {.club = club_new(phrase("monkey-%d", round).text)};
        Rng rng = rng_stream(11, round, 0);
        Driver *coach = seat(&school, NULL);
        driver_resize(seat(&school, "anna"), SMALLEST_WIDTH, SMALLEST_HEIGHT, (Look){DEPTH_MONO, true});
        seat(&school, "ben");
        type(&school, coach, subjects[round]);
        for (int press = 0; press < 120; press++) {
            Desk *desk = &school.desks[rng_below(&rng, school.count)];
            Key key = keys[rng_below(&rng, COUNT_OF(keys))];
            if (key != 'q' || !shell_shows(desk->lobby))
                driver_key(desk->driver, key);
            settle(&school);
            assert_non_null(desk->member->peer);
            assert_true(shell_running(desk->driver->shell));
        }
        close_school(&school);
    }
}
