#include "net/club.h"

#include <locale.h>

#include "app/class_results.h"
#include "files/conf/kit_file.h"
#include "net/clerk.h"
#include "play/game.h"

Club *club_new(const char *folder)
{
    Club *club = NEW(Club);
    Error error;
    setlocale(LC_CTYPE, "C.UTF-8");
    for (GameMode mode = 0; mode < GAME_MODE_COUNT; mode++)
        assert_true(
            kit_load(test_source_path("etc"), game_mode_info(mode)->kit, &club->setup.kits[mode], &error));
    club->setup.max_guests = 4;
    club->setup.seed = 7;
    club->clerk.descriptor = -1;
    club->hub = hub_new(&club->setup, &club->clerk);
    progress_store_init(&club->store, test_scratch_path(folder));
    return club;
}

void club_free(Club *club)
{
    for (Member *member = club->members; member < club->members + club->count; member++) {
        if (member->game)
            member->game->type->release(member->game);
        remote_release(&member->remote);
        class_link_release(&member->class);
        free(member->heard.items);
    }
    hub_free(club->hub);
    line_close(&club->clerk);
    free(club);
}

static bool carry(Bytes *from, Bytes *to)
{
    bool any = from->count > 0;
    if (any)
        bytes_append(to, from->items, (size_t)from->count);
    from->count = 0;
    return any;
}

static bool serve(Club *club, Member *member)
{
    Line *near = &member->remote.line, *far = peer_line(member->peer);
    class_link_send(&member->class, &near->out);
    bool any = carry(&near->out, &far->in);
    if (member->stalled)
        return any;
    int offset = member->heard.count;
    any |= carry(&far->out, &member->heard);
    for (Message message; message_next(&member->heard, &offset, LONGEST_MESSAGE, &message) == MESSAGE_READ;)
        if (!remote_take(&member->remote, &message))
            class_link_take(&member->class, &message);
    if (!member->game && !member->has_screens)
        member->game = member->remote.lobby.type->take_game(&member->remote.lobby);
    if (peer_dismissed(member->peer)) {
        hub_disconnect(club->hub, member->peer);
        member->peer = NULL;
    }
    return any;
}

static void settle(Club *club)
{
    for (bool busy = true; busy;) {
        Message message;
        Errand errand;
        Error error;
        hub_set_time(club->hub, club->now, 20000);
        hub_turn(club->hub);
        busy = club->clerk.out.count > 0;
        for (int at = 0; message_next(&club->clerk.out, &at, LONGEST_MESSAGE, &message) == MESSAGE_READ;)
            assert_true(MESSAGE_GET(&message, errand) &&
                        clerk_run(&club->store, &errand, &club->clerk.in, &error));
        club->clerk.out.count = 0;
        for (int i = 0; i < club->count; i++)
            busy |= club->members[i].peer && serve(club, &club->members[i]);
    }
}

void club_run(Club *club, double seconds)
{
    settle(club);
    for (double end = club->now + seconds; club->now < end;) {
        club->now += 2 * GAME_TICK;
        settle(club);
    }
}

static Member *connect_member(Club *club, const char *name, const char *key, bool coach)
{
    assert_true(club->count < MOST_MEMBERS);
    Member *member = &club->members[club->count++];
    Identity who = {.version = PROTOCOL_VERSION};
    text_format(who.name, sizeof who.name, "%s", name);
    text_format(who.key, sizeof who.key, "%s", key);
    remote_init(&member->remote, -1);
    member->class.classroom.lobby = &member->remote.lobby;
    member->peer = hub_connect(club->hub, -1, coach);
    MESSAGE_PUT(&member->remote.line.out, MESSAGE_HELLO, who);
    club_run(club, 0.2);
    return member;
}

Member *club_enter(Club *club, const char *name, const char *key)
{
    return connect_member(club, name, key, false);
}

Member *club_enter_coach(Club *club)
{
    Member *coach = connect_member(club, "", "", true);
    coach->class.classroom.save = class_results_save;
    return coach;
}

void club_drop(Club *club, Member *member)
{
    hub_disconnect(club->hub, member->peer);
    member->peer = NULL;
    club_run(club, 0.2);
}

void club_start(Club *club, Member *member, GameRequest request)
{
    member->remote.lobby.type->start(&member->remote.lobby, &request);
    club_run(club, 0.2);
}

void club_visit(Club *club, Member *member, Visit visit)
{
    Lobby *lobby = &member->remote.lobby;
    assert_true(lobby->rooms.count > 0);
    lobby->type->enter(lobby, lobby->rooms.items[lobby->rooms.count - 1].id, visit);
    club_run(club, 0.2);
}

void club_order(Club *club, Member *member, Order order)
{
    order.take = member->game->status.take;
    member->game->type->send(member->game, &order);
    club_run(club, 0);
}
