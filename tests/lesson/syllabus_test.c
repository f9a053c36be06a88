#include "support/test.h"

#include "app/open_lesson.h"
#include "lesson/drill.h"
#include "lesson/sitting.h"

static Lesson lesson;

static void load(const char *id, const char *const *settings)
{
    Overrides overrides = {0};
    Error error;
    for (; settings && *settings; settings++)
        assert_true(overrides_set(&overrides, *settings, &error));
    if (!open_shipped_lesson(id, &overrides, &lesson, &error))
        fail_msg("%s", error.message);
}

static void expect(bool holds, int index, const char *what)
{
    if (!holds)
        fail_msg("%s, number %d: %s", lesson.id, index + 1, what);
}

TEST(every_topic_has_a_lesson_with_a_demonstration_and_four_exercises)
{
    Syllabus syllabus = {0};
    Error error;
    assert_true(open_syllabus(&syllabus, &error));
    assert_int_equal(syllabus.count, TOPIC_COUNT);
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        assert_int_equal(syllabus.items[topic].topic, topic);
        load(syllabus.items[topic].id, NULL);
        assert_true(lesson.step_count >= 3);
        assert_true(lesson.exercise_count >= 4);
    }
    free(syllabus.items);
}

static void play_exercise(Sitting *sitting, int index)
{
    const Exercise *exercise = &lesson.exercises[index];
    sitting_open(sitting, PAGE_EXERCISE, index);
    expect(exercise->has_right && exercise->has_wrong && sitting_asking(sitting), index, "it is incomplete");
    expect(goal_distance(sitting->answer.at, exercise->tableau.you.at) < 0.01, index,
           "he starts in a right place");
    sitting_change(sitting, exercise->wrong);
    sitting_commit(sitting);
    const Clip *clips = sitting->show.clips;
    expect(sitting->mark.mistake != MISTAKE_NONE && sitting->mark.score < 100, index,
           "the wrong answer passes");
    expect(clips[TAKE_HIS].feed && !clips[TAKE_HIS].success, index, "the wrong answer is not punished");
    expect(clips[TAKE_BEST].success, index, "the same ball beats the best answer");
    expect(question_mark(sitting->question, sitting->mark.mended).score == 100, index,
           "the correction is wrong");
    sitting_change(sitting, exercise->right);
    sitting_commit(sitting);
    expect(sitting->mark.grade == GRADE_RIGHT && sitting->passed >> index & 1, index,
           "the right answer fails");
}

TEST(every_wrong_answer_is_punished_and_every_right_one_passes)
{
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        load(topic_names.items[topic], NULL);
        Sitting sitting = {.lesson = &lesson};
        for (int i = 0; i < lesson.exercise_count; i++)
            play_exercise(&sitting, i);
        sitting_release(&sitting);
    }
}

TEST(every_demonstration_punishes_wrong_places_and_no_others)
{
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        load(topic_names.items[topic], NULL);
        Sitting sitting = {.lesson = &lesson};
        for (int i = 0; i < lesson.step_count; i++) {
            if (lesson.steps[i].play == PLAY_NOTHING)
                continue;
            sitting_open(&sitting, PAGE_STEP, i);
            const Clip *clip = &sitting.show.clips[TAKE_HIS];
            expect(clip->feed, i, "no ball is played");
            expect(clip->success == (question_mark(sitting.question, sitting.answer).grade == GRADE_RIGHT), i,
                   "the ball contradicts the grade");
        }
        sitting_release(&sitting);
    }
}

TEST(a_fault_is_named_for_what_it_is)
{
    static const struct {
        const char *lesson;
        int exercise;
        Mistake mistake;
    } cases[] = {{"ball-line", 0, MISTAKE_OFF_BALL_LINE},
                 {"near-post", 0, MISTAKE_NEAR_POST},
                 {"chip", 0, MISTAKE_OPEN_TO_CHIP},
                 {"chip", 2, MISTAKE_TOO_DEEP},
                 {"set-position", 3, MISTAKE_NOT_SET},
                 {"beat-the-keeper", 1, MISTAKE_TOO_SOFT},
                 {"wall", 1, MISTAKE_WALL_SMALL},
                 {"wall", 2, MISTAKE_WALL_BIG},
                 {"wall", 3, MISTAKE_WALL_MISPLACED},
                 {"sweeping", 2, MISTAKE_OPEN_TO_LOB},
                 {"one-against-one", 2, MISTAKE_ROUNDED},
                 {"crosses", 0, MISTAKE_UNDER_THE_CROSS},
                 {"pressure", 2, MISTAKE_DIVED_IN},
                 {"cover", 0, MISTAKE_SQUARE},
                 {"offside-line", 1, MISTAKE_AHEAD_OF_LINE},
                 {"support", 2, MISTAKE_OFFSIDE}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        load(cases[i].lesson, NULL);
        const Exercise *exercise = &lesson.exercises[cases[i].exercise];
        Question *question = question_of(&lesson, exercise, &error);
        assert_string_equal(mistake_info(question_mark(question, exercise->wrong).mistake)->name,
                            mistake_info(cases[i].mistake)->name);
        question_free(question);
    }
}

