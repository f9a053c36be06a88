#include "support/test.h"

#include "app/open_lesson.h"
#include "lesson/question.h"

TEST(a_place_off_the_ball_line_is_named_as_such)
{
    static Lesson lesson;
    Error error;
    assert_true(open_shipped_lesson("ball-line", NULL, &lesson, &error));
    Question *question = question_of(&lesson, &lesson.exercises[0], &error);
    assert_int_equal(question_mark(question, lesson.exercises[0].right).score, 100);
    assert_int_equal(question_mark(question, lesson.exercises[0].wrong).mistake, MISTAKE_OFF_BALL_LINE);
    question_free(question);
}
