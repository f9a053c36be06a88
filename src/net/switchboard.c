#include "net/switchboard.h"

#include <math.h>
#include <poll.h>
#include <sys/socket.h>
#include <time.h>

#include "base/clock.h"
#include "net/clerk.h"
#include "play/score.h"

enum { POLL_GUESTS, POLL_COACH, POLL_CLERK, POLL_PEERS };

/* The most that is read from each in one turn, so that nobody can keep the hub to himself. */
enum { GUEST_SHARE = 4096, CLERK_SHARE = 1 << 16 };

typedef LIST_OF(struct pollfd) Polls;

static void list_polls(Polls *polls, const Hub *hub, HubSockets sockets, const Line *clerk)
{
    polls->count = 0;
    LIST_APPEND(*polls, (struct pollfd){sockets.guests, POLLIN, 0});
    LIST_APPEND(*polls, (struct pollfd){sockets.coach, POLLIN, 0});
    LIST_APPEND(*polls, (struct pollfd){clerk->descriptor, line_events(clerk), 0});
    Peer *peer;
    for (int i = 0; (peer = hub_peer(hub, i)); i++)
        LIST_APPEND(*polls, (struct pollfd){peer_line(peer)->descriptor, line_events(peer_line(peer)), 0});
}

static void receive(Hub *hub, const Polls *polls)
{
    for (int i = polls->count - 1; i >= POLL_PEERS; i--) {
        Peer *peer = hub_peer(hub, i - POLL_PEERS);
        if (polls->items[i].revents & ~POLLOUT && !line_receive(peer_line(peer), GUEST_SHARE))
            hub_disconnect(hub, peer);
    }
    for (int i = POLL_GUESTS; i <= POLL_COACH; i++) {
        int descriptor = polls->items[i].revents ? accept4(polls->items[i].fd, NULL, NULL, SOCK_CLOEXEC) : -1;
        if (descriptor >= 0)
            hub_connect(hub, descriptor, i == POLL_COACH);
    }
}

/* True if the hub may now have more for someone. */
static bool deliver(Hub *hub)
{
    bool more = false;
    Peer *peer;
    for (int i = 0; (peer = hub_peer(hub, i)); i++) {
        Line *line = peer_line(peer);
        int waiting = line->out.count;
        /* One who has hung up is read to the end first, for he may have said that he was leaving. */
        if (!line_send(line))
            line->out.count = 0;
        more |= waiting >= BACKLOG_SIZE && line->out.count < BACKLOG_SIZE;
        if (peer_dismissed(peer)) {
            hub_disconnect(hub, peer);
            i--;
        }
    }
    return more;
}

void switchboard_run_hub(const HubSetup *setup, HubSockets sockets)
{
    Line clerk = {.descriptor = sockets.clerk};
    Hub *hub = hub_new(setup, &clerk);
    Polls polls = {0};
    if (sockets.only_guest >= 0)
        hub_connect(hub, sockets.only_guest, false);
    for (double due = 0; sockets.only_guest < 0 || hub_peer(hub, 0);) {
        list_polls(&polls, hub, sockets, &clerk);
        poll(polls.items, (nfds_t)polls.count, clock_timeout_ms(due));
        if (polls.items[POLL_CLERK].revents && !line_receive(&clerk, CLERK_SHARE))
            break;
        hub_set_time(hub, clock_now(), (int)(time(NULL) / SECONDS_A_DAY));
        receive(hub, &polls);
        due = hub_turn(hub);
        line_send(&clerk);
        if (deliver(hub))
            due = 0;
    }
    free(polls.items);
    hub_free(hub);
    line_close(&clerk);
}

void switchboard_run_clerk(ProgressStore *store, int hub, void (*log)(const char *line))
{
    Line line = {.descriptor = hub};
    while (line_await(&line, INFINITY)) {
        int offset = 0;
        Message message;
        Errand errand;
        Error error;
        while (message_next(&line.in, &offset, sizeof errand, &message) == MESSAGE_READ) {
            if (MESSAGE_GET(&message, errand) && !clerk_run(store, &errand, &line.out, &error))
                log(error.message);
            line_send(&line);
        }
        bytes_consume(&line.in, (size_t)offset);
    }
    line_close(&line);
}
