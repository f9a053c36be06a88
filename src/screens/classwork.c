#include "screens/classwork.h"

#include "draw/turn.h"
#include "lesson/cast.h"
#include "lesson/report_card.h"
#include "screens/placing.h"
#include "screens/replay.h"

#define GRAB 5.0 /* columns from the middle of the wall, within which a press picks it up */

enum { SCROLL_ROWS = 4 };

static void keep_mark(Classwork *work)
{
    const Sitting *sitting = &work->sitting;
    Progress *progress = shell_host(work->screen.shell)->progress;
    PupilAttempt attempt = mark_attempt(&sitting->mark, work->pupil.name, work->lesson.id,
                                        sitting->kind == PAGE_DRILL ? DRILL : sitting->index);
    Error error = {"there is nowhere to keep it"};
    bool saved = progress && progress->add_attempt(progress, &attempt, &error);
    if (!saved && !work->view.unsaved)
        shell_say(work->screen.shell, TONE_WARNING, "Your progress is not being saved: %s", error.message);
    work->view.unsaved = !saved;
    if (work->listener)
        work->listener->marked(work->listener, &sitting->mark);
}

static int first_unpassed(const Classwork *work)
{
    return report_card_first_unpassed(work->sitting.passed, work->lesson.exercise_count);
}

Onward classwork_onward(const Classwork *work)
{
    const Sitting *sitting = &work->sitting;
    if (sitting_asking(sitting))
        return ONWARD_COMMIT;
    if (sitting->marked && (sitting->mark.grade != GRADE_RIGHT || sitting->copied))
        return ONWARD_RETRY;
    return sitting->kind == PAGE_END && first_unpassed(work) < work->lesson.exercise_count ? ONWARD_UNPASSED
                                                                                           : ONWARD_TURN;
}

/* Each handler returns what to tell him if it cannot be done, and otherwise NULL. */
typedef const char *Handler(Classwork *work, Request request);

static const char *change_page(Classwork *work, Request request)
{
    Sitting *sitting = &work->sitting;
    if (work->listener)
        return "There is only this one exercise.";
    work->view.holding_wall = false;
    if (request.action == ACTION_DEMONSTRATION)
        sitting_open(sitting, PAGE_STEP, 0);
    else if (request.action == ACTION_EXERCISES)
        sitting_open(sitting, PAGE_EXERCISE, first_unpassed(work) % work->lesson.exercise_count);
    else if (request.action == ACTION_LESSON_DRILL)
        sitting_open(sitting, PAGE_DRILL, sitting->next_drill);
    else
        sitting_turn(sitting, request.action != ACTION_PREVIOUS_PAGE);
    return NULL;
}

static const char *go_on(Classwork *work, Request request)
{
    Sitting *sitting = &work->sitting;
    Onward way = classwork_onward(work);
    if (way == ONWARD_COMMIT) {
        sitting_commit(sitting);
        if (!sitting->copied)
            keep_mark(work);
    } else if (way == ONWARD_RETRY) {
        sitting_change(sitting,
                       sitting->mark.grade == GRADE_RIGHT ? sitting->question->start : sitting->answer);
    } else if (work->listener) {
        shell_close(work->screen.shell);
    } else {
        change_page(work, way == ONWARD_UNPASSED ? (Request){ACTION_EXERCISES, ""} : request);
    }
    return NULL;
}

static const char *replay(Classwork *work, Request request)
{
    Show *show = &work->sitting.show;
    if (request.action != ACTION_STUDY_REPLAY)
        return show_play(show, request.action == ACTION_REPLAY_BEST ? TAKE_BEST : TAKE_HIS, false)
                   ? NULL
                   : "There is no such replay yet.";
    if (!show->clips[show->take].feed)
        return "There is no replay yet.";
    replay_open(work->screen.shell, clip_copy(&show->clips[show->take]));
    return NULL;
}

static const char *change_view(Classwork *work, Request request)
{
    LessonView *view = &work->view;
    if (request.action == ACTION_LESSON_ZOOM)
        view->close = !view->close;
    else
        view->scroll =
            view->scroll >= view->overflow ? 0 : int_min(view->scroll + SCROLL_ROWS, view->overflow);
    return NULL;
}

static const char *give_help(Classwork *work, Request request)
{
    if (request.action == ACTION_HINT)
        sitting_hint(&work->sitting);
    else if (!sitting_reveal(&work->sitting))
        return "Have a try first. The map would give the answer away.";
    return NULL;
}

static const char *adjust(Classwork *work, Request request)
{
    Sitting *sitting = &work->sitting;
    Answer answer = sitting->answer;
    bool walled = work->lesson.topic == TOPIC_WALL;
    if (request.action == ACTION_START_AGAIN)
        answer = sitting->question->start;
    else if (request.action == ACTION_HOLD_WALL && walled)
        work->view.holding_wall = !work->view.holding_wall;
    else if (request.action != ACTION_HOLD_WALL &&
             (walled || question_part(sitting->question) == PART_SHOOTER))
        *(walled ? &answer.wall : &answer.power) += request.action == ACTION_ONE_MORE ? 1 : -1;
    else
        return "There is nothing like that to change in this lesson.";
    sitting_change(sitting, answer);
    return NULL;
}

