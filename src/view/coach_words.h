/* A rating in a coach's words. Left and right are the keeper's own, since he is the one who must move. */
#ifndef TOUCHLINE_VIEW_COACH_WORDS_H
#define TOUCHLINE_VIEW_COACH_WORDS_H

#include "tactics/exposure.h"
#include "tactics/punish.h"
#include "tactics/rating.h"
#include "tactics/wall_advice.h"
#include "view/notes.h"
#include "view/words.h"

Tone coach_tone(Grade grade);

/* "1.4 m out, +0.3 across" */
Phrase coach_place(GoalPoint at);

/* "21%", or "2.4%" where a whole number would hide the difference. */
Phrase coach_chance(double chance);

/* "off the ball line" */
const char *coach_fault_label(FaultKind kind);

/* "move 0.6 m to his left" */
Phrase coach_correction(const Fault *fault);

/* One or two sentences: "Poor position. Too deep: come 1.2 m forward." */
Phrase coach_verdict(const Rating *rating);

/* Each of these adds a few labelled notes. */
void coach_tell_rating(Notes *notes, const Rating *rating); /* verdict, faults, threat, best spot and band */
void coach_tell_regret(Notes *notes, const Rating *rating);
void coach_tell_geometry(Notes *notes, const ThreatModel *model, const Rating *rating);
void coach_tell_chip(Notes *notes, const ChipView *chip);
void coach_tell_punishment(Notes *notes, const Punishment *punishment);
void coach_tell_wall(Notes *notes, const WallAdvice *advice);

#endif
