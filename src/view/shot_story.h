/* The keeper's working in words. It only formats the Shot's numbers, and none before he could know it. */
#ifndef TOUCHLINE_VIEW_SHOT_STORY_H
#define TOUCHLINE_VIEW_SHOT_STORY_H

#include "match/shot.h"
#include "view/notes.h"
#include "view/words.h"

/* Appends the story as far as `time`; INFINITY tells all of it. `instant` is as for shot_stage. */
void shot_story(Notes *notes, const Shot *shot, double time, double instant);

/* How a settled shot ended, with the margin: "54 cm short of the ball". */
Phrase shot_verdict(const Shot *shot);

/* "perceive", "decide", "act" or "done" */
const char *stage_name(Stage stage);

/* From the keeper's side: a goal is bad news. */
Tone outcome_tone(Outcome outcome);

#endif
