#include "files/import/infer.h"

/* Enough moments to judge by, however long the match. */
enum { SAMPLES = 4000 };

/* A keeper is mostly within these shares of the pitch's length and width from the middle of his goal. */
static const double KEEPER_DEPTH = 0.25;
static const double KEEPER_BREADTH = 0.25;

/* Keepers this share of the pitch's length apart are at opposite ends. One alone is never so far out. */
static const double KEEPERS_APART = 0.6;

/* Broadcast tracking sees nobody during a substitution, and other systems may see both men briefly, s. */
static const double LONGEST_CHANGE = 180;
static const double LONGEST_OVERLAP = 5;

static const double RUN_OFF = 5; /* m */

static int sample_step(int moments)
{
    return moments / SAMPLES + 1;
}

Stretch infer_presence(const Draft *draft, PlayerId id)
{
    const Track *track = &draft->tracks[id];
    Stretch seen = {0, int_min(track->spots.count, draft->moments.count) - 1};
    while (seen.first <= seen.last && !track->spots.items[seen.first].sight)
        seen.first++;
    while (seen.first <= seen.last && !track->spots.items[seen.last].sight)
        seen.last--;
    return seen;
}

static PlayerId guardian(const Draft *draft, int moment, End end)
{
    PlayerId nearest = NOBODY;
    double least = KEEPER_DEPTH * draft->pitch.length;
    for (PlayerId id = 0; id < draft->track_count; id++) {
        Spot spot = track_spot(&draft->tracks[id], moment);
        double distance = vec2_distance(spot_at(spot), pitch_goal(&draft->pitch, end));
        if (spot.sight && distance < least && fabsf(spot.y) < KEEPER_BREADTH * draft->pitch.width) {
            nearest = id;
            least = distance;
        }
    }
    return nearest;
}

void infer_keepers(Draft *draft)
{
    int seen[MAX_PLAYERS] = {0};
    int guarding[MAX_PLAYERS] = {0};
    for (int moment = 0; moment < draft->moments.count; moment += sample_step(draft->moments.count)) {
        for (PlayerId id = 0; id < draft->track_count; id++)
            seen[id] += track_spot(&draft->tracks[id], moment).sight != SIGHT_ABSENT;
        for (End end = END_LEFT; end <= END_RIGHT; end++) {
            PlayerId id = guardian(draft, moment, end);
            if (id != NOBODY)
                guarding[id]++;
        }
    }
    for (PlayerId id = 0; id < draft->track_count; id++)
        if (draft->tracks[id].player.role == ROLE_UNKNOWN && 2 * guarding[id] > seen[id])
            draft->tracks[id].player.role = ROLE_KEEPER;
}

/* How far Red stands to the right of Blue on average, m. A team that is not seen counts as central. */
static double red_lead(const Draft *draft, Stretch period, bool keepers_only)
{
    double sum[TEAM_COUNT] = {0};
    int count[TEAM_COUNT] = {0};
    for (const Track *track = draft->tracks; track < draft->tracks + draft->track_count; track++) {
        Team team = track->player.team;
        if (team == TEAM_UNKNOWN || (keepers_only && track->player.role != ROLE_KEEPER))
            continue;
        for (int at = period.first; at <= period.last; at += sample_step(period.last - period.first)) {
            sum[team] += track_spot(track, at).x;
            count[team] += track_spot(track, at).sight != SIGHT_ABSENT;
        }
    }
    return sum[TEAM_RED] / int_max(count[TEAM_RED], 1) - sum[TEAM_BLUE] / int_max(count[TEAM_BLUE], 1);
}

bool infer_ends_swapped(const Draft *draft, Stretch period)
{
    double by_keepers = red_lead(draft, period, true);
    return !draft->red_stays_left && (by_keepers != 0 ? by_keepers : red_lead(draft, period, false)) > 0;
}

bool infer_ends_swapped_at(const Draft *draft, int moment, bool before)
{
    double lead = draft->red_stays_left ? 0 : red_lead(draft, (Stretch){moment, moment}, true);
    return fabs(lead) > KEEPERS_APART * draft->pitch.length ? lead > 0 : before;
}

/* Moments between one leaving and the other arriving, or -1 if it cannot be a substitution. */
static int change_over(Stretch leaving, Stretch arriving, double interval)
{
    int gap = arriving.first - leaving.last;
    bool in_turn =
        leaving.first <= leaving.last && leaving.first < arriving.first && leaving.last < arriving.last;
    return in_turn && gap * interval <= LONGEST_CHANGE && -gap * interval <= LONGEST_OVERLAP ? abs(gap) : -1;
}

void infer_substitutions(const Draft *draft, double interval, PlayerId replaced[MAX_PLAYERS])
{
    Stretch presence[MAX_PLAYERS];
    bool gone[MAX_PLAYERS] = {false};
    for (PlayerId id = 0; id < draft->track_count; id++)
        presence[id] = infer_presence(draft, id);
    for (PlayerId on = 0; on < draft->track_count; on++) {
        Team team = draft->tracks[on].player.team;
        int least = MAX_IMPORTED_FRAMES;
        replaced[on] = NOBODY;
        if (team == TEAM_UNKNOWN || presence[on].first > presence[on].last)
            continue;
        for (PlayerId off = 0; off < draft->track_count; off++) {
            int gap = change_over(presence[off], presence[on], interval);
            if (!gone[off] && draft->tracks[off].player.team == team && gap >= 0 && gap < least) {
                replaced[on] = off;
                least = gap;
            }
        }
        if (replaced[on] != NOBODY)
            gone[replaced[on]] = true;
    }
}

static int compare_times(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

double infer_interval(const Draft *draft)
{
    static const double usual = 0.04;
    static const double per_second = 1e6;
    double steps[SAMPLES];
    int count = 0;
    for (int at = 1; at < draft->moments.count; at += sample_step(draft->moments.count)) {
        double step = round(per_second * (draft->moments.items[at].time - draft->moments.items[at - 1].time));
        if (step > 0)
            steps[count++] = step / per_second;
    }
    qsort(steps, (size_t)count, sizeof *steps, compare_times);
    return count > 0 ? steps[(count - 1) / 2] : usual;
}

double infer_share_off_pitch(const Draft *draft)
{
    int seen = 0;
    int off = 0;
    for (PlayerId id = 0; id < draft->track_count; id++)
        for (int moment = 0; moment < draft->moments.count; moment += sample_step(draft->moments.count)) {
            Spot spot = track_spot(&draft->tracks[id], moment);
            seen += spot.sight != SIGHT_ABSENT;
            off += fabsf(spot.x) > draft->pitch.length / 2 + RUN_OFF ||
                   fabsf(spot.y) > draft->pitch.width / 2 + RUN_OFF;
        }
    return (double)off / int_max(seen, 1);
}
