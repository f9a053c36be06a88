/*
 * A Feed with a cursor on it: the viewer, ready for any screen to embed. It takes the actions of
 * REEL_GROUPS, and the mouse.
 */
#ifndef TOUCHLINE_SCREENS_REEL_H
#define TOUCHLINE_SCREENS_REEL_H

#include "screens/screen.h"
#include "view/viewer.h"

#define REEL_GROUPS (GROUP_BIT(GROUP_PLAYBACK) | GROUP_BIT(GROUP_PICTURE) | GROUP_BIT(GROUP_OVERLAYS))

typedef struct {
    Shell *shell;
    Feed *feed;     /* not owned */
    Feed *original; /* the run whose ghosts are drawn, or NULL; not owned */
    ViewState state;
    Playback playback;
    ViewerMap map;
    bool scrubbing;
} Reel;

/* Paused on the first frame. */
Reel reel_new(Shell *shell, Feed *feed);

/* Shows another Feed from the same frame, with the same camera and overlays and the same shirt selected. */
void reel_change(Reel *reel, Feed *feed);

static inline const Timeline *reel_timeline(const Reel *reel)
{
    return reel->feed->timeline;
}

/* Goes to the nearest frame that there is, running the Feed that far if need be. */
void reel_seek(Reel *reel, int frame);
void reel_seek_time(Reel *reel, double time);

static inline double reel_time(const Reel *reel)
{
    return timeline_time(reel_timeline(reel), reel->state.frame);
}

void reel_moment(const Reel *reel, Moment *moment);

/* Selects him, and shows the why pane from its top. */
void reel_select(Reel *reel, PlayerId id);

void reel_draw(Reel *reel, Canvas *canvas, Rect area);
void reel_hint(const Reel *reel, Hints *hints);
void reel_mouse(Reel *reel, Mouse mouse);
double reel_wait(const Reel *reel);
void reel_tick(Reel *reel, double elapsed);

/* Each is false for an action outside its group. */
bool reel_act_playback(Reel *reel, Request request);
bool reel_act_picture(Reel *reel, Request request);

static inline bool reel_act(Reel *reel, Request request)
{
    return reel_act_playback(reel, request) || reel_act_picture(reel, request);
}

/* For a screen that also takes GROUP_ANALYSIS. The hints go in place of reel_hint's. */
bool reel_act_analysis(Reel *reel, Request request);
void reel_hint_analysis(const Reel *reel, Hints *hints);

/* Reads "red 4", or "4" where only one player wears it. NOBODY, with the reason, otherwise. */
PlayerId reel_find_player(const Reel *reel, const char *who, Error *error);

/* A screen that begins like this can put the three functions below in its ScreenType. */
typedef struct {
    Screen screen;
    Reel reel;
} ReelScreen;

void reel_screen_mouse(Screen *screen, Mouse mouse);
double reel_screen_wait(const Screen *screen);
void reel_screen_tick(Screen *screen, double elapsed);

#endif
