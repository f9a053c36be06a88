/*
 * A match as a reader collects it: bare positions, in metres from the centre spot with y up. Velocities,
 * keepers and ends are worked out from it afterwards, in the same way for every format.
 */
#ifndef TOUCHLINE_FILES_IMPORT_DRAFT_H
#define TOUCHLINE_FILES_IMPORT_DRAFT_H

#include "files/import/stream.h"
#include "match/timeline.h"

enum { MAX_IMPORTED_FRAMES = 2000000, MAX_FRAME_NUMBER = 20000000, MAX_PERIOD = 999 };
enum { MAX_SHIRT_NUMBER = 999, NO_NUMBER = -1 };

/* Floats are good to a hundredth of a millimetre here, and halve the memory. */
typedef struct {
    float x, y;
    Sight sight;
} Spot;

typedef struct {
    Player player;       /* his number may be NO_NUMBER */
    double key;          /* how the file refers to him */
    LIST_OF(Spot) spots; /* by moment; he is absent past the end */
} Track;

typedef struct {
    double time; /* s; it may start again when the period changes */
    int line;
    int period;
    Phase phase;
    int goals[TEAM_COUNT];
    PlayerId holder; /* who has the ball, or NOBODY */
    Spot ball;
    float ball_height; /* NAN if unknown */
} DraftMoment;

typedef struct {
    int moment;
    EventKind kind;
    Team team;
    PlayerId player;
} Happening;

/* A PlayerId in a Draft is an index into its tracks. */
typedef struct {
    char title[TITLE_SIZE];
    char team_labels[TEAM_COUNT][NAME_SIZE];
    Pitch pitch;
    bool has_score;
    bool red_stays_left;
    int track_count;
    Track tracks[MAX_PLAYERS];
    LIST_OF(DraftMoment) moments;
    LIST_OF(Happening) happenings; /* in order */
    LIST_OF(int) moment_by_frame;  /* one more than the index; only for draft_frame */
} Draft;

Draft *draft_new(const Pitch *pitch);
void draft_free(Draft *draft);

/* Those that take a Stream fail it when the file passes a limit or makes no sense. */

/* Takes the size that a file gives, unless either is NAN. */
bool draft_size_pitch(Draft *draft, Stream *stream, double length, double width);

PlayerId draft_find(const Draft *draft, double key);
bool draft_add_player(Draft *draft, Stream *stream, double key, const Player *player, PlayerId *id);

/* Appends a moment in which nothing is yet seen. */
bool draft_add_moment(Draft *draft, Stream *stream, double time, int period);

/* For rows that come in any order: the moment with this frame number, added if it is new. */
bool draft_frame(Draft *draft, Stream *stream, int frame, double time, int *moment);

/* Puts the moments that draft_frame made in the order of their numbers. */
void draft_sort(Draft *draft);

/* A position that is NAN on both axes leaves him, or the ball, unseen. */
bool draft_place(Draft *draft, Stream *stream, int moment, PlayerId id, Vec2 at, Sight sight);
bool draft_place_ball(Draft *draft, Stream *stream, int moment, Vec3 at, Sight sight);

/* From shares of the pitch's length and width, measured from the top left corner. */
static inline Vec2 draft_from_top_left(const Draft *draft, double x, double y)
{
    return vec2((x - 0.5) * draft->pitch.length, (0.5 - y) * draft->pitch.width);
}

static inline int draft_latest(const Draft *draft)
{
    return draft->moments.count - 1;
}

static inline Spot track_spot(const Track *track, int moment)
{
    return moment < track->spots.count ? track->spots.items[moment] : (Spot){0};
}

static inline Vec2 spot_at(Spot spot)
{
    return vec2(spot.x, spot.y);
}

#endif
