#include "app/json_out.h"
#include "app/open.h"
#include "app/report_coach.h"
#include "app/subcommands.h"
#include "sim/set_piece.h"
#include "tactics/wall.h"

/* A direct free kick inside the area would be a penalty, and a rink has none. */
static bool wall_possible(const Scenario *scenario)
{
    const Pitch *pitch = &scenario->pitch;
    return pitch->wall_distance > 0 &&
           !pitch_in_area(pitch, END_RIGHT, pitch_place(pitch, END_RIGHT, scenario->shot.from));
}

static bool assess(Coaching *coaching, ThreatModel *model, Error *error)
{
    const Scenario *scenario = coaching->scenario;
    Wall wall = wall_place(&scenario->pitch, END_RIGHT, scenario->shot.from, &scenario->wall);
    GoalPoint keeper =
        stance_choose(&scenario->pitch, END_RIGHT, &scenario->keeper, scenario->shot.from, &wall).at;
    threat_model_set_wall(model, END_RIGHT, &wall);
    if (!rating_of(model, keeper, &coaching->rating, error))
        return false;
    coaching->model = model;
    coaching->has_punishment = punish_find(model, keeper, coaching->rating.best.at, &coaching->punishment);
    coaching->has_chip = exposure_chip(model, keeper, &coaching->chip);
    coaching->has_wall_advice = wall.players > 0 || wall_possible(scenario);
    if (coaching->has_wall_advice)
        coaching->wall_advice = wall_advise(model);
    return true;
}

static bool coach(const Scenario *scenario, const Options *options, Error *error)
{
    if (scenario->kind != SCENARIO_SHOT)
        return error_set(error,
                         "coach needs the ball's place, as in shot = { from = { out = 16; across = 5; }; }; "
                         "for a game, pause it in the viewer and use coach mode");
    Coaching coaching = {.scenario = scenario};
    SetPiece piece;
    Shot shot;
    if (scenario->shot.aimed) {
        if (!set_piece_prepare(scenario, &piece, error))
            return false;
        shot = set_piece_shot(scenario, &piece, scenario->seed);
        coaching.shot = &shot;
    }
    ThreatModel *model =
        threat_model_new(&scenario->pitch, &scenario->keeper.profile, scenario->shot.from, error);
    bool assessed = model && assess(&coaching, model, error);
    Printer printer = printer_for_stdout(options->ascii);
    if (assessed && options->json)
        json_print(json_of_coaching(&coaching));
    else if (assessed)
        report_coach(&printer, &coaching);
    threat_model_free(model);
    return assessed;
}

ExitStatus cmd_coach(const Options *options)
{
    Source source;
    Scenario scenario;
    Error error, cause;
    if (!options_source(options, &source, &error) || !open_scenario(&source, true, &scenario, &error))
        return status_failed(&error);
    if (coach(&scenario, options, &cause))
        return STATUS_OK;
    error_at(&error, source.files[0], 0, "%s", cause.message);
    return status_failed(&error);
}
