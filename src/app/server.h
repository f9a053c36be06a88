/* The server's first process. It answers the door, starts the others, and sees that none outlives it. */
#ifndef TOUCHLINE_APP_SERVER_H
#define TOUCHLINE_APP_SERVER_H

#include "app/back_office.h"
#include "app/front_end.h"
#include "net/door.h"

typedef struct {
    const Options *options;
    int folder; /* of the state, open and locked */
    BackOffice office;
    Door door; /* its listener is negative for a lobby with no SSH */
    SshSetup ssh;
    int signals;
    int log[2]; /* a pipe from the other processes */
    pid_t desk; /* the coach's screen, while it has this terminal */
    bool keyboard;
} Server;

/* Starts the lobby. The rest of the Server must be ready. */
bool server_start(Server *server, Error *error);

/* Serves until a signal stops it. False if it had to stop by itself. */
bool server_run(Server *server, Error *error);

/* Ends every process and removes the sockets, whether or not the start succeeded. */
void server_stop(Server *server);

#endif
