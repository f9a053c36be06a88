/* A copy of the end of a Timeline, which lasts whatever becomes of the original. */
#ifndef TOUCHLINE_MATCH_CLIP_H
#define TOUCHLINE_MATCH_CLIP_H

#include "match/timeline.h"

/* From the frame at `time` to the latest, on the same clock. It needs KEEP_EVERYTHING. */
Timeline *clip_since(const Timeline *timeline, double time);

#endif
