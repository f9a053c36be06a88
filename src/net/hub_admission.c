/* Who comes in and under what name, and the errands that he may send the clerk on. */
#include <string.h>

#include "files/progress/store.h"
#include "net/hub_state.h"
#include "net/nickname.h"

#define ANOTHER_NAME "Come back under another name: it is the part before the @ in the ssh command."

static void clean_identity(Identity *who)
{
    char typed[NAME_SIZE] = "";
    memcpy(typed, who->name, NAME_SIZE - 1);
    nickname_clean(who->name, typed);
    CLEAN_TEXT(who->key);
}

static bool holds_name(const Peer *peer)
{
    return peer->state == PEER_CLAIMING || peer->state == PEER_PRESENT;
}

static Peer *holder_of(const Hub *hub, const char *name)
{
    for (int i = 0; i < hub->peers.count; i++)
        if (holds_name(hub->peers.items[i]) && nickname_same(hub->peers.items[i]->who.name, name))
            return hub->peers.items[i];
    return NULL;
}

static int count_guests(const Hub *hub)
{
    int count = 0;
    for (int i = 0; i < hub->peers.count; i++)
        count += holds_name(hub->peers.items[i]) && !hub->peers.items[i]->coach;
    return count;
}

static void welcome(Hub *hub, Peer *peer)
{
    peer->state = PEER_PRESENT;
    hub->lobby_changed = true;
    message_put_text(&peer->line.out, MESSAGE_WELCOME, "%s", peer->who.name);
    hub_log(hub, "%s came in%s", peer->who.name, peer->keeps_name ? ", with a key" : "");
}

static void send_clerk(Hub *hub, Peer *peer, Errand *errand)
{
    errand->peer = peer->id;
    peer->errand_out = true;
    MESSAGE_PUT(&hub->clerk->out, MESSAGE_ERRAND, *errand);
}

static void admit(Hub *hub, Peer *peer)
{
    const Identity *who = &peer->who;
    Peer *holder = holder_of(hub, who->name);
    /* His old connection may be dead without our knowing. */
    if (holder && (peer->coach || (*who->key && strcmp(holder->who.key, who->key) == 0))) {
        hub_dismiss(hub, holder, "You have come in from somewhere else, so this visit has ended.");
        holder = NULL;
    }
    if (peer->coach)
        welcome(hub, peer);
    else if (!*who->name)
        hub_dismiss(hub, peer, "A name needs a letter or a digit. " ANOTHER_NAME);
    else if (nickname_same(who->name, COACH_NAME))
        hub_dismiss(hub, peer, "That name is kept for the coach. " ANOTHER_NAME);
    else if (holder)
        hub_dismiss(hub, peer, "Someone called %s is already here. " ANOTHER_NAME, who->name);
    else if (count_guests(hub) >= hub->setup->max_guests)
        hub_dismiss(hub, peer, "The server is full (guests: %d). Try again later.", hub->setup->max_guests);
    else {
        peer->state = PEER_CLAIMING;
        send_clerk(hub, peer, &(Errand){.kind = ERRAND_CLAIM, .who = *who});
    }
}

bool take_hello(Hub *hub, Peer *peer, const Message *message)
{
    if (peer->state != PEER_STRANGER || peer->errand_out || !MESSAGE_GET(message, peer->who) ||
        peer->who.version != PROTOCOL_VERSION)
        return false;
    if (peer->coach)
        peer->who = (Identity){.name = COACH_NAME};
    clean_identity(&peer->who);
    admit(hub, peer);
    return true;
}

/* Whatever it says, it is about him and it happens now. */
static void make_his_own(Errand *errand, const Identity *who)
{
    PupilAttempt *attempt = &errand->attempt;
    BestScore *score = &errand->score;
    uint8_t passed;
    errand->who = *who;
    text_copy(attempt->pupil, sizeof attempt->pupil, who->name);
    text_copy(score->player, sizeof score->player, who->name);
    CLEAN_TEXT(attempt->lesson);
    CLEAN_TEXT(attempt->fault);
    CLEAN_TEXT(score->mode);
    CLEAN_TEXT(score->board);
    CLEAN_TEXT(score->detail);
    memcpy(&passed, &attempt->passed, sizeof passed);
    attempt->passed = passed != 0;
    attempt->time = score->time = 0;
}

bool take_errand(Hub *hub, Peer *peer, const Message *message)
{
    Errand errand;
    if (peer->errand_out || !MESSAGE_GET(message, errand))
        return false;
    if (peer->state == PEER_STRANGER && errand.kind == ERRAND_OWNER)
        clean_identity(&errand.who);
    else if (peer->state == PEER_PRESENT && errand.kind > ERRAND_CLAIM && errand.kind < ERRAND_KIND_COUNT)
        make_his_own(&errand, &peer->who);
    else
        return false;
    send_clerk(hub, peer, &errand);
    return true;
}

static void settle_claim(Hub *hub, Peer *peer, const Report *report)
{
    peer->keeps_name = report->claim == CLAIM_HIS;
    if (!report->done)
        hub_dismiss(hub, peer, "The server cannot read its list of names. Please tell whoever runs it.");
    else if (report->claim == CLAIM_ANOTHERS)
        hub_dismiss(hub, peer, "The name %s belongs to someone else's key. " ANOTHER_NAME, peer->who.name);
    else
        welcome(hub, peer);
}

void take_report(Hub *hub, const Message *message)
{
    Report report;
    if (message->length < sizeof report)
        return;
    memcpy(&report, message->bytes, sizeof report);
    for (int i = 0; i < hub->peers.count; i++) {
        Peer *peer = hub->peers.items[i];
        if (peer->id != report.peer || peer_dismissed(peer))
            continue;
        peer->errand_out = false;
        if (peer->state == PEER_CLAIMING)
            settle_claim(hub, peer, &report);
        else
            message_put(&peer->line.out, MESSAGE_REPORT, message->bytes, message->length);
    }
}
