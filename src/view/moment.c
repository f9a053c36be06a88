#include "view/moment.h"

/* How long a shot in a game stays on show after it is settled, s. */
static const double SHOT_LINGERS = 1.2;

ViewState view_state_initial(const Timeline *timeline)
{
    const Roster *roster = &timeline->header.roster;
    bool set_piece = timeline->header.set_piece;
    ViewState state = {.camera = set_piece || timeline->header.route.framed ? CAMERA_SHOT : CAMERA_PITCH,
                       .selected = NOBODY,
                       .why = true,
                       .mouth = true};
    state.overlays[OVERLAY_TRAILS] = true;
    for (PlayerId id = roster->count - 1; id >= 0; id--)
        if (state.selected == NOBODY || (roster->players[id].role == ROLE_KEEPER) == set_piece)
            state.selected = id;
    return state;
}

void moment_take(Moment *moment, const Timeline *timeline, const ViewState *state)
{
    moment->timeline = timeline;
    moment->state = state;
    timeline_frame(timeline, state->frame, &moment->frame);
    double time = moment->frame.time;
    const Shot *shot = timeline_shot_by(timeline, time);
    moment->stage = shot ? shot_stage(shot, time, timeline->header.frame_interval) : STAGE_DONE;
    bool stale = shot && moment->stage == STAGE_DONE && time > shot->settled + SHOT_LINGERS;
    moment->shot = stale && !timeline->header.set_piece ? NULL : shot;
}

End moment_end(const Moment *moment)
{
    if (moment->shot)
        return moment->shot->end;
    return moment->frame.ball.at.x < 0 ? END_LEFT : END_RIGHT;
}

PlayerId moment_keeper(const Moment *moment, End end)
{
    for (PlayerId id = 0; id < moment->frame.player_count; id++) {
        const Player *player = moment_player(moment, id);
        if (frame_shows(&moment->frame, id) && player->role == ROLE_KEEPER &&
            frame_own_end(&moment->frame, player->team) == end)
            return id;
    }
    return NOBODY;
}

bool moment_shot_arrived(const Moment *moment)
{
    const Shot *shot = moment->shot;
    return shot && moment->stage == STAGE_DONE && shot->arrives && shot->outcome != OUTCOME_BLOCKED;
}

Colour player_colour(const Player *player)
{
    if (player->team == TEAM_UNKNOWN)
        return COLOUR_NEUTRAL;
    if (player->role == ROLE_KEEPER)
        return player->team == TEAM_RED ? COLOUR_RED_KEEPER : COLOUR_BLUE_KEEPER;
    return player->team == TEAM_RED ? COLOUR_RED : COLOUR_BLUE;
}
