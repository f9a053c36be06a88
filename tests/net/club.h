/* A hub, its clerk and its guests in one process, with buffers for sockets and no clock. */
#ifndef TOUCHLINE_TESTS_NET_CLUB_H
#define TOUCHLINE_TESTS_NET_CLUB_H

#include "app/class_link.h"
#include "files/progress/store.h"
#include "net/hub.h"
#include "net/remote.h"
#include "support/test.h"

enum { MOST_MEMBERS = 12 };

typedef struct {
    Remote remote;
    ClassLink class;
    Peer *peer; /* NULL once he has gone */
    GameLink *game;
    bool has_screens; /* they take his games */
    bool stalled;     /* he reads nothing */
    Bytes heard;      /* every byte that he has been sent */
} Member;

typedef struct {
    HubSetup setup;
    Hub *hub;
    Line clerk;
    ProgressStore store;
    double now;
    int count;
    Member members[MOST_MEMBERS];
} Club;

/* Two clubs play the same games. `folder` names a scratch folder. */
Club *club_new(const char *folder);
void club_free(Club *club);

/* He may have been refused: see `remote.goodbye`. */
Member *club_enter(Club *club, const char *name, const char *key);
Member *club_enter_coach(Club *club);

/* His connection breaks. */
void club_drop(Club *club, Member *member);

/* Carries messages until there are none, and lets that much time pass. */
void club_run(Club *club, double seconds);

void club_start(Club *club, Member *member, GameRequest request);

/* Enters the newest room in his lobby. */
void club_visit(Club *club, Member *member, Visit visit);

void club_order(Club *club, Member *member, Order order);

#endif
