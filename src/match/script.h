/* Runs and kicks that a scenario lays down in place of the AI's choices. It holds no pointers. */
#ifndef TOUCHLINE_MATCH_SCRIPT_H
#define TOUCHLINE_MATCH_SCRIPT_H

#include <stdbool.h>

#include "base/vec.h"
#include "match/player.h"

enum { MAX_KEYFRAMES = 48, MAX_LEGS = 2 * MAX_KEYFRAMES };

/* No script is played for longer, s. */
enum { LONGEST_SCRIPT = 120 };

typedef enum { DEED_RUN, DEED_PASS, DEED_CROSS, DEED_SHOOT } Deed;

extern const Names deed_names;

/* Each player takes his keyframes in the order listed, and the kicks are taken in that order too. */
typedef struct {
    Team team;
    int number;
    Deed action;
    double time; /* he does not start before this, s */
    Vec2 to;     /* for all but a shot */
    double pace; /* of a run: the share of his top speed */
    bool has_receiver;
    int receiver;          /* the shirt of the team-mate who goes to meet a pass or a cross */
    double across, height; /* where a shot crosses the goal line */
    double speed;          /* of a shot, at the boot, m/s */
    bool scores;           /* the keeper is beaten, whatever the model would give him */
} Keyframe;

typedef struct {
    int count;
    Keyframe keyframes[MAX_KEYFRAMES];
    bool contested; /* opponents may win the ball before the last kick */
} Script;

/* One arrow of a script's diagram. */
typedef struct {
    Deed action;
    Team team;
    int keyframe; /* a pass also has a leg for the run of its receiver */
    Vec2 from, to;
} RouteLeg;

/* A drawn scenario as a diagram: its script as arrows, and the part of the pitch that it uses. */
typedef struct {
    int count;
    RouteLeg legs[MAX_LEGS];
    bool framed; /* false when it is not drawn, or uses most of the pitch */
    Vec2 low, high;
} Route;

static inline bool deed_kicks(Deed deed)
{
    return deed != DEED_RUN;
}

static inline bool deed_passes(Deed deed)
{
    return deed == DEED_PASS || deed == DEED_CROSS;
}

#endif
