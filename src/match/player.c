#include "match/player.h"

static const char *const teams[] = {"red", "blue", "unknown"};
const Names team_names = NAMES_OF(teams);

static const char *const roles[] = {"keeper", "defender", "midfielder", "striker", "unknown"};
const Names role_names = NAMES_OF(roles);

const char *team_label(Team team)
{
    static const char *const labels[] = {"Red", "Blue", "Player"};
    return labels[team];
}

PlayerId roster_find(const Roster *roster, Team team, int number)
{
    for (PlayerId id = 0; id < roster->count; id++)
        if (roster->players[id].team == team && roster->players[id].number == number)
            return id;
    return NOBODY;
}
