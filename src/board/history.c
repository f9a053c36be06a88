#include "board/history.h"

#include <stdlib.h>
#include <string.h>

History history_new(const Scenario *scenario)
{
    History history = {0};
    LIST_APPEND(history.versions, (Version){*scenario, 0});
    return history;
}

void history_release(History *history)
{
    free(history->versions.items);
}

void history_record(History *history, const Scenario *scenario, bool merge)
{
    history->versions.count = merge && history->at > 0 ? history->at : history->at + 1;
    if (history->versions.count > MOST_UNDOS)
        memmove(history->versions.items, history->versions.items + 1,
                (size_t)--history->versions.count * sizeof(Version));
    history->at = history->versions.count;
    history->serials++;
    LIST_APPEND(history->versions, (Version){*scenario, history->serials});
}

bool history_step(History *history, int step)
{
    if (history->at + step < 0 || history->at + step >= history->versions.count)
        return false;
    history->at += step;
    return true;
}
