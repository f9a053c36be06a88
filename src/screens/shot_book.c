#include "screens/shot_book.h"

#include "screens/coach.h"
#include "screens/replay.h"
#include "study/reenact.h"

FreezeFrame book_open_at(ShotBook *book, int index)
{
    ShotPage *page = &book->pages[index];
    const RealShot *shot = &book->sheet.shots.items[index];
    if (!page->done)
        *page = (ShotPage){true, assess(&book->setup, &shot->facts)};
    return (FreezeFrame){&book->sheet, &book->setup, shot, &page->assessment};
}

static bool replay(Shell *shell, const FreezeFrame *freeze, bool from_best, Error *error)
{
    const Assessment *assessment = freeze->assessment;
    if (from_best && !assessment->rated)
        return error_set(error, "There is no best spot: %s.", assessment->unrated);
    Feed *feed = reenact_shot(freeze->sheet, freeze->shot, freeze->setup, assessment,
                              from_best ? assessment->rating.best.at : assessment->keeper, error);
    if (!feed)
        return false;
    if (from_best)
        text_format(feed->timeline->header.title, TITLE_SIZE, "Model's replay from the best spot · data: %s",
                    freeze->sheet->credit);
    replay_open(shell, feed);
    return true;
}

bool book_act(ShotBook *book, Shell *shell, Request request)
{
    if (!action_in(request.action, GROUP_BIT(GROUP_REAL_SHOT)))
        return false;
    FreezeFrame freeze = book_open_at(book, book->cursor.at);
    Position position = freeze_position(&freeze);
    Error error;
    if (request.action == ACTION_SHOT_COACH)
        coach_open(shell, &position);
    else if (!replay(shell, &freeze, request.action == ACTION_SHOT_REPLAY_BEST, &error))
        shell_say(shell, TONE_WARNING, "%s", error.message);
    return true;
}

void book_hint(Hints *hints)
{
    hints_add(hints, ACTION_SHOT_REPLAY, "replay");
    hints_add(hints, ACTION_SHOT_REPLAY_BEST, "from best");
    hints_add(hints, ACTION_SHOT_COACH, "coach");
}
