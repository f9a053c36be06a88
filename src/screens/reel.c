#include "screens/reel.h"

#include "view/scrubber.h"

/* Frames to run ahead in one go: all of a short scenario, and little enough of a match that keys stay prompt.
 */
enum { FRAMES_AHEAD = 1600 };

Reel reel_new(Shell *shell, Feed *feed)
{
    feed_fill(feed, FRAMES_AHEAD);
    return (Reel){.shell = shell, .feed = feed, .state = view_state_initial(feed->timeline)};
}

void reel_change(Reel *reel, Feed *feed)
{
    const Timeline *old = reel_timeline(reel);
    bool same_kind = old->header.set_piece == feed->timeline->header.set_piece;
    PlayerId selected = reel->state.selected;
    if (selected != NOBODY)
        selected = roster_find(&feed->timeline->header.roster, old->header.roster.players[selected].team,
                               old->header.roster.players[selected].number);
    feed_fill(feed, reel->state.frame + FRAMES_AHEAD);
    ViewState initial = view_state_initial(feed->timeline);
    reel->feed = feed;
    reel->state.selected = selected != NOBODY ? selected : initial.selected;
    reel->state.camera = same_kind ? reel->state.camera : initial.camera;
    reel->map = (ViewerMap){0};
    reel_seek(reel, reel->state.frame);
}

void reel_seek(Reel *reel, int frame)
{
    feed_fill(reel->feed, frame < INT32_MAX ? frame + 1 : frame);
    reel->state.frame = int_clamp(frame, 0, reel_timeline(reel)->frame_count - 1);
}

static void run_until(Feed *feed, double time)
{
    while (feed->timeline->latest.time < time && feed_advance(feed))
        continue;
}

void reel_seek_time(Reel *reel, double time)
{
    run_until(reel->feed, time);
    reel_seek(reel, timeline_frame_showing(reel_timeline(reel), time));
}

void reel_moment(const Reel *reel, Moment *moment)
{
    moment_take(moment, reel_timeline(reel), &reel->state);
    if (reel->original) {
        run_until(reel->original, moment->frame.time);
        moment->original = reel->original->timeline;
    }
}

void reel_select(Reel *reel, PlayerId id)
{
    reel->state.selected = id;
    reel->state.why = true;
    reel->state.why_scroll = 0;
}

void reel_draw(Reel *reel, Canvas *canvas, Rect area)
{
    Moment moment;
    reel_moment(reel, &moment);
    viewer_draw(canvas, area, &moment, &reel->playback, &reel->map);
}

void reel_hint(const Reel *reel, Hints *hints)
{
    hints_add(hints, ACTION_PLAY, reel->playback.playing ? "pause" : "play");
    if (reel->playback.playing) {
        hints_add_pair(hints, ACTION_FASTER, ACTION_SLOWER, "speed");
        hints_add(hints, ACTION_REVERSE, "reverse");
    } else {
        hints_add_pair(hints, ACTION_STEP_BACK, ACTION_STEP, "step");
        hints_add_pair(hints, ACTION_PREVIOUS_EVENT, ACTION_NEXT_EVENT, "event");
    }
    Moment moment;
    moment_take(&moment, reel_timeline(reel), &reel->state);
    if (!reel->playback.playing && moment.shot && moment.shot->keeper != NOBODY &&
        !reel->map.layout.mouth.width)
        hints_add(hints, ACTION_MOUTH, "goal mouth");
    hints_add(hints, ACTION_NEXT_PLAYER, "player");
    hints_add(hints, ACTION_CAMERA, "zoom");
}

void reel_mouse(Reel *reel, Mouse mouse)
{
    const ViewerMap *map = &reel->map;
    if (mouse.kind == MOUSE_WHEEL_UP || mouse.kind == MOUSE_WHEEL_DOWN) {
        bool down = mouse.kind == MOUSE_WHEEL_DOWN;
        Action scroll = down ? ACTION_SCROLL_DOWN : ACTION_SCROLL_UP;
        Action step = down ? ACTION_STEP : ACTION_STEP_BACK;
        reel_act(reel, (Request){rect_holds(map->layout.why, mouse.x, mouse.y) ? scroll : step, ""});
        return;
    }
    if (mouse.kind == MOUSE_PRESS) {
        PlayerId clicked = placements_find(&map->placements, mouse.x, mouse.y);
        bool on_bar = map->scrubber.width && mouse.y == map->scrubber.y;
        reel->scrubbing = on_bar && mouse.x >= map->scrubber.x - 1;
        if (on_bar && !reel->scrubbing)
            reel_act(reel, (Request){ACTION_PLAY, ""});
        if (clicked != NOBODY && !on_bar)
            reel_select(reel, clicked);
    }
    if (reel->scrubbing) {
        reel->playback.playing = false;
        reel_seek(reel, scrubber_frame_at(map->scrubber, reel_timeline(reel), mouse.x));
        reel->scrubbing = mouse.kind != MOUSE_RELEASE;
    }
}

double reel_wait(const Reel *reel)
{
    return reel->feed->finished ? playback_wait(&reel->playback, reel_timeline(reel)->header.frame_interval)
                                : 0;
}

void reel_tick(Reel *reel, double elapsed)
{
    feed_fill(reel->feed, reel_timeline(reel)->frame_count + FRAMES_AHEAD);
    if (!reel->playback.playing)
        return;
    reel_seek(reel, reel->state.frame + playback_advance(&reel->playback, elapsed,
                                                         reel_timeline(reel)->header.frame_interval));
    bool at_end = reel->feed->finished && reel->state.frame == reel_timeline(reel)->frame_count - 1;
    if (reel->playback.reversed ? reel->state.frame == 0 : at_end)
        reel->playback = (Playback){.gear = reel->playback.gear};
}

void reel_screen_mouse(Screen *screen, Mouse mouse)
{
    reel_mouse(&((ReelScreen *)screen)->reel, mouse);
}

double reel_screen_wait(const Screen *screen)
{
    return reel_wait(&((const ReelScreen *)screen)->reel);
}

void reel_screen_tick(Screen *screen, double elapsed)
{
    reel_tick(&((ReelScreen *)screen)->reel, elapsed);
}