TEST(either_side_of_a_defender_is_right_and_the_correction_is_to_the_nearer)
{
    Error error;
    load("support", NULL);
    Question *question = question_of(&lesson, &lesson.exercises[0], &error);
    for (int side = -1; side <= 1; side += 2) {
        assert_int_equal(question_mark(question, (Answer){.at = {30, side * 10}}).score, 100);
        Mark mark = question_mark(question, (Answer){.at = {27, side * 5}});
        assert_int_equal(mark.mistake, MISTAKE_HIDDEN);
        assert_true(side * mark.mended.at.across > 5);
    }
    question_free(question);
}

TEST(drills_ask_something_on_every_pitch_and_repeat_from_their_seed)
{
    static const char *const venues[][3] = {{"pitch=11v11", "keeper.tier=u11"},
                                            {"pitch=9v9"},
                                            {"pitch=7v7"},
                                            {"pitch=5v5", "keeper.tier=elite"},
                                            {"pitch=futsal"},
                                            {"pitch=rink"},
                                            {"keeper.tier=rookie"}};
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        for (int turn = 0; turn < 2; turn++) {
            load(topic_names.items[topic], venues[(2 * topic + turn) % COUNT_OF(venues)]);
            Exercise exercise, other;
            Error error;
            Question *question = drill_make(&lesson, 7, turn, &exercise, &error);
            expect(question, turn, error.message);
            expect(question_mark(question, question->start).grade != GRADE_RIGHT, turn, "he starts right");
            expect(question_mark(question, question->best).grade == GRADE_RIGHT, turn, "nothing is right");
            question_free(question);
            question_free(drill_make(&lesson, 7 + (uint32_t)turn, turn, &other, &error));
            assert_int_equal(goal_distance(exercise.tableau.ball, other.tableau.ball) == 0, turn == 0);
        }
}

TEST(lengths_in_the_words_shrink_with_the_pitch)
{
    load("compactness", NULL);
    assert_string_equal(lesson_say(&lesson, "{8 m} {x} {").text, "8\u00a0m {x} {");
    load("compactness", (const char *[]){"pitch=7v7", NULL});
    assert_string_equal(lesson_say(&lesson, "{8 m}").text, "4\u00a0m");
}

TEST(a_follower_sees_the_frame_that_the_coach_does)
{
    load("ball-line", NULL);
    Sitting coach = {.lesson = &lesson}, follower = {.lesson = &lesson};
    sitting_open(&coach, PAGE_STEP, 1);
    sitting_follow(&follower, sitting_place(&coach));
    sitting_turn(&coach, true);
    sitting_tick(&coach, 2);
    sitting_follow(&follower, sitting_place(&coach));
    Frame his, theirs;
    sitting_frame(&coach, &his);
    sitting_frame(&follower, &theirs);
    assert_true(his.ball.at.z > 0);
    assert_memory_equal(&his.ball.at, &theirs.ball.at, sizeof his.ball.at);
    sitting_release(&coach);
    sitting_release(&follower);
}

TEST(a_step_with_no_pause_moves_on_by_itself)
{
    load("goal-side", NULL);
    lesson.steps[0].pause = false;
    Sitting sitting = {.lesson = &lesson};
    sitting_open(&sitting, PAGE_STEP, 0);
    sitting_tick(&sitting, sitting_wait(&sitting));
    assert_int_equal(sitting.index, 1);
    sitting_tick(&sitting, 60);
    assert_true(isinf(sitting_wait(&sitting)));
    sitting_release(&sitting);
}

/* Presses the keys that a correction asks for, as nearly as whole presses allow. */
static void follow_advice(Sitting *sitting)
{
    const Question *question = sitting->question;
    double step = question_step(question);
    Vec2 from = question_spot(question, sitting->answer);
    Vec2 way = vec2_sub(question_spot(question, sitting->advice), from);
    Vec2 presses = vec2(round(way.x / step), round(way.y / step));
    sitting_change(sitting, question_move(question, sitting->advice, vec2_add_scaled(from, presses, step)));
}

TEST(following_the_corrections_with_keys_passes_before_a_small_goal)
{
    static const char *const lessons[] = {"near-post", "ball-line", "wall"};
    for (int k = 0; k < COUNT_OF(lessons); k++) {
        load(lessons[k], (const char *[]){"pitch=7v7", NULL});
        Sitting sitting = {.lesson = &lesson};
        for (int i = 0; i < lesson.exercise_count; i++) {
            sitting_open(&sitting, PAGE_EXERCISE, i);
            sitting_commit(&sitting);
            while (sitting.mark.grade != GRADE_RIGHT) {
                expect(sitting.tries < 4, i, "the corrections lead nowhere");
                follow_advice(&sitting);
                sitting_commit(&sitting);
            }
        }
        sitting_release(&sitting);
    }
}
