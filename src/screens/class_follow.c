#include "screens/class_follow.h"

#include "screens/class_board.h"
#include "screens/lesson.h"
#include "screens/lesson_panes.h"
#include "view/pane.h"
#include "view/viewer.h"

typedef struct {
    MarkListener listener;
    Classroom *classroom;
    int32_t question;
} Answering;

typedef struct {
    ClassScreen base;
    int subject; /* that the Lesson is a copy of */
    Lesson lesson;
    Sitting sitting;
    LessonView view;
    Answering answering;
} Follower;

static void on_marked(MarkListener *listener, const Mark *mark)
{
    Answering *answering = (Answering *)listener;
    Classroom *classroom = answering->classroom;
    if (classroom->answered != answering->question)
        LIST_APPEND(classroom->post, (Response){.question = answering->question, .answer = mark->answer});
    classroom->answered = answering->question;
}

static void draw_words(Canvas *canvas, Rect area, const char *words)
{
    pane_title_bar(canvas, area, "Touchline · class", "", "", TONE_PLAIN);
    canvas_text(canvas, area.x + (area.width - canvas_text_width(canvas, words)) / 2,
                area.y + area.height / 2, area.width, style_of(COLOUR_TEXT), words);
}

static void catch_up(Follower *self)
{
    const Classroom *classroom = self->base.classroom;
    const Slide *slide = &classroom->slide;
    Sitting *sitting = &self->sitting;
    if (slide->kind != SLIDE_DEMO && slide->kind != SLIDE_ANSWERS)
        return;
    if (self->subject != classroom->subject) {
        sitting_release(sitting);
        self->lesson = *classroom->lesson;
        self->subject = classroom->subject;
    }
    self->view.close = slide->close;
    if (slide->kind == SLIDE_DEMO) {
        sitting_follow(sitting, slide->place);
        return;
    }
    if (!sitting_has_task(sitting) || sitting->index != slide->exercise)
        sitting_open(sitting, PAGE_EXERCISE, slide->exercise);
    sitting->revealed = slide->map && sitting->question;
}

static void draw(Screen *screen, Canvas *canvas, Rect area)
{
    Follower *self = (Follower *)screen;
    const Classroom *classroom = self->base.classroom;
    const Slide *slide = &classroom->slide;
    Moment moment;
    ViewerMap map;
    catch_up(self);
    if (slide->kind == SLIDE_REEL) {
        moment_take(&moment, classroom->timeline, &slide->view);
        viewer_draw(canvas, area, &moment, &slide->playback, &map);
    } else if (slide->kind == SLIDE_DEMO) {
        lesson_panes_draw(canvas, area, &self->sitting, classroom->lobby->name, &self->view);
    } else if (slide->kind == SLIDE_ANSWERS && self->sitting.question) {
        class_board_draw(canvas, area, classroom, &self->sitting, NULL);
    } else {
        draw_words(canvas, area,
                   slide->kind == SLIDE_QUESTION ? "Your answer is in. Wait for the others."
                                                 : "The coach is getting ready.");
    }
}

static void hint(const Screen *screen, Hints *hints)
{
    (void)screen;
    hints->items[hints->count++] = (Hint){"Class:", "your screen follows the coach's"};
}

/* Leaving a question unanswered is leaving the class. */
static bool walked_out(const Follower *self)
{
    const Classroom *classroom = self->base.classroom;
    return classroom->slide.kind == SLIDE_QUESTION && classroom->slide.question == self->answering.question &&
           classroom->answered != self->answering.question;
}

static double wait_for(const Screen *screen)
{
    const Follower *self = (const Follower *)screen;
    return walked_out(self) || sitting_wait(&self->sitting) <= 0 ? 0 : INFINITY;
}

/* Only the map is worked out here. All that moves does so by the coach's clock. */
static void tick(Screen *screen, double elapsed)
{
    (void)elapsed;
    Follower *self = (Follower *)screen;
    if (walked_out(self))
        shell_close(screen->shell);
    else
        sitting_tick(&self->sitting, 0);
}

static void release(Screen *screen)
{
    Follower *self = (Follower *)screen;
    self->base.classroom->follower = NULL;
    self->base.classroom->left = true;
    sitting_release(&self->sitting);
    free(self);
}

static void join(Shell *shell, Classroom *classroom)
{
    static const ScreenType type = {
        .draw = draw, .hint = hint, .release = release, .wait = wait_for, .tick = tick};
    Follower *self = NEW(Follower);
    self->base = (ClassScreen){.screen.type = &type, .classroom = classroom};
    self->subject = -1;
    self->sitting.lesson = &self->lesson;
    self->answering = (Answering){.listener.marked = on_marked, .classroom = classroom};
    classroom->follower = &self->base.screen;
    shell_say(shell, TONE_PLAIN, "%s", "");
    shell_push(shell, classroom->follower);
}

void class_follow(Shell *shell, Classroom *classroom)
{
    const Slide *slide = &classroom->slide;
    if (classroom->lobby->in_game)
        return;
    if (slide->kind == SLIDE_NONE) {
        if (classroom->follower)
            shell_close_from(classroom->follower, true);
        classroom->left = false;
        return;
    }
    if (!classroom->follower && !classroom->left)
        join(shell, classroom);
    Follower *self = (Follower *)classroom->follower;
    int32_t question = slide->kind == SLIDE_QUESTION ? slide->question : 0;
    if (!self || question == self->answering.question)
        return;
    shell_close_from(&self->base.screen, false);
    self->answering.question = question;
    if (question && question != classroom->answered)
        lesson_pose(shell, classroom->lesson, slide->exercise, &self->answering.listener);
}
