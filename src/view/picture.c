#include "view/picture.h"

#include "draw/markings.h"
#include "view/drawn.h"
#include "view/ghosts.h"
#include "view/overlay.h"
#include "view/words.h"

int picture_keeper_marks(const Moment *moment, KeeperMark marks[MAX_KEEPER_MARKS])
{
    const Shot *shot = moment->shot;
    int count = 0;
    if (!shot || shot->keeper == NOBODY)
        return count;
    marks[count++] = (KeeperMark){shot->working.start, U'○', "start", COLOUR_START};
    if (moment_shot_arrived(moment))
        marks[count++] = (KeeperMark){shot->working.final, U'■', "final",
                                      player_colour(moment_player(moment, shot->keeper))};
    if (shot_was_read(shot, moment->frame.time))
        marks[count++] = (KeeperMark){shot->working.predicted, U'◇', "predicted", COLOUR_PREDICTED};
    return count;
}

static void add_shot(Scene *scene, const Moment *moment)
{
    KeeperMark marks[MAX_KEEPER_MARKS];
    int count = picture_keeper_marks(moment, marks);
    const Shot *shot = moment->shot;
    for (int i = 0; i < count; i++)
        scene_mark(scene, marks[i].colour, pitch_place(moment_pitch(moment), shot->end, marks[i].at),
                   marks[i].glyph, marks[i].label, shot->end == END_RIGHT ? SIDE_RIGHT : SIDE_LEFT);
}

static void add_players(Scene *scene, const Moment *moment)
{
    for (PlayerId id = 0; id < moment->frame.player_count; id++) {
        const Player *player = moment_player(moment, id);
        if (frame_shows(&moment->frame, id))
            scene_player(scene, player_colour(player),
                         (PlayerShape){.at = moment->frame.players[id].at,
                                       .id = id,
                                       .team = player->team,
                                       .number = player->number,
                                       .keeper = player->role == ROLE_KEEPER,
                                       .in_wall = moment->frame.players[id].rule == RULE_WALL,
                                       .selected = id == moment->state->selected && moment->state->why});
    }
}

static void explain_basics(Scene *scene, const Moment *moment)
{
    const TimelineHeader *header = &moment->timeline->header;
    bool ice = header->pitch.surface == SURFACE_ICE;
    if (moment->frame.ball.sight == SIGHT_ABSENT)
        scene_explain(scene, "?", COLOUR_WARNING, "ball not seen");
    else
        scene_explain(scene, "●", COLOUR_BALL, ice ? "puck" : "ball");
    if (!ice)
        scene_explain(scene, "◉", COLOUR_BALL, "in the air");
    scene_explain(scene, "■", COLOUR_RED, words_team(header, TEAM_RED));
    scene_explain(scene, "■", COLOUR_BLUE, words_team(header, TEAM_BLUE));
    if (moment->state->why && moment->state->selected != NOBODY)
        scene_explain(scene, "▸", COLOUR_SELECTED, "selected");
}

static void add_drawing(Scene *scene, const Moment *moment)
{
    const Drawing *drawing = &moment->timeline->header.drawing;
    const Route *route = &moment->timeline->header.route;
    for (const Sketch *sketch = drawing->sketches; sketch < drawing->sketches + drawing->sketch_count;
         sketch++)
        if (sketch_shows(sketch, moment->frame.time))
            drawn_add_sketch(scene, sketch, drawn_colour(sketch->colour));
    for (const RouteLeg *leg = route->legs; leg < route->legs + route->count; leg++)
        drawn_add_leg(scene, leg, drawn_leg_colour(leg));
}

const char *picture_caption(const Moment *moment)
{
    const Caption *caption = drawing_caption(&moment->timeline->header.drawing, moment->frame.time);
    return caption ? caption->text : "";
}

void picture_add(Scene *scene, const Moment *moment)
{
    const BallState *ball = &moment->frame.ball;
    markings_add(scene, moment_pitch(moment));
    add_drawing(scene, moment);
    add_shot(scene, moment);
    for (Overlay overlay = 0; overlay < OVERLAY_COUNT; overlay++)
        if (moment->state->overlays[overlay])
            overlay_add(scene, moment, overlay);
    ghosts_add_original(scene, moment);
    add_players(scene, moment);
    if (ball->sight != SIGHT_ABSENT)
        scene_ball(scene, COLOUR_BALL, vec3_ground(ball->at), ball->at.z);
    explain_basics(scene, moment);
}
