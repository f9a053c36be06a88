#include "view/viewer.h"

#include "view/cameras.h"
#include "view/drawn.h"
#include "view/mouth.h"
#include "view/pane.h"
#include "view/picture.h"
#include "view/scrubber.h"
#include "view/shot_story.h"
#include "view/why.h"

enum { TRANSPORT_COLUMNS = 9, CLOCK_COLUMNS = 9 };

static void draw_title(Canvas *canvas, Rect area, const Moment *moment)
{
    const TimelineHeader *header = &moment->timeline->header;
    const Frame *frame = &moment->frame;
    Phrase status = phrase("frame %d/%d  %s", moment->state->frame, scrubber_last_frame(moment->timeline),
                           words_clock(frame->time).text);
    if (header->score_unknown && frame->period > 0)
        status = phrase("period %d  %s", frame->period, status.text);
    else if (!header->score_unknown && !header->set_piece)
        status = phrase("%.14s %d-%d %.14s  %s", words_team(header, TEAM_RED), frame->tally[TEAM_RED].goals,
                        frame->tally[TEAM_BLUE].goals, words_team(header, TEAM_BLUE), status.text);
    else if (header->has_seed)
        status = phrase("seed %u  %s", header->seed, status.text);
    bool settled = moment->shot && moment->stage == STAGE_DONE;
    Phrase badge = words_upper(settled ? outcome_names.items[moment->shot->outcome] : "");
    if (!settled && frame->phase != PHASE_PLAY && !header->set_piece)
        badge = phrase("%s", phase_names.items[frame->phase]);
    pane_title_bar(canvas, area, header->title, status.text, badge.text,
                   settled ? outcome_tone(moment->shot->outcome) : TONE_FAINT);
}

static void draw_pitch(Canvas *canvas, const Moment *moment, ViewerMap *map)
{
    Scene scene = {0};
    map->camera = cameras_aim(moment, pane_above_legend(map->layout.pitch));
    picture_add(&scene, moment);
    pane_scene(canvas, &map->camera, &scene, &map->placements);
    scene_release(&scene);
}

static void draw_mouth(Canvas *canvas, Rect rect, const Moment *moment)
{
    bool staged = moment->shot && moment->shot->keeper != NOBODY;
    const char *side = moment->timeline->header.set_piece ? ""
                       : moment_end(moment) == END_LEFT   ? "left"
                                                          : "right";
    Rect inside = pane_open(canvas, rect, "goal mouth", side,
                            staged ? phrase("stage: %s", stage_name(moment->stage)).text : "");
    Camera camera = mouth_camera(moment_pitch(moment), pane_above_legend(inside));
    Scene scene = {0};
    mouth_add(&scene, moment, &camera);
    pane_scene(canvas, &camera, &scene, NULL);
    scene_release(&scene);
}

static int draw_why(Canvas *canvas, Rect rect, const Moment *moment)
{
    Notes notes = {0};
    why_notes(&notes, moment);
    int overflow =
        pane_notes(canvas, rect, "why", why_subject(moment).text, &notes, moment->state->why_scroll);
    free(notes.items);
    return overflow;
}

/* What has happened so far, the latest last. */
static void draw_events(Canvas *canvas, Rect rect, const Moment *moment)
{
    const Timeline *timeline = moment->timeline;
    Rect inside = pane_open(canvas, rect, "events", "", "");
    int count = timeline_events_by(timeline, moment->frame.time);
    if (count == 0)
        canvas_text(canvas, inside.x, inside.y, inside.width, style_of(COLOUR_FAINT), "None yet.");
    for (int i = int_max(0, count - inside.height), y = inside.y; i < count; i++, y++) {
        const Event *event = &timeline->events.items[i];
        Style style = style_of(event_colour(event));
        style.bold = event_info(event->kind)->weight == WEIGHT_GOAL;
        canvas_text(canvas, inside.x, y, inside.width, style_of(COLOUR_FAINT), words_clock(event->time).text);
        canvas_text(canvas, inside.x + CLOCK_COLUMNS + 1, y, inside.width - CLOCK_COLUMNS - 1, style,
                    words_event(&timeline->header, event).text);
    }
}

static Rect draw_transport(Canvas *canvas, Rect row, const Moment *moment, const Playback *playback)
{
    const char *sign = playback->reversed ? "◀" : "▶";
    canvas_text(canvas, row.x + 1, row.y, TRANSPORT_COLUMNS - 1,
                playback->playing ? style_bold(COLOUR_GOOD) : style_of(COLOUR_FAINT),
                phrase("%s %g×", playback->playing ? sign : "││", playback_speed(playback)).text);
    Rect bar = {row.x + TRANSPORT_COLUMNS + 1, row.y, row.width - TRANSPORT_COLUMNS - 2, 1};
    scrubber_draw(canvas, bar, moment->timeline, moment->state->frame);
    return bar;
}

void viewer_draw(Canvas *canvas, Rect area, const Moment *moment, const Playback *playback, ViewerMap *map)
{
    Rect body = rect_inset(area, 0, 1);
    drawn_caption(canvas, &body, &moment->timeline->header.drawing, picture_caption(moment));
    *map = (ViewerMap){.layout = layout_choose(moment, body)};
    const Layout *layout = &map->layout;
    draw_title(canvas, area, moment);
    draw_pitch(canvas, moment, map);
    if (layout->mouth.width)
        draw_mouth(canvas, layout->mouth, moment);
    if (layout->why.width)
        map->why_overflow = draw_why(canvas, layout->why, moment);
    if (layout->events.width)
        draw_events(canvas, layout->events, moment);
    map->scrubber =
        draw_transport(canvas, (Rect){area.x, area.y + area.height - 1, area.width, 1}, moment, playback);
}
