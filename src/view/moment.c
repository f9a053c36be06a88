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
    state.overlays[OVERLAY_TRAILS] = state.overlays[OVERLAY_OPTIONS] = true;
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
    moment->original = NULL;
    if (!moment_decision(moment, state->selected, &moment->decision))
        moment->decision = (Decision){.player = state->selected};
}

bool moment_decision(const Moment *moment, PlayerId id, Decision *decision)
{
    const DecisionStore *store = &moment->timeline->decisions;
    DecisionId found =
        frame_shows(&moment->frame, id) ? decision_store_find(store, id, moment->frame.time) : NO_DECISION;
    if (found != NO_DECISION)
        decision_store_get(store, found, decision);
    return found != NO_DECISION;
}

bool moment_check_ball(const Moment *moment, Error *error)
{
    return moment->frame.ball.sight != SIGHT_ABSENT ||
           error_set(error, "The ball is not seen in this frame. Step to one where it is.");
}

PlayerId moment_carrier(const Moment *moment)
{
    Situation situation = moment_situation(moment);
    return situation_carrier(&situation);
}

Team moment_attacking(const Moment *moment)
{
    const Timeline *timeline = moment->timeline;
    int events = timeline_events_by(timeline, moment->frame.time);
    PlayerId carrier = moment_carrier(moment);
    if (carrier == NOBODY)
        return TEAM_UNKNOWN;
    if (!moment->frame.players[carrier].has_ball && events > 0 &&
        timeline->events.items[events - 1].kind == EVENT_PASS)
        return timeline->events.items[events - 1].team;
    return moment_player(moment, carrier)->team;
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
