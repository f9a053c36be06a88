/* Who is in a question, and where. Every question has the same places in its roster, so frames can blend. */
#ifndef TOUCHLINE_LESSON_CAST_H
#define TOUCHLINE_LESSON_CAST_H

#include "lesson/question.h"
#include "match/frame.h"

enum {
    CAST_CARRIER, /* Red 9, on the ball */
    CAST_KEEPER,
    CAST_OUTFIELDER, /* the pupil, when he is neither of those */
    CAST_WALL,
    CAST_DEFENDERS = CAST_WALL + MOST_IN_WALL,
    CAST_ATTACKERS = CAST_DEFENDERS + MAX_PLACES,
    CAST_PASSER = CAST_ATTACKERS + MAX_PLACES,
    CAST_COUNT
};

PlayerId cast_pupil(const Question *question);
void cast_roster(const Question *question, Roster *roster);

/* The instant at which the ball is played, with the pupil where he has answered. */
void cast_frame(const Question *question, Answer answer, Frame *frame);

/* What he is shown as he decides: the same, except that a pass is still to come. */
void cast_frame_before(const Question *question, Answer answer, Frame *frame);

/* Part of the way from one to the other. Anyone who is in only one of them is as in `to`. */
void cast_blend(const Frame *from, const Frame *to, double share, Frame *frame);

/* The tableau's wall, or the one that he has set. */
WallSetup cast_wall_setup(const Question *question, Answer answer);
Wall cast_wall(const Question *question, Answer answer);

/* Where a keeper who is not the pupil stands. */
GoalPoint cast_keeper(const Question *question);

#endif
