#include "lesson/topic.h"
#include "base/text.h"

#include <string.h>

#define FULL_AREA (105.0 * 68.0)
#define RANGE_SLACK 1.25 /* the young shoot from a little further than their power alone suggests */
#define INSIDE 0.3       /* m from the touchline */

static const TopicInfo topics[TOPIC_COUNT] = {
    [TOPIC_CLASSIC_RULES] = {PART_KEEPER, SPAN_SHOT, 0, 0},
    [TOPIC_BEAT_THE_KEEPER] = {PART_SHOOTER, SPAN_SHOT, 0.12, 0},
    [TOPIC_SET_POSITION] = {PART_KEEPER, SPAN_SHOT, 0.05, 0},
    [TOPIC_BALL_LINE] = {PART_KEEPER, SPAN_SHOT, 0, 0},
    [TOPIC_ARC_AND_DEPTH] = {PART_KEEPER, SPAN_SHOT, 0, 0},
    [TOPIC_NEAR_POST] = {PART_KEEPER, SPAN_SHOT, 0, 0},
    [TOPIC_CHIP] = {PART_KEEPER, SPAN_SHOT, 0, 0},
    [TOPIC_SWEEPING] = {PART_KEEPER, SPAN_PITCH, 0.05, 0},
    [TOPIC_ONE_AGAINST_ONE] = {PART_KEEPER, SPAN_SHOT, 0.06, 0},
    [TOPIC_WALL] = {PART_KEEPER, SPAN_SHOT, 0.05, 0},
    [TOPIC_CROSSES] = {PART_KEEPER, SPAN_PITCH, 0.05, 0},
    [TOPIC_CLASSIC_ROLES] = {PART_DEFENDER, SPAN_PITCH, 0.1, 24},
    [TOPIC_GOAL_SIDE] = {PART_DEFENDER, SPAN_DUEL, 0.11, 9},
    [TOPIC_PRESSURE] = {PART_DEFENDER, SPAN_DUEL, 0.12, 8},
    [TOPIC_COVER] = {PART_DEFENDER, SPAN_DUEL, 0.08, 9},
    [TOPIC_BALANCE] = {PART_DEFENDER, SPAN_PITCH, 0.025, 16},
    [TOPIC_COMPACTNESS] = {PART_DEFENDER, SPAN_PITCH, 0.035, 12},
    [TOPIC_OFFSIDE_LINE] = {PART_DEFENDER, SPAN_PITCH, 0.07, 10},
    [TOPIC_SUPPORT] = {PART_ATTACKER, SPAN_PITCH, 0.08, 12},
    [TOPIC_WIDTH_AND_DEPTH] = {PART_ATTACKER, SPAN_PITCH, 0.02, 20},
};

const TopicInfo *topic_info(Topic topic)
{
    return &topics[topic];
}

double topic_body(Topic topic, const Pitch *pitch)
{
    double size = sqrt(pitch->length * pitch->width / FULL_AREA);
    return topics[topic].span == SPAN_DUEL ? sqrt(size) : size;
}

/* What `out` and `across` are multiplied by. */
static GoalPoint stretch_of(const Lesson *lesson)
{
    const Pitch *to = &lesson->pitch, *from = &lesson->drawn_on;
    Span span = topics[lesson->topic].span;
    if (span == SPAN_PITCH)
        return (GoalPoint){pitch_goal(to, END_RIGHT).x / pitch_goal(from, END_RIGHT).x,
                           to->width / from->width};
    double power = lesson->keeper.profile.shot_speed / lesson->drawn_for.profile.shot_speed;
    double factor = span == SPAN_SHOT ? lesser(to->goal_width / from->goal_width, RANGE_SLACK * power)
                                      : topic_body(lesson->topic, to) / topic_body(lesson->topic, from);
    return (GoalPoint){factor, factor};
}

static GoalPoint fit_place(const Lesson *lesson, GoalPoint drawn)
{
    GoalPoint stretch = stretch_of(lesson);
    GoalPoint fitted = {drawn.out * stretch.out, drawn.across * stretch.across};
    Vec2 at = pitch_place(&lesson->pitch, END_RIGHT, fitted);
    bool off = vec2_distance(pitch_clamp(&lesson->pitch, at, 0), at) > 0;
    return off ? pitch_goal_point(&lesson->pitch, END_RIGHT, pitch_clamp(&lesson->pitch, at, INSIDE))
               : fitted;
}

static Answer lesson_fit_answer(const Lesson *lesson, Answer drawn)
{
    Answer answer = drawn;
    answer.at = fit_place(lesson, drawn.at);
    if (topics[lesson->topic].part == PART_SHOOTER)
        answer.at.across = drawn.at.across * lesson->pitch.goal_width / lesson->drawn_on.goal_width;
    answer.height *= lesson->pitch.goal_height / lesson->drawn_on.goal_height;
    return answer;
}

static void fit_places(const Lesson *lesson, Places *places)
{
    for (int i = 0; i < places->count; i++)
        places->at[i] = fit_place(lesson, places->at[i]);
}

Tableau lesson_fit(const Lesson *lesson, const Tableau *drawn)
{
    Tableau tableau = *drawn;
    tableau.ball = fit_place(lesson, drawn->ball);
    tableau.pass_from = fit_place(lesson, drawn->pass_from);
    tableau.you = lesson_fit_answer(lesson, drawn->you);
    tableau.reach *= stretch_of(lesson).across;
    /* A smaller goal is shut by fewer. */
    tableau.wall = (int)ceil(drawn->wall * lesser(1, lesson->pitch.goal_width / lesson->drawn_on.goal_width));
    fit_places(lesson, &tableau.attackers);
    fit_places(lesson, &tableau.defenders);
    return tableau;
}

Speech lesson_say(const Lesson *lesson, const char *words)
{
    static const char ending[] = " m}";
    Speech speech = {0};
    for (const char *brace; (brace = strchr(words, '{'));) {
        char *end = NULL;
        double metres = strtod(brace + 1, &end) * stretch_of(lesson).across;
        bool length = end > brace + 1 && strncmp(end, ending, strlen(ending)) == 0;
        text_append(speech.text, sizeof speech.text, "%.*s", (int)(brace - words) + !length, words);
        if (length)
            text_append(speech.text, sizeof speech.text, "%g\u00a0m",
                        metres < 3 ? greater(0.5, round(2 * metres) / 2) : round(metres));
        words = length ? end + strlen(ending) : brace + 1;
    }
    text_append(speech.text, sizeof speech.text, "%s", words);
    return speech;
}
