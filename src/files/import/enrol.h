/* Gives the players of a Draft their places in a Roster. */
#ifndef TOUCHLINE_FILES_IMPORT_ENROL_H
#define TOUCHLINE_FILES_IMPORT_ENROL_H

#include "files/import/draft.h"

/*
 * `ids` gets each track's place, or NOBODY if he is never seen. A shirt that is already on the roster, from
 * an earlier play, keeps its place. A player with no number, or a team-mate's, gets the lowest that is
 * free, with 1 kept for a keeper. False if the roster is full.
 */
bool enrol_players(const Draft *draft, Roster *roster, PlayerId ids[MAX_PLAYERS]);

#endif
