/* The poll loops that join the hub and the clerk to their sockets. */
#ifndef TOUCHLINE_NET_SWITCHBOARD_H
#define TOUCHLINE_NET_SWITCHBOARD_H

#include "files/progress/store.h"
#include "net/hub.h"

/* Descriptors, each negative if there is none. */
typedef struct {
    int guests, coach; /* listening sockets */
    int only_guest;    /* connected, for a hub that serves nobody else */
    int clerk;
} HubSockets;

/* Returns when the clerk has gone, or the only guest. */
void switchboard_run_hub(const HubSetup *setup, HubSockets sockets);

/* Returns when the hub has gone. `log` is told of each failure. */
void switchboard_run_clerk(ProgressStore *store, int hub, void (*log)(const char *line));

#endif
