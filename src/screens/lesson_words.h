/* What a lesson says. Directions are those of the picture, which has the goal at the top. */
#ifndef TOUCHLINE_SCREENS_LESSON_WORDS_H
#define TOUCHLINE_SCREENS_LESSON_WORDS_H

#include "lesson/sitting.h"
#include "view/notes.h"
#include "view/words.h"

/* Everything for the page on show. */
void lesson_tell(Notes *notes, const Sitting *sitting);

/* "Right", "Close" */
const char *lesson_grade_word(Grade grade);

/* "●●○○", with a filled one for each exercise passed. */
Phrase lesson_pips(uint64_t passed, int count);

#endif
