#include "view/review_words.h"

#include <limits.h>

#include "view/coach_words.h"

Phrase review_score(const ShotSheet *sheet)
{
    if (!*sheet->team_labels[TEAM_BLUE])
        return phrase("%s", sheet->title);
    return phrase("%s %d-%d %s", sheet->team_labels[TEAM_RED], sheet_goals(sheet, TEAM_RED, INT_MAX),
                  sheet_goals(sheet, TEAM_BLUE, INT_MAX), sheet->team_labels[TEAM_BLUE]);
}

Phrase review_clock(const RealShot *shot)
{
    return shot->period == SHOOT_OUT_PERIOD ? phrase("pens") : phrase("%d:%02d", shot->minute, shot->second);
}

const char *review_name(const ShotSheet *sheet, PersonId id)
{
    const char *name = sheet_person(sheet, id)->player.name;
    return *name ? name : "unnamed";
}

const char *review_result(ShotResult result)
{
    static const char *const results[RESULT_COUNT] = {
        "GOAL", "saved", "saved, post", "saved, wide", "post", "blocked", "off target", "wayward", "unknown"};
    return results[result];
}

Phrase review_chance(double chance)
{
    return isnan(chance) ? phrase("-") : phrase("%.0f%%", 100 * chance);
}

Phrase review_regret(double regret)
{
    return isnan(regret) ? phrase("-") : phrase("%.1f", 100 * regret);
}

const char *review_position(const RealShot *shot, const Assessment *assessment)
{
    const Fault *fault = assessment_fault(assessment);
    if (assessment->rated)
        return fault ? coach_fault_label(fault->kind) : "right";
    return shot->facts.penalty ? "penalty" : shot->facts.keeper_seen ? "not rated" : "not shown";
}

Tone review_tone(const Assessment *assessment)
{
    return assessment->rated ? coach_tone(assessment->rating.grade) : TONE_FAINT;
}

static void tell_position(Notes *notes, const Assessment *assessment)
{
    const Rating *rating = &assessment->rating;
    coach_tell_regret(notes, rating);
    notes_add(notes, TONE_PLAIN, "stood", "%s; threat %s", coach_place(rating->at).text,
              coach_chance(rating->threat.chance).text);
    notes_add(notes, TONE_PLAIN, "best", "%s; threat %s", coach_place(rating->best.at).text,
              coach_chance(rating->best.threat.chance).text);
}

void review_tell(Notes *notes, const ShotSheet *sheet, const RealShot *shot, const Assessment *assessment)
{
    static const char *const manners[BODY_COUNT] = {"a kick", "a header", "a touch"};
    const ShotFacts *facts = &shot->facts;
    if (assessment->rated)
        notes_add(notes, review_tone(assessment), "verdict", "%s", coach_verdict(&assessment->rating).text);
    else
        notes_add(notes, TONE_WARNING, "verdict", "Not rated: %s.", assessment->unrated);
    if (!isnan(assessment->best_chance))
        notes_add(notes, TONE_PLAIN, "chance", "%s as aimed, by the model; %s against the best spot",
                  coach_chance(assessment->goal_chance).text, coach_chance(assessment->best_chance).text);
    else if (!isnan(assessment->goal_chance))
        notes_add(notes, TONE_PLAIN, "chance", "%s as aimed, by the model%s",
                  coach_chance(assessment->goal_chance).text,
                  facts->keeper_seen || facts->open_goal ? "" : ", with a keeper in the usual place");
    if (assessment->rated)
        tell_position(notes, assessment);
    notes_add(notes, TONE_FAINT, "shot", "%s from %s",
              facts->penalty     ? "a penalty"
              : facts->free_kick ? "a free kick"
                                 : manners[facts->body],
              coach_place(facts->from).text);
    if (assessment->wall.players > 0)
        notes_add(notes, TONE_FAINT, "wall", "%d in it", assessment->wall.players);
    if (shot->keeper != NOBODY)
        notes_add(notes, TONE_FAINT, "keeper", "%s", review_name(sheet, shot->keeper));
}
