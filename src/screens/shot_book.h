/* A match's shots with a cursor on them, shared by the list and the freeze frame. Shots are assessed on
 * demand. */
#ifndef TOUCHLINE_SCREENS_SHOT_BOOK_H
#define TOUCHLINE_SCREENS_SHOT_BOOK_H

#include "screens/list.h"
#include "screens/screen.h"
#include "study/review.h"
#include "view/freeze_frame.h"

typedef struct {
    bool done;
    Assessment assessment;
} ShotPage;

typedef struct {
    ShotSheet sheet; /* with at least one shot */
    ReviewSetup setup;
    ShotPage *pages;
    ListCursor cursor;
} ShotBook;

FreezeFrame book_open_at(ShotBook *book, int index);

/* Takes the actions of GROUP_REAL_SHOT for the shot under the cursor. False for any other. */
bool book_act(ShotBook *book, Shell *shell, Request request);
void book_hint(Hints *hints);

/* The screen that shows the shot under the cursor. The book must outlive it. */
void freeze_open(Shell *shell, ShotBook *book);

#endif
