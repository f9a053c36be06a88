#include "net/clerk.h"

#include <string.h>

/* The latest attempts that fit in a message. */
enum { MOST_ATTEMPTS = (LONGEST_MESSAGE - sizeof(Report)) / sizeof(PupilAttempt) };

static bool read_pupil(Progress *progress, const char *name, Bytes *items, Error *error)
{
    PupilRecord record = {0};
    bool read = progress->read_pupil(progress, name, &record, error);
    for (int i = int_max(0, record.attempts.count - MOST_ATTEMPTS); i < record.attempts.count; i++)
        bytes_append(items, &record.attempts.items[i], sizeof(PupilAttempt));
    pupil_record_release(&record);
    return read;
}

static bool read_scores(Progress *progress, const BestScore *which, Bytes *items, Error *error)
{
    BestScores scores = {0};
    bool read = progress->leaderboard(progress, *which->mode ? which->mode : NULL,
                                      *which->board ? which->board : NULL, &scores, error);
    for (int i = 0; i < scores.count && (size_t)items->count + sizeof(BestScore) <= LONGEST_MESSAGE; i++)
        bytes_append(items, &scores.items[i], sizeof(BestScore));
    free(scores.items);
    return read;
}

static bool run(ProgressStore *store, const Errand *errand, Report *report, Bytes *items, Error *error)
{
    Progress *progress = &store->progress;
    const Identity *who = &errand->who;
    NameClaim claim = CLAIM_NOBODYS;
    switch (errand->kind) {
    case ERRAND_ADD_ATTEMPT:
        return progress->add_attempt(progress, &errand->attempt, error);
    case ERRAND_READ_PUPIL:
        return read_pupil(progress, who->name, items, error);
    case ERRAND_ADD_SCORE:
        return progress->add_score(progress, &errand->score, &report->improved, error);
    case ERRAND_LEADERBOARD:
        return read_scores(progress, &errand->score, items, error);
    default: {
        bool known = errand->kind == ERRAND_CLAIM
                         ? progress_store_claim(store, who->name, who->key, &claim, error)
                         : progress_store_owner(store, who->name, who->key, &claim, error);
        report->claim = (int32_t)claim;
        return known;
    }
    }
}

bool clerk_run(ProgressStore *store, const Errand *errand, Bytes *out, Error *error)
{
    Report report = {.peer = errand->peer};
    Bytes payload = {0};
    bytes_append(&payload, &report, sizeof report);
    report.done = run(store, errand, &report, &payload, error);
    memcpy(payload.items, &report, sizeof report);
    message_put(out, MESSAGE_REPORT, payload.items, (size_t)payload.count);
    free(payload.items);
    return report.done;
}
