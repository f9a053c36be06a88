/* A local socket with a buffer each way, so that neither end has to wait for the other. */
#ifndef TOUCHLINE_NET_LINE_H
#define TOUCHLINE_NET_LINE_H

#include "base/error.h"
#include "net/message.h"

typedef struct {
    int descriptor;
    Bytes in, out;
} Line;

/* Each does what can be done without waiting, and is false once the other end has gone. */
bool line_receive(Line *line, size_t most);
bool line_send(Line *line);

/* What to poll for. */
short line_events(const Line *line);

/* Sends what is waiting and then waits for more to come in. False if none does within `patience` seconds. */
bool line_await(Line *line, double patience);

/* Sends the errand and waits for its report, which it takes out from among any other messages. */
bool line_run_errand(Line *line, const Errand *errand, Report *report, Bytes *items);

void line_close(Line *line);

/* The sockets in a server's state folder. Whoever can open the second is the coach. */
#define GUESTS_SOCKET "guests.socket"
#define COACH_SOCKET "coach.socket"

/* `folder` is an open descriptor. These give a descriptor, or -1 with errno set. */
int line_listen(int folder, const char *name);
int line_dial(int folder, const char *name);

#endif
