#include "sim/engine.h"

#include "match/instant.h"
#include "match/route.h"
#include "sim/classic_game.h"
#include "sim/flight.h"
#include "sim/set_piece.h"
#include "sim/shots.h"

static int last_tick(const Scenario *scenario)
{
    return (int)ceil((scenario->duration - SAME_INSTANT) * TICKS_PER_SECOND);
}

static void write_header(const Scenario *scenario, TimelineHeader *header)
{
    *header = (TimelineHeader){.pitch = scenario->pitch,
                               .roster.count = scenario->player_count,
                               .frame_interval = TICK,
                               .expected_frames = last_tick(scenario) + 1,
                               .set_piece = scenario->kind == SCENARIO_SHOT,
                               .has_seed = true,
                               .seed = scenario->seed};
    header->drawing = scenario->drawing;
    route_trace(&header->route, scenario);
    text_copy(header->title, sizeof header->title, scenario->title);
    for (PlayerId id = 0; id < scenario->player_count; id++)
        header->roster.players[id] = scenario->players[id].player;
}

static void clear_world(World *world, const Scenario *scenario)
{
    *world = (World){.possession = {.holder = NOBODY, .last = NOBODY}, .shot.id = NO_SHOT};
    world->frame.player_count = scenario->player_count;
    for (PlayerId id = 0; id < scenario->player_count; id++) {
        world->frame.players[id].sight = SIGHT_SEEN;
        for (Draw draw = 0; draw < DRAW_COUNT; draw++)
            world->agents[id].streams[draw] =
                sim_seed_stream(scenario->seed, &scenario->players[id].player, draw);
    }
}

static void open_play(Sim *sim, const Mode *mode)
{
    sim->mode = mode;
    write_header(&sim->scenario, &sim->timeline->header);
    clear_world(&sim->world, &sim->scenario);
    mode->start(sim);
}

static bool open_set_piece(Sim *sim, Error *error)
{
    Scenario *scenario = &sim->scenario;
    SetPiece piece;
    if (!set_piece_prepare(scenario, &piece, error))
        return false;
    if (scenario->duration <= 0) {
        Shot shot = set_piece_shot(scenario, &piece, scenario->seed);
        scenario->duration = set_piece_duration(&shot);
    }
    set_piece_cast(scenario, &piece);
    open_play(sim, &set_piece_mode);
    set_piece_kick(sim, &piece);
    return true;
}

static void finish_frame(Sim *sim)
{
    sim_show_ball(sim);
    sim->mode->think(sim);
    timeline_add_frame(sim->timeline, &sim->world.frame);
}

bool engine_start(Sim *sim, const Scenario *scenario, Timeline *timeline, Error *error)
{
    sim->scenario = *scenario;
    sim->timeline = timeline;
    if (scenario->kind == SCENARIO_GAME)
        open_play(sim, &classic_game_mode);
    else if (!open_set_piece(sim, error))
        return false;
    finish_frame(sim);
    return true;
}

static void count_possession(Sim *sim)
{
    World *world = &sim->world;
    if (world->frame.phase == PHASE_PLAY && world->possession.last != NOBODY)
        world->frame.tally[sim_player(sim, world->possession.last)->team].possession += TICK;
}

bool engine_tick(Sim *sim)
{
    World *world = &sim->world;
    if (world->tick >= last_tick(&sim->scenario))
        return false;
    world->frame.time = (double)++world->tick / TICKS_PER_SECOND;
    sim->mode->act(sim);
    flight_step(sim);
    shots_move_keeper(sim);
    count_possession(sim);
    finish_frame(sim);
    return true;
}
