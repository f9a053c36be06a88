#include "screens/replay.h"

#include "screens/reel.h"

static void act(Screen *screen, Request request)
{
    Reel *reel = &((ReelScreen *)screen)->reel;
    if (!reel_act(reel, request))
        reel_act_analysis(reel, request);
}

static void draw(Screen *screen, Canvas *canvas, Rect area)
{
    reel_draw(&((ReelScreen *)screen)->reel, canvas, area);
}

static void hint(const Screen *screen, Hints *hints)
{
    reel_hint_analysis(&((const ReelScreen *)screen)->reel, hints);
}

static void release(Screen *screen)
{
    feed_free(((ReelScreen *)screen)->reel.feed);
    free(screen);
}

void replay_open(Shell *shell, Feed *feed)
{
    static const ScreenType type = {
        .groups = REEL_GROUPS | GROUP_BIT(GROUP_ANALYSIS),
        .draw = draw,
        .hint = hint,
        .act = act,
        .release = release,
        .mouse = reel_screen_mouse,
        .wait = reel_screen_wait,
        .tick = reel_screen_tick,
    };
    ReelScreen *replay = NEW(ReelScreen);
    *replay = (ReelScreen){.screen.type = &type, .reel = reel_new(shell, feed)};
    replay->reel.playback.playing = true;
    /* A shot is over in a second, so it is shown at half speed. */
    playback_shift(&replay->reel.playback, feed->timeline->header.set_piece ? -1 : 0);
    shell_push(shell, &replay->screen);
}
