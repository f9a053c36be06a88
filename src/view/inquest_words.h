/* Why it went in, the shooter's levers and the tiers side by side, in a coach's words. */
#ifndef TOUCHLINE_VIEW_INQUEST_WORDS_H
#define TOUCHLINE_VIEW_INQUEST_WORDS_H

#include "match/inquest.h"
#include "view/notes.h"

/* The cause, and then any other change that would have saved it. */
void inquest_tell(Notes *notes, const Shot *shot, const Inquest *inquest);

/* The same without the margin. */
void inquest_tell_causes(Notes *notes, const Inquest *inquest);

void inquest_tell_levers(Notes *notes, const Lever levers[LEVER_COUNT]);

/* One note, labelled with the keeper's tier. */
void inquest_tell_substitute(Notes *notes, const Shot *shot);

#endif
