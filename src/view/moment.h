/* How a Timeline is being looked at, and the instant of it that is on show. */
#ifndef TOUCHLINE_VIEW_MOMENT_H
#define TOUCHLINE_VIEW_MOMENT_H

#include "base/error.h"
#include "match/theme.h"
#include "match/timeline.h"
#include "tactics/situation.h"

typedef enum { CAMERA_SHOT, CAMERA_PITCH, CAMERA_HALF, CAMERA_AREA, CAMERA_BALL, CAMERA_COUNT } CameraKind;

typedef enum {
    OVERLAY_CONTROL,
    OVERLAY_HEAT,
    OVERLAY_ZONES,
    OVERLAY_BLOCKING,
    OVERLAY_SHAPE,
    OVERLAY_TRAILS,
    OVERLAY_LANES,
    OVERLAY_MARKING,
    OVERLAY_OFFSIDE,
    OVERLAY_TARGETS,
    OVERLAY_OPTIONS,
    OVERLAY_ADVICE,
    OVERLAY_COUNT
} Overlay;

/* Plain data, so that another screen can follow it and an export can match it. */
typedef struct {
    int frame;
    CameraKind camera;
    PlayerId selected;
    bool overlays[OVERLAY_COUNT];
    bool why, mouth; /* whether those panes are wanted */
    int why_scroll;
} ViewState;

typedef struct {
    const Timeline *timeline;
    const ViewState *state;
    Frame frame;
    const Shot *shot;  /* the one in flight or just over, or NULL */
    Stage stage;       /* of that shot */
    Decision decision; /* what the selected player is acting on; it has no options if that is unknown */
    const Timeline *original; /* the run that this is a branch of, drawn as ghosts, or NULL */
} Moment;

/* A set piece opens close up on its keeper, and anything else on the whole pitch. */
ViewState view_state_initial(const Timeline *timeline);

/* The Timeline and the state must outlive the Moment. */
void moment_take(Moment *moment, const Timeline *timeline, const ViewState *state);

static inline const Pitch *moment_pitch(const Moment *moment)
{
    return &moment->timeline->header.pitch;
}

static inline const Player *moment_player(const Moment *moment, PlayerId id)
{
    return &moment->timeline->header.roster.players[id];
}

static inline Situation moment_situation(const Moment *moment)
{
    return (Situation){&moment->frame, &moment->timeline->header.roster, moment_pitch(moment)};
}

/* What he is acting on. False if the Timeline does not say. */
bool moment_decision(const Moment *moment, PlayerId id, Decision *decision);

/* For an action that needs the ball. In a gap, `error` says what to do. */
bool moment_check_ball(const Moment *moment, Error *error);

PlayerId moment_carrier(const Moment *moment);

/* His team, or during a pass the passer's. It may be TEAM_UNKNOWN. */
Team moment_attacking(const Moment *moment);

/* The end where the action is: the shot's, or else the nearer to the ball. */
End moment_end(const Moment *moment);

/* The keeper on the pitch who defends that end, or NOBODY. */
PlayerId moment_keeper(const Moment *moment, End end);

/* Whether the shot has been settled at the goal, so that its crossing point and his final position are known.
 */
bool moment_shot_arrived(const Moment *moment);

Colour player_colour(const Player *player);

#endif
