#include "screens/class_present.h"

#include "screens/class_ask.h"
#include "screens/lesson_panes.h"
#include "screens/reel.h"

/* The lesson that lends its topic and its hints to a question about a scenario. */
#define POSITIONING_LESSON "arc-and-depth"

static const double FARTHEST_BALL = 40; /* m from the goal */

typedef struct {
    ClassScreen base;
    Reel reel; /* owns the Feed */
} ReelPresenter;

typedef struct {
    ClassScreen base;
    Lesson lesson;
    Sitting sitting;
    LessonView view;
} DemoPresenter;

static void draw_reel(Screen *screen, Canvas *canvas, Rect area)
{
    ReelPresenter *self = (ReelPresenter *)screen;
    Reel *reel = &self->reel;
    reel_draw(reel, canvas, area);
    Slide slide = {SLIDE_REEL, reel->state, reel->playback, .question = 0};
    slide.playback.carry = 0;
    classroom_show(self->base.classroom, reel_timeline(reel), NULL, slide);
}

static void hint_reel(const Screen *screen, Hints *hints)
{
    hints_add(hints, ACTION_ASK_CLASS, "ask the class");
    reel_hint(&((const ReelPresenter *)screen)->reel, hints);
}

/* One exercise: keep goal against the set piece, or against the ball where it now is. */
static bool make_lesson(const Reel *reel, Lesson *lesson, Error *error)
{
    Host *host = shell_host(reel->shell);
    const Timeline *timeline = reel_timeline(reel);
    const Shot *shot = timeline->header.set_piece && timeline->shots.count ? timeline->shots.items : NULL;
    const Pitch *pitch = &timeline->header.pitch;
    Moment moment;
    reel_moment(reel, &moment);
    GoalPoint ball =
        shot ? shot->from : pitch_goal_point(pitch, moment_end(&moment), vec3_ground(moment.frame.ball.at));
    if (!shot && (moment.frame.ball.sight == SIGHT_ABSENT || ball.out < 1 ||
                  hypot(ball.out, ball.across) > FARTHEST_BALL))
        return error_set(error, "Step to a frame with the ball in front of a goal, within %.0f m.",
                         FARTHEST_BALL);
    if (!host->load_lesson(host, POSITIONING_LESSON, NULL, lesson, error))
        return false;
    if (shot && shot->keeper != NOBODY)
        lesson->keeper.profile = shot->profile;
    lesson->drawn_for = lesson->keeper;
    lesson->drawn_on = lesson->pitch = *pitch;
    lesson->moved = false;
    lesson->step_count = 0;
    lesson->exercise_count = 1;
    lesson->exercises[0] = (Exercise){.ask = "You are in goal, and he is about to shoot. Where do you stand?",
                                      .tableau = {.ball = ball, .wall = shot ? shot->wall.players : 0}};
    text_copy(lesson->id, sizeof lesson->id, "class");
    text_copy(lesson->title, sizeof lesson->title, timeline->header.title);
    return true;
}

static void act_reel(Screen *screen, Request request)
{
    ReelPresenter *self = (ReelPresenter *)screen;
    if (request.action == ACTION_CLASS_RESULTS)
        classroom_save_results(&self->base, request.argument);
    else if (request.action == ACTION_ASK_CLASS) {
        Lesson *lesson = NEW(Lesson);
        Error error;
        /* He may ask before the kick has been simulated. */
        if (reel_timeline(&self->reel)->header.set_piece)
            feed_finish(self->reel.feed);
        self->reel.playback.playing = false;
        if (!make_lesson(&self->reel, lesson, &error) ||
            !class_ask(screen->shell, self->base.classroom, lesson, 0, &error))
            shell_say(screen->shell, TONE_WARNING, "%s", error.message);
        free(lesson);
    } else
        reel_act(&self->reel, request);
}

static void mouse_reel(Screen *screen, Mouse event)
{
    reel_mouse(&((ReelPresenter *)screen)->reel, event);
}

static double wait_reel(const Screen *screen)
{
    return reel_wait(&((const ReelPresenter *)screen)->reel);
}

static void tick_reel(Screen *screen, double elapsed)
{
    reel_tick(&((ReelPresenter *)screen)->reel, elapsed);
}

static void release_reel(Screen *screen)
{
    ReelPresenter *self = (ReelPresenter *)screen;
    classroom_end(self->base.classroom);
    feed_free(self->reel.feed);
    free(self);
}

