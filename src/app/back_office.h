/* The two processes that guests share: the hub, which owns the games, and the clerk, which keeps progress. */
#ifndef TOUCHLINE_APP_BACK_OFFICE_H
#define TOUCHLINE_APP_BACK_OFFICE_H

#include "app/confine.h"
#include "net/switchboard.h"

typedef struct {
    const char *state; /* the folder */
    Account account;
    int max_guests;
    int log;            /* a descriptor, or negative */
    HubSockets sockets; /* all but the clerk's; they are taken over */
    pid_t hub, clerk;
} BackOffice;

/* Both end when the hub gets SIGTERM, or when this process ends. */
bool back_office_start(BackOffice *office, Error *error);

#endif
