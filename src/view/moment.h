/* How a Timeline is being looked at, and the instant of it that is on show. */
#ifndef TOUCHLINE_VIEW_MOMENT_H
#define TOUCHLINE_VIEW_MOMENT_H

#include "match/theme.h"
#include "match/timeline.h"

typedef enum { CAMERA_SHOT, CAMERA_PITCH, CAMERA_HALF, CAMERA_AREA, CAMERA_BALL, CAMERA_COUNT } CameraKind;

typedef enum { OVERLAY_ZONES, OVERLAY_BLOCKING, OVERLAY_TRAILS, OVERLAY_TARGETS, OVERLAY_COUNT } Overlay;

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
    const Shot *shot; /* the one in flight or just over, or NULL */
    Stage stage;      /* of that shot */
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

/* The end where the action is: the shot's, or else the nearer to the ball. */
End moment_end(const Moment *moment);

/* The keeper on the pitch who defends that end, or NOBODY. */
PlayerId moment_keeper(const Moment *moment, End end);

/* Whether the shot has been settled at the goal, so that its crossing point and his final position are known.
 */
bool moment_shot_arrived(const Moment *moment);

Colour player_colour(const Player *player);

#endif
