#include "files/import/draft.h"

/* Well beyond any stadium, m. Such a number is in other units. */
static const double FARTHEST = 250;

/* A clock that counts seconds since 1970 still fits, s. */
static const double LATEST = 1e10;

Draft *draft_new(const Pitch *pitch)
{
    Draft *draft = NEW(Draft);
    draft->pitch = *pitch;
    return draft;
}

void draft_free(Draft *draft)
{
    for (PlayerId id = 0; id < draft->track_count; id++)
        free(draft->tracks[id].spots.items);
    free(draft->moments.items);
    free(draft->happenings.items);
    free(draft->moment_by_frame.items);
    free(draft);
}

PlayerId draft_find(const Draft *draft, double key)
{
    for (PlayerId id = 0; id < draft->track_count; id++)
        if (draft->tracks[id].key == key)
            return id;
    return NOBODY;
}

bool draft_add_player(Draft *draft, Stream *stream, double key, const Player *player, PlayerId *id)
{
    if (draft->track_count == MAX_PLAYERS)
        return stream_fail(stream, "there are more players than the limit of %d", MAX_PLAYERS);
    *id = draft->track_count++;
    draft->tracks[*id] = (Track){.player = *player, .key = key};
    return true;
}

bool draft_add_moment(Draft *draft, Stream *stream, double time, int period)
{
    if (draft->moments.count == MAX_IMPORTED_FRAMES)
        return stream_fail(stream, "there are more frames than the limit of %d", MAX_IMPORTED_FRAMES);
    if (!(fabs(time) < LATEST))
        return stream_fail(stream, "this frame needs a time, in seconds");
    LIST_APPEND(draft->moments,
                (DraftMoment){time, stream->line, period, .holder = NOBODY, .ball_height = NAN});
    return true;
}

bool draft_frame(Draft *draft, Stream *stream, int frame, double time, int *moment)
{
    while (draft->moment_by_frame.count <= frame)
        LIST_APPEND(draft->moment_by_frame, 0);
    int *entry = &draft->moment_by_frame.items[frame];
    if (*entry == 0 && draft_add_moment(draft, stream, time, 0))
        *entry = draft->moments.count;
    *moment = *entry - 1;
    return *entry > 0;
}

static void sort_track(Track *track, const int *order, int count)
{
    Spot *sorted = NEW_ARRAY(Spot, count);
    for (int i = 0; i < count; i++)
        sorted[i] = track_spot(track, order[i]);
    free(track->spots.items);
    track->spots.items = sorted;
    track->spots.count = track->spots.capacity = count;
}

void draft_sort(Draft *draft)
{
    int count = 0;
    int *order = NEW_ARRAY(int, draft->moments.count);
    DraftMoment *sorted = NEW_ARRAY(DraftMoment, draft->moments.count);
    for (int frame = 0; frame < draft->moment_by_frame.count; frame++)
        if (draft->moment_by_frame.items[frame]) {
            order[count] = draft->moment_by_frame.items[frame] - 1;
            sorted[count] = draft->moments.items[order[count]];
            count++;
        }
    for (PlayerId id = 0; id < draft->track_count; id++)
        sort_track(&draft->tracks[id], order, count);
    free(order);
    free(draft->moments.items);
    draft->moments.items = sorted;
    draft->moments.capacity = count;
    draft->moment_by_frame.count = 0;
}

static bool set_spot(Spot *spot, Stream *stream, Vec2 at, Sight sight)
{
    if (isnan(at.x) != isnan(at.y))
        return stream_fail(stream, "a position has only one of x and y");
    if (fabs(at.x) > FARTHEST || fabs(at.y) > FARTHEST)
        return stream_fail(stream, "a position is over %.0f m from the centre spot; check its units",
                           FARTHEST);
    if (!isnan(at.x))
        *spot = (Spot){(float)at.x, (float)at.y, sight};
    return true;
}

bool draft_place(Draft *draft, Stream *stream, int moment, PlayerId id, Vec2 at, Sight sight)
{
    Track *track = &draft->tracks[id];
    if (isnan(at.x) && isnan(at.y))
        return true;
    if (moment >= track->spots.capacity)
        LIST_RESERVE(track->spots, moment + 1 - track->spots.count);
    while (track->spots.count <= moment)
        track->spots.items[track->spots.count++] = (Spot){0};
    return set_spot(&track->spots.items[moment], stream, at, sight);
}

bool draft_place_ball(Draft *draft, Stream *stream, int moment, Vec3 at, Sight sight)
{
    if (fabs(at.z) > FARTHEST)
        return stream_fail(stream, "the ball is over %.0f m high; check its units", FARTHEST);
    draft->moments.items[moment].ball_height = (float)at.z;
    return set_spot(&draft->moments.items[moment].ball, stream, vec3_ground(at), sight);
}

bool draft_size_pitch(Draft *draft, Stream *stream, double length, double width)
{
    Pitch *pitch = &draft->pitch;
    if (isnan(length) || isnan(width))
        return true;
    if (length < 2 * pitch->area_depth + 1 || width < pitch->area_width + 1 || length > FARTHEST ||
        width > FARTHEST)
        return stream_fail(stream, "%g by %g m is not a possible size for the %s pitch; see --set pitch",
                           length, width, pitch->name);
    pitch->length = length;
    pitch->width = width;
    return true;
}
