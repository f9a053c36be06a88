/* What the why pane says about the selected player. It words recorded Decisions and Shots. */
#ifndef TOUCHLINE_VIEW_WHY_H
#define TOUCHLINE_VIEW_WHY_H

#include "view/moment.h"
#include "view/notes.h"
#include "view/words.h"

/* "Blue 1, Pro keeper" */
Phrase why_subject(const Moment *moment);

void why_notes(Notes *notes, const Moment *moment);

#endif
