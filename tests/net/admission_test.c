#include <string.h>

#include "net/club.h"
#include "net/nickname.h"

TEST(a_name_keeps_only_what_is_safe_to_show)
{
    static const char *const cases[][2] = {
        {"anna", "anna"},
        {"Zoë_9", "Zoë_9"},
        {"\033[31mred\a", "31mred"},
        {"=SUM(A1)", "SUMA1"},
        {"-.a-b.c", "a-b.c"},
        {"a\u202eb\u200bc", "abc"},
        {"a\xff"
         "b",
         "ab"},
        {"../../etc", "etc"},
        {" !? ", ""},
        {"abcdefghijklmnopqrstuvwxyz", "abcdefghijklmnop"},
        {"山田山田山田山田山田", "山田山田山田山田"},
    };
    Club *club = club_new("names");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char name[NAME_SIZE];
        nickname_clean(name, cases[i][0]);
        assert_string_equal(name, cases[i][1]);
    }
    Member *anna = club_enter(club, "anna", "");
    club_enter(club, "b\033]0;x\aen", "");
    assert_string_equal(anna->remote.lobby.people.items[1].name, "b0xen");
    club_free(club);
}

TEST(a_key_keeps_its_name_in_any_case)
{
    Club *club = club_new("keys");
    club_drop(club, club_enter(club, "anna", "one"));
    assert_contains(club_enter(club, "ANNA", "")->remote.goodbye, "belongs to someone else's key");
    assert_contains(club_enter(club, "anna", "two")->remote.goodbye, "belongs to someone else's key");
    Member *first = club_enter(club, "anna", "one");
    assert_true(first->remote.lobby.people.items[0].keeps_name);
    Member *second = club_enter(club, "anna", "one");
    assert_contains(first->remote.goodbye, "from somewhere else");
    assert_int_equal(second->remote.lobby.people.count, 1);
    club_free(club);
}

TEST(a_name_in_use_is_neither_shared_nor_claimed)
{
    Club *club = club_new("in-use");
    Member *ben = club_enter(club, "ben", "");
    assert_contains(club_enter(club, "Ben", "")->remote.goodbye, "already here");
    assert_contains(club_enter(club, "ben", "key")->remote.goodbye, "already here");
    assert_contains(club_enter(club, "coach", "")->remote.goodbye, "kept for the coach");
    assert_contains(club_enter(club, "!!", "")->remote.goodbye, "needs a letter");
    club_drop(club, ben);
    assert_string_equal(club_enter(club, "ben", "")->remote.goodbye, "");
    club_free(club);
}

TEST(a_full_server_still_admits_its_coach)
{
    Club *club = club_new("full");
    club->setup.max_guests = 1;
    club_enter(club, "anna", "");
    assert_contains(club_enter(club, "ben", "")->remote.goodbye, "full");
    assert_string_equal(club_enter_coach(club)->remote.lobby.name, COACH_NAME);
    club_free(club);
}

TEST(a_score_is_kept_under_the_name_that_he_came_in_with)
{
    Club *club = club_new("errand");
    Member *ben = club_enter(club, "ben", "");
    Errand errand = {ERRAND_ADD_SCORE, .who.name = "anna",
                     .score = {"anna", "shootout", "pro", 5, "5\033-0"}};
    MESSAGE_PUT(&ben->remote.line.out, MESSAGE_ERRAND, errand);
    club_run(club, 0);
    BestScores scores = {0};
    Error error;
    assert_true(club->store.progress.leaderboard(&club->store.progress, NULL, NULL, &scores, &error));
    assert_int_equal(scores.count, 1);
    assert_string_equal(scores.items[0].player, "ben");
    assert_string_equal(scores.items[0].detail, "5?-0");
    free(scores.items);
    club_free(club);
}

TEST(a_message_that_is_not_a_guests_to_send_ends_only_his_visit)
{
    static const uint8_t filler[2 * LONGEST_GUEST_MESSAGE];
    const Errand claim = {ERRAND_CLAIM, .who = {.name = "anna", .key = "his"}};
    const GameRequest no_such_game = {.mode = GAME_MODE_COUNT};
    const Message messages[] = {
        {MESSAGE_SLIDE, filler, 8},
        {MESSAGE_STATUS, filler, sizeof(Order)},
        {MESSAGE_ORDER, filler, sizeof(Order) - 1},
        {MESSAGE_LEAVE, filler, sizeof filler},
        {MESSAGE_KIND_COUNT, filler, 0},
        {MESSAGE_ERRAND, (const uint8_t *)&claim, sizeof claim},
        {MESSAGE_START, (const uint8_t *)&no_such_game, sizeof no_such_game},
    };
    Club *club = club_new("malformed");
    Member *anna = club_enter(club, "anna", "");
    for (int i = 0; i < COUNT_OF(messages); i++) {
        Member *ben = club_enter(club, "ben", "");
        message_put(&ben->remote.line.out, messages[i].kind, messages[i].bytes, messages[i].length);
        club_run(club, 0.2);
        assert_contains(ben->remote.goodbye, "did not understand");
        assert_int_equal(anna->remote.lobby.people.count, 1);
    }
    club_free(club);
}
