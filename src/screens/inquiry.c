#include "screens/inquiry.h"

#include "screens/list.h"
#include "study/inquest.h"
#include "view/inquest_words.h"
#include "view/mouth.h"
#include "view/pane.h"
#include "view/shot_story.h"

static const char *const TIERS[] = {"rookie", "pro", "elite"};

enum { TIER_COUNT = COUNT_OF(TIERS), CAPTION_ROWS = 1 };

/* It copies all that it shows, since the file beneath it may be reloaded. */
typedef struct {
    Screen screen;
    Pitch pitch;
    Shot shot;
    int tier_count;
    Shot tiers[TIER_COUNT];
    Notes notes;
    ListCursor scroll;
} Inquiry;

static void draw_tier(Canvas *canvas, Rect rect, const Pitch *pitch, const Shot *shot)
{
    Rect inside = pane_open(canvas, rect, shot->profile.label, "", "");
    Rect picture = {inside.x, inside.y, inside.width, inside.height - CAPTION_ROWS};
    Camera camera = mouth_camera_bare(pitch, picture);
    Scene scene = {0};
    mouth_add_arrival(&scene, pitch, shot);
    raster_scene(canvas, &camera, &scene, NULL);
    scene_release(&scene);
    canvas_text(
        canvas, inside.x, picture.y + picture.height, inside.width,
        style_bold(tone_colour(outcome_tone(shot->outcome))),
        phrase("%s, model saves %.0f%%", outcome_names.items[shot->outcome], 100 * shot->working.save_chance)
            .text);
}

static void draw(Screen *screen, Canvas *canvas, Rect area)
{
    Inquiry *inquiry = (Inquiry *)screen;
    const Shot *shot = &inquiry->shot;
    pane_title_bar(canvas, rect_cut_top(&area, 1),
                   shot->outcome == OUTCOME_GOAL ? "Why it went in" : "Why it stayed out",
                   shot_verdict(shot).text, words_upper(outcome_names.items[shot->outcome]).text,
                   outcome_tone(shot->outcome));
    if (inquiry->tier_count) {
        int width = area.width / TIER_COUNT;
        int rows = int_min(1 + mouth_rows(&inquiry->pitch, width - 2) - MOUTH_LABEL_ROWS + CAPTION_ROWS,
                           area.height / 2);
        Rect strip = rect_cut_top(&area, rows);
        for (int i = 0; i < TIER_COUNT; i++)
            draw_tier(canvas, rect_cut_left(&strip, width), &inquiry->pitch, &inquiry->tiers[i]);
    }
    inquiry->scroll.page = area.height;
    Phrase keeper = shot->keeper == NOBODY
                        ? phrase("no keeper")
                        : phrase("%s keeper; the same shot and seed, one thing changed", shot->profile.label);
    list_resize(&inquiry->scroll,
                1 + pane_notes(canvas, area, "this shot", keeper.text, &inquiry->notes, inquiry->scroll.at));
}

static void hint(const Screen *screen, Hints *hints)
{
    if (((const Inquiry *)screen)->scroll.count > 1)
        hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "scroll");
}

static void act(Screen *screen, Request request)
{
    if (!list_act(&((Inquiry *)screen)->scroll, request.action))
        shell_close(screen->shell);
}

static void mouse(Screen *screen, Mouse event)
{
    list_wheel(&((Inquiry *)screen)->scroll, event);
}

static void release(Screen *screen)
{
    free(((Inquiry *)screen)->notes.items);
    free(screen);
}

static bool investigate(Inquiry *inquiry, Host *host, Error *error)
{
    const Shot *shot = &inquiry->shot;
    Lever levers[LEVER_COUNT];
    if (shot->outcome == OUTCOME_GOAL) {
        Inquest inquest = inquest_hold(&inquiry->pitch, shot);
        inquest_tell(&inquiry->notes, shot, &inquest);
    } else {
        notes_add(&inquiry->notes, outcome_tone(shot->outcome), outcome_names.items[shot->outcome], "%s",
                  shot_verdict(shot).text);
    }
    if (!inquest_levers(&inquiry->pitch, shot, levers))
        return true;
    inquest_tell_levers(&inquiry->notes, levers);
    for (; inquiry->tier_count < TIER_COUNT; inquiry->tier_count++) {
        KeeperProfile profile;
        if (!host->load_keeper(host, TIERS[inquiry->tier_count], &profile, error))
            return false;
        inquiry->tiers[inquiry->tier_count] = inquest_substitute(&inquiry->pitch, shot, &profile);
        inquest_tell_substitute(&inquiry->notes, &inquiry->tiers[inquiry->tier_count]);
    }
    return true;
}

bool inquiry_open(Shell *shell, const Moment *moment, Error *error)
{
    static const ScreenType type = {.groups = GROUP_BIT(GROUP_LIST),
                                    .draw = draw,
                                    .hint = hint,
                                    .act = act,
                                    .release = release,
                                    .mouse = mouse};
    const Shot *shot = timeline_shot_by(moment->timeline, moment->frame.time);
    if (!shot || shot->outcome == OUTCOME_PENDING)
        return error_set(error, "There has been no shot to explain yet.");
    Inquiry *inquiry = NEW(Inquiry);
    *inquiry = (Inquiry){.screen.type = &type, .pitch = *moment_pitch(moment), .shot = *shot};
    if (!investigate(inquiry, shell_host(shell), error)) {
        release(&inquiry->screen);
        return false;
    }
    shell_push(shell, &inquiry->screen);
    return true;
}
