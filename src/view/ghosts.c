#include "view/ghosts.h"

#include "ai/team.h"
#include "match/command.h"

/* A ghost nearer to his body than this share of the pitch's length would only crowd it. */
static const double APART = 0.012;

static void add_ghost(Scene *scene, const Player *player, Colour colour, Vec2 at)
{
    scene_player(scene, colour,
                 (PlayerShape){.at = at,
                               .id = NOBODY,
                               .team = player->team,
                               .number = player->number,
                               .keeper = player->role == ROLE_KEEPER,
                               .ghost = true});
}

static void advise(Scene *scene, const Moment *moment, PlayerId id)
{
    Situation situation = moment_situation(moment);
    Decision decision;
    if (!team_advise(&situation, id, &decision))
        return;
    Vec2 target = decision_choice(&decision)->target;
    Command command = command_of(&decision);
    scene_segment(scene, COLOUR_PREDICTED, STROKE_DASHED, moment->frame.players[id].at, target);
    if (!command_kicks(&command))
        add_ghost(scene, moment_player(moment, id), COLOUR_PREDICTED, target);
    scene_mark(scene, COLOUR_PREDICTED, target, 0, "advice", SIDE_BELOW);
}

void ghosts_add_advice(Scene *scene, const Moment *moment)
{
    PlayerId keeper = moment_keeper(moment, moment_end(moment));
    advise(scene, moment, keeper);
    if (moment->state->selected != keeper)
        advise(scene, moment, moment->state->selected);
    scene_explain(scene, "1", COLOUR_PREDICTED,
                  moment->frame.ball.sight == SIGHT_ABSENT ? "no advice without the ball"
                                                           : "the model's advice");
}

void ghosts_add_original(Scene *scene, const Moment *moment)
{
    const Timeline *original = moment->original;
    double apart = APART * moment_pitch(moment)->length;
    Frame frame;
    if (!original || moment->frame.time > original->latest.time + original->header.frame_interval)
        return;
    timeline_frame(original, timeline_frame_at(original, moment->frame.time), &frame);
    for (PlayerId id = 0; id < frame.player_count; id++) {
        const Player *player = &original->header.roster.players[id];
        PlayerId twin = roster_find(&moment->timeline->header.roster, player->team, player->number);
        if (frame_shows(&frame, id) && frame_shows(&moment->frame, twin) &&
            vec2_distance(frame.players[id].at, moment->frame.players[twin].at) > apart)
            add_ghost(scene, player, player_colour(player), frame.players[id].at);
    }
    Vec2 ball = vec3_ground(frame.ball.at);
    if (frame.ball.sight != SIGHT_ABSENT && vec2_distance(ball, vec3_ground(moment->frame.ball.at)) > apart)
        scene_mark(scene, COLOUR_START, ball, U'◦', "", SIDE_RIGHT);
    scene_explain(scene, "4◦", COLOUR_START, "original");
}
