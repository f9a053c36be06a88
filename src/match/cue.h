/* Something to stop at or look for: an event, a change of rule, or one choice, by anyone or by one player. */
#ifndef TOUCHLINE_MATCH_CUE_H
#define TOUCHLINE_MATCH_CUE_H

#include "base/error.h"
#include "match/event.h"
#include "match/rule.h"

enum { MAX_BREAKPOINTS = 12, CUE_TEXT_SIZE = 64, ANY_SHIRT = -1 };

/* With neither an event nor a rule, it is any change of rule. A name such as `pass` may give both. */
typedef struct {
    Team team; /* TEAM_UNKNOWN for either */
    int number;
    bool has_event, has_rule;
    EventKind event;
    Rule rule;
} Cue;

typedef struct {
    int count;
    Cue items[MAX_BREAKPOINTS];
} Breakpoints;

#define CUE_ANYONE ((Cue){.team = TEAM_UNKNOWN, .number = ANY_SHIRT})

/* Reads "goal", "red 4", "red 4 press" or "blue event pass", in any order and letter case. */
bool cue_parse(const char *text, Cue *cue, Error *error);

/* Takes one word if it is a team, a shirt number or the two run together. */
bool cue_take_player(Cue *cue, const char *word);

/* Text that cue_parse reads back. */
void cue_print(const Cue *cue, char text[CUE_TEXT_SIZE]);

bool cue_concerns(const Cue *cue, const Player *player);

#endif