bool class_present_source(Shell *shell, Classroom *classroom, const Source *source, Error *error)
{
    static const ScreenType type = {.groups = REEL_GROUPS | GROUP_BIT(GROUP_CLASS),
                                    .draw = draw_reel,
                                    .hint = hint_reel,
                                    .act = act_reel,
                                    .release = release_reel,
                                    .mouse = mouse_reel,
                                    .wait = wait_reel,
                                    .tick = tick_reel};
    Host *host = shell_host(shell);
    Feed *feed = host->open(host, source, error);
    if (!feed)
        return false;
    ReelPresenter *self = NEW(ReelPresenter);
    *self = (ReelPresenter){{.screen.type = &type, .classroom = classroom}, reel_new(shell, feed)};
    shell_push(shell, &self->base.screen);
    return true;
}

/* It waits at every step: the pace is the coach's. */
static void open_step(DemoPresenter *self, int step)
{
    sitting_open(&self->sitting, PAGE_STEP, step);
    self->sitting.dwell = 0;
}

static void draw_demo(Screen *screen, Canvas *canvas, Rect area)
{
    DemoPresenter *self = (DemoPresenter *)screen;
    lesson_panes_draw(canvas, area, &self->sitting, "the class", &self->view);
    classroom_show(self->base.classroom, NULL, &self->lesson,
                   (Slide){SLIDE_DEMO, .place = sitting_place(&self->sitting), .close = self->view.close});
}

static bool on_last_step(const DemoPresenter *self)
{
    return self->sitting.index + 1 >= self->lesson.step_count;
}

static void hint_demo(const Screen *screen, Hints *hints)
{
    bool last = on_last_step((const DemoPresenter *)screen);
    hints_add(hints, ACTION_DEMO_NEXT, last ? "ask the class" : "next");
    if (!last)
        hints_add(hints, ACTION_ASK_CLASS, "ask the class");
    hints_add(hints, ACTION_DEMO_PREVIOUS, "previous");
    hints_add(hints, ACTION_DEMO_MAP, "map");
    hints_add(hints, ACTION_DEMO_GUIDES, "guides");
    hints_add(hints, ACTION_DEMO_AGAIN, "again");
    hints_add(hints, ACTION_DEMO_ZOOM, "zoom");
}

static void ask_exercise(DemoPresenter *self, const char *which)
{
    Shell *shell = self->base.screen.shell;
    int exercise = 0;
    Error error;
    if (!class_read_exercise(&self->lesson, which, &exercise, &error) ||
        !class_ask(shell, self->base.classroom, &self->lesson, exercise, &error))
        shell_say(shell, TONE_BAD, "%s", error.message);
}

static void act_demo(Screen *screen, Request request)
{
    DemoPresenter *self = (DemoPresenter *)screen;
    Sitting *sitting = &self->sitting;
    Action action = request.action;
    if (action == ACTION_CLASS_RESULTS)
        classroom_save_results(&self->base, request.argument);
    else if (action == ACTION_ASK_CLASS || (action == ACTION_DEMO_NEXT && on_last_step(self)))
        ask_exercise(self, request.argument);
    else if (action == ACTION_DEMO_GUIDES)
        sitting->guided = !sitting->guided;
    else if (action == ACTION_DEMO_MAP)
        sitting->revealed = !sitting->revealed && sitting->question;
    else if (action == ACTION_DEMO_ZOOM)
        self->view.close = !self->view.close;
    else
        open_step(self, int_max(0, sitting->index + (action == ACTION_DEMO_NEXT) -
                                       (action == ACTION_DEMO_PREVIOUS)));
}

static double wait_demo(const Screen *screen)
{
    return sitting_wait(&((const DemoPresenter *)screen)->sitting);
}

static void tick_demo(Screen *screen, double elapsed)
{
    sitting_tick(&((DemoPresenter *)screen)->sitting, elapsed);
}

static void release_demo(Screen *screen)
{
    DemoPresenter *self = (DemoPresenter *)screen;
    classroom_end(self->base.classroom);
    sitting_release(&self->sitting);
    free(self);
}

bool class_present_lesson(Shell *shell, Classroom *classroom, const char *name, const Overrides *overrides,
                          Error *error)
{
    static const ScreenType type = {.groups = GROUP_BIT(GROUP_DEMO) | GROUP_BIT(GROUP_CLASS),
                                    .draw = draw_demo,
                                    .hint = hint_demo,
                                    .act = act_demo,
                                    .release = release_demo,
                                    .wait = wait_demo,
                                    .tick = tick_demo};
    Host *host = shell_host(shell);
    DemoPresenter *self = NEW(DemoPresenter);
    bool loaded = host->load_lesson(host, name, overrides, &self->lesson, error);
    if (!loaded || self->lesson.step_count == 0) {
        bool asked = loaded && class_ask(shell, classroom, &self->lesson, 0, error);
        free(self);
        return asked;
    }
    self->base = (ClassScreen){.screen.type = &type, .classroom = classroom};
    self->sitting.lesson = &self->lesson;
    open_step(self, 0);
    shell_push(shell, &self->base.screen);
    return true;
}
