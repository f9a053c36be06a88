/* The lobby and all that it leads to, on this process's terminal. */
#ifndef TOUCHLINE_APP_FRONT_END_H
#define TOUCHLINE_APP_FRONT_END_H

#include "app/subcommands.h"
#include "net/ssh_visit.h"

/* The process must have been confined. Each takes over `hub`, a connected socket, and says its own goodbye.
 */
int front_end_for_guest(const Arrival *arrival, int hub, int idle_s);

ExitStatus front_end_for_coach(const Options *options, int hub);

/* The state folder that the options name, or the usual one. */
const char *front_end_state(const Options *options);

/* A socket of the server that keeps that folder, or -1 with errno set. */
int front_end_dial(const Options *options, const char *socket);

#endif
