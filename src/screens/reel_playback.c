/* The actions that move a Reel through time. */
#include "screens/reel.h"

/* More frames than any Timeline holds. */
static const double FURTHEST = 1e9;

static void go(Reel *reel, double frame)
{
    reel->playback.playing = false;
    reel->playback.carry = 0;
    reel_seek(reel, (int)lround(clamp(frame, 0, FURTHEST)));
}

static void play(Reel *reel, Request request)
{
    Playback *playback = &reel->playback;
    playback->reversed ^= request.action == ACTION_REVERSE;
    playback->playing = request.action == ACTION_REVERSE || !playback->playing;
    /* With nowhere to go, it starts again from the other end. */
    if (playback->playing && playback->reversed && reel->state.frame == 0)
        reel_seek(reel, (int)FURTHEST);
    else if (playback->playing && !playback->reversed && reel->feed->finished &&
             reel->state.frame == reel_timeline(reel)->frame_count - 1)
        reel_seek(reel, 0);
}

static void step(Reel *reel, Request request)
{
    double count = 1;
    if (*request.argument && !text_to_number(request.argument, &count)) {
        shell_say(reel->shell, TONE_BAD, "'%s' is not a number.", request.argument);
        return;
    }
    bool seconds = request.action == ACTION_SKIP || request.action == ACTION_SKIP_BACK;
    bool back = request.action == ACTION_STEP_BACK || request.action == ACTION_SKIP_BACK;
    go(reel, reel->state.frame +
                 (back ? -count : count) / (seconds ? reel_timeline(reel)->header.frame_interval : 1));
}

static void jump_to_event(Reel *reel, Request request)
{
    const Timeline *timeline = reel_timeline(reel);
    int frame = reel->state.frame;
    int index = frame > 0 ? timeline_events_by(timeline, timeline_time(timeline, frame - 1)) - 1 : -1;
    if (request.action == ACTION_NEXT_EVENT) {
        index = timeline_events_by(timeline, timeline_time(timeline, frame));
        while (index == timeline->events.count && feed_advance(reel->feed))
            continue;
    }
    if (index < 0 || index >= timeline->events.count) {
        go(reel, frame);
        shell_say(reel->shell, TONE_PLAIN, "There is no %s event.", index < 0 ? "earlier" : "later");
        return;
    }
    const Event *event = &timeline->events.items[index];
    go(reel, timeline_frame_showing(timeline, event->time));
    if (!reel->map.layout.events.width && !timeline->header.set_piece)
        shell_say(reel->shell, TONE_PLAIN, "%s  %s", words_clock(event->time).text,
                  words_event(&timeline->header, event).text);
}

static void go_to_limit(Reel *reel, Request request)
{
    go(reel, request.action == ACTION_START ? 0 : FURTHEST);
}

static void go_to(Reel *reel, Request request)
{
    double number = 0;
    if (text_to_number(request.argument, &number) && number >= 0 && number == floor(number)) {
        go(reel, number);
        if (reel->state.frame < number)
            shell_say(reel->shell, TONE_WARNING, "The last frame is %d.", reel->state.frame);
    } else if (words_read_time(request.argument, &number)) {
        reel_seek_time(reel, number);
        go(reel, reel->state.frame);
    } else {
        shell_say(reel->shell, TONE_BAD, "'%s' is not a frame such as 48, or a time such as 1.5s or 12:30.",
                  request.argument);
    }
}

static void change_speed(Reel *reel, Request request)
{
    double speed = 0;
    if (request.action != ACTION_SPEED)
        playback_shift(&reel->playback, request.action == ACTION_FASTER ? 1 : -1);
    else if (text_to_number(request.argument, &speed) && speed > 0)
        playback_set_speed(&reel->playback, speed);
    else
        shell_say(reel->shell, TONE_BAD, "'%s' is not a speed such as 0.25 or 4.", request.argument);
}

bool reel_act_playback(Reel *reel, Request request)
{
    static void (*const handlers[ACTION_COUNT])(Reel *, Request) = {
        [ACTION_PLAY] = play,
        [ACTION_REVERSE] = play,
        [ACTION_STEP] = step,
        [ACTION_STEP_BACK] = step,
        [ACTION_SKIP] = step,
        [ACTION_SKIP_BACK] = step,
        [ACTION_NEXT_EVENT] = jump_to_event,
        [ACTION_PREVIOUS_EVENT] = jump_to_event,
        [ACTION_START] = go_to_limit,
        [ACTION_END] = go_to_limit,
        [ACTION_GOTO] = go_to,
        [ACTION_FASTER] = change_speed,
        [ACTION_SLOWER] = change_speed,
        [ACTION_SPEED] = change_speed,
    };
    if (handlers[request.action])
        handlers[request.action](reel, request);
    return handlers[request.action] != NULL;
}
