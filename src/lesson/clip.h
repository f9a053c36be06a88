/* The replays that explain a grade: one ball, played against one answer and then another. */
#ifndef TOUCHLINE_LESSON_CLIP_H
#define TOUCHLINE_LESSON_CLIP_H

#include "lesson/question.h"
#include "match/feed.h"
#include "tactics/ploy.h"

/* The ball that is played. */
typedef struct {
    bool found;
    ShotSetup shot; /* for the topics of shots */
    int ploy;       /* for the rest: which of the measure's */
} Trial;

typedef struct {
    Feed *feed;          /* finished, with the cast's roster; NULL if the ball cannot be played */
    bool success;        /* for the pupil */
    const char *outcome; /* a short sentence */
} Clip;

/* The ball that best shows the difference: if it can, one that beats `loser` and not `winner`. */
Trial trial_choose(const Question *question, Answer loser, Answer winner);

/* Free its Feed afterwards. */
Clip trial_play(const Question *question, const Trial *trial, Answer answer);

/* A Feed of its own with the same contents, for the viewer. */
Feed *clip_copy(const Clip *clip);

/* For the measures. */

/* Everyone moves from `before` to `struck` in `lead` seconds, and then the simulation plays the scenario. */
Clip clip_of_shot(const Question *question, const Scenario *scenario, const Frame *before,
                  const Frame *struck, double lead);

/* Acts out a race that has already been judged. Its places are on the question's pitch. */
Clip clip_of_race(const Question *question, const Frame *start, const Ploy *ploy, const Race *race);

#endif