static const char *place(Classwork *work, Request request)
{
    Sitting *sitting = &work->sitting;
    bool shooting = question_part(sitting->question) == PART_SHOOTER;
    Answer answer = sitting->answer;
    double numbers[2];
    if (placing_read_numbers(request.argument, numbers, 2) != 2)
        return shooting ? "Give metres high, then across: place 1.5 -3"
                        : "Give metres out from the goal line, then across: place 2.5 -1";
    *(shooting ? &answer.height : &answer.at.out) = numbers[0];
    answer.at.across = numbers[1];
    sitting_change(sitting, answer);
    return NULL;
}

/* `move` is in the picture's directions. */
static void nudge(Classwork *work, Vec2 move)
{
    Sitting *sitting = &work->sitting;
    const Question *question = sitting->question;
    Answer answer = sitting->answer;
    if (work->view.holding_wall)
        answer.shift += move.x;
    else
        answer = question_move(question, answer,
                               vec2_add(question_spot(question, answer),
                                        question_part(question) == PART_SHOOTER ? move : turn_back(move)));
    sitting_change(sitting, answer);
}

void classwork_act(Screen *screen, Request request)
{
    static Handler *const anywhere[ACTION_COUNT] = {
        [ACTION_ANSWER] = go_on,
        [ACTION_NEXT_PAGE] = change_page,
        [ACTION_PREVIOUS_PAGE] = change_page,
        [ACTION_DEMONSTRATION] = change_page,
        [ACTION_EXERCISES] = change_page,
        [ACTION_LESSON_DRILL] = change_page,
        [ACTION_REPLAY_HIS] = replay,
        [ACTION_REPLAY_BEST] = replay,
        [ACTION_STUDY_REPLAY] = replay,
        [ACTION_LESSON_ZOOM] = change_view,
        [ACTION_LESSON_MORE] = change_view,
    };
    static Handler *const in_a_task[ACTION_COUNT] = {
        [ACTION_HINT] = give_help,   [ACTION_REVEAL] = give_help, [ACTION_START_AGAIN] = adjust,
        [ACTION_HOLD_WALL] = adjust, [ACTION_ONE_MORE] = adjust,  [ACTION_ONE_LESS] = adjust,
        [ACTION_STAND_AT] = place,
    };
    Classwork *work = (Classwork *)screen;
    const char *refusal = NULL;
    Vec2 move;
    if (request.action != ACTION_LESSON_MORE)
        work->view.scroll = 0;
    if (anywhere[request.action])
        refusal = anywhere[request.action](work, request);
    else if (!sitting_has_task(&work->sitting))
        refusal = "That is for the exercises. Press enter to go on.";
    else if (placing_move(request.action, question_step(work->sitting.question), &move))
        nudge(work, move);
    else
        refusal = in_a_task[request.action](work, request);
    if (refusal)
        shell_say(screen->shell, TONE_WARNING, "%s", refusal);
}

static void point_on_pitch(Classwork *work, Mouse event)
{
    const Question *question = work->sitting.question;
    Answer answer = work->sitting.answer;
    Vec2 at = turn_back(camera_point_at(&work->view.pitch, event.x, event.y));
    Wall wall = cast_wall(question, answer);
    if (event.kind == MOUSE_PRESS)
        work->view.holding_wall =
            question->topic == TOPIC_WALL && vec2_distance(at, wall.centre) * work->view.pitch.scale.x < GRAB;
    if (!work->view.holding_wall)
        answer = question_move(question, answer, at);
    else if (event.kind == MOUSE_DRAG)
        answer.shift -= vec2_dot(vec2_sub(at, wall.centre), wall.along);
    sitting_change(&work->sitting, answer);
}

void classwork_mouse(Screen *screen, Mouse event)
{
    Classwork *work = (Classwork *)screen;
    Sitting *sitting = &work->sitting;
    LessonView *view = &work->view;
    if (event.kind == MOUSE_WHEEL_UP || event.kind == MOUSE_WHEEL_DOWN)
        view->scroll = int_clamp(view->scroll + (event.kind == MOUSE_WHEEL_DOWN ? 1 : -1), 0, view->overflow);
    if (!sitting_has_task(sitting) || (event.kind != MOUSE_PRESS && event.kind != MOUSE_DRAG))
        return;
    if (rect_holds(view->mouth.rect, event.x, event.y)) {
        Answer answer = sitting->answer;
        Vec2 at = camera_point_at(&view->mouth, event.x, event.y);
        answer.at.across = at.x;
        answer.height = at.y;
        sitting_change(sitting, answer);
    } else if (rect_holds(view->pitch.rect, event.x, event.y) &&
               question_part(sitting->question) != PART_SHOOTER) {
        point_on_pitch(work, event);
    }
}
