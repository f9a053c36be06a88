/* The listening socket, and the limits that are applied before a connection costs a process. */
#ifndef TOUCHLINE_NET_DOOR_H
#define TOUCHLINE_NET_DOOR_H

#include <netinet/in.h>
#include <sys/types.h>

#include "base/error.h"
#include "base/memory.h"
#include "net/allowance.h"

enum { ADDRESS_SIZE = 64, MOST_TURNED_AWAY = 32 };

typedef struct {
    char address[ADDRESS_SIZE];
    pid_t process;
} Caller;

typedef struct {
    char address[ADDRESS_SIZE];
    Allowance wrong_passwords;
} Suspect;

typedef struct {
    int listener;
    int max_connections, max_per_address;
    char address[ADDRESS_SIZE]; /* as bound, in figures */
    int port;
    bool loopback, everywhere;
    LIST_OF(Caller) callers;
    LIST_OF(Suspect) suspects;
    int turned_away[MOST_TURNED_AWAY]; /* kept open so that they can read why; 0 where unused */
    int next_turned_away;
} Door;

/* Port 0 takes any that is free. Set the limits first. */
bool door_open(Door *door, const char *address, int port, Error *error);
void door_close(Door *door);

/*
 * The next connection, with its address in `caller`, or -1. One that is over a limit is told so, and the
 * reason is left in `refusal`, which is otherwise empty.
 */
int door_answer(Door *door, Caller *caller, Error *refusal);

/* Tells an SSH client why it is refused, before any key exchange, and takes the descriptor over. */
void door_turn_away(Door *door, int socket, const char *reason);

/* A caller's process has ended. It does nothing for any other. */
void door_see_off(Door *door, pid_t process, int wrong_passwords);

/* Closes a socket once the other end has, or after `patience` seconds. */
void door_linger(int socket, double patience);

/* An address of this machine that others on its network can reach. False if it has none. */
bool door_find_address(char address[ADDRESS_SIZE]);

#endif
