#include "lesson/show.h"

#include "lesson/cast.h"

#define GLIDE 0.7      /* s */
#define HOLD_FIRST 0.5 /* s on a clip's first frame */
#define HOLD_LAST 1.2  /* s on its last, before the next */
#define SHOT_PACE 0.5  /* a shot is over in a second */

void show_clear(Show *show)
{
    for (Take take = 0; take < TAKE_COUNT; take++)
        feed_free(show->clips[take].feed);
    *show = (Show){0};
}

void show_glide(Show *show, const Frame *from)
{
    show->from = *from;
    show->glide = GLIDE;
}

bool show_play(Show *show, Take take, bool then_best)
{
    if (!show->clips[take].feed)
        return false;
    show->take = take;
    show->running = true;
    show->then_best = then_best && show->clips[TAKE_BEST].feed;
    show->clock = 0;
    return true;
}

void show_rewind(Show *show)
{
    for (Take take = 0; take < TAKE_COUNT; take++)
        show->seen[take] = show->clips[take].feed != NULL;
    show->take = TAKE_HIS;
    show->running = show->then_best = false;
    show->clock = 0;
}

static double frame_time(const Timeline *timeline)
{
    return timeline->header.frame_interval / (timeline->header.set_piece ? SHOT_PACE : 1);
}

void show_tick(Show *show, double elapsed)
{
    double gliding = lesser(show->glide, elapsed);
    show->glide -= gliding;
    if (!show->running)
        return;
    const Timeline *timeline = show->clips[show->take].feed->timeline;
    show->clock += elapsed - gliding;
    double over = show->clock - HOLD_FIRST - timeline->frame_count * frame_time(timeline);
    if (over < 0)
        return;
    show->seen[show->take] = true;
    show->running = show->then_best;
    if (show->then_best && over >= HOLD_LAST)
        show_play(show, TAKE_BEST, false);
}

const Timeline *show_timeline(const Show *show, int *frame)
{
    const Feed *feed = show->clips[show->take].feed;
    if (!feed || show->glide > 0)
        return NULL;
    *frame = (int)clamp((show->clock - HOLD_FIRST) / frame_time(feed->timeline), 0,
                        feed->timeline->frame_count - 1);
    return feed->timeline;
}

void show_frame(const Show *show, const Frame *still, Frame *frame)
{
    int index = 0;
    const Timeline *timeline = show_timeline(show, &index);
    double share = 1 - show->glide / GLIDE;
    if (timeline)
        timeline_frame(timeline, index, frame);
    else if (show->glide > 0)
        cast_blend(&show->from, still, share * share * (3 - 2 * share), frame);
    else
        *frame = *still;
}
