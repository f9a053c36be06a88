/* Who is playing. Where he is and what he wants belong to a Frame. */
#ifndef TOUCHLINE_MATCH_PLAYER_H
#define TOUCHLINE_MATCH_PLAYER_H

#include "base/names.h"

enum {
    MAX_PLAYERS = 64, /* everyone who ever appears in one Timeline, substitutes included */
    NAME_SIZE = 48,
};

typedef enum { TEAM_RED, TEAM_BLUE, TEAM_UNKNOWN } Team;
enum { TEAM_COUNT = 2 };

typedef enum { ROLE_KEEPER, ROLE_DEFENDER, ROLE_MIDFIELDER, ROLE_STRIKER, ROLE_UNKNOWN } Role;

extern const Names team_names; /* "red", "blue", "unknown" */
extern const Names role_names;

/* An index into a Timeline's roster and every Frame's players. */
typedef int PlayerId;
enum { NOBODY = -1 };

typedef struct {
    Team team;
    int number;
    Role role;
    char name[NAME_SIZE]; /* may be empty */
} Player;

typedef struct {
    int count;
    Player players[MAX_PLAYERS];
} Roster;

static inline Team team_other(Team team)
{
    return team == TEAM_RED ? TEAM_BLUE : team == TEAM_BLUE ? TEAM_RED : TEAM_UNKNOWN;
}

/* The name as it starts a sentence: "Red". */
const char *team_label(Team team);

/* The player with this shirt, or NOBODY. */
PlayerId roster_find(const Roster *roster, Team team, int number);

#endif
