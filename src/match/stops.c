#include "match/stops.h"

static bool meets_event(const Timeline *timeline, const Cue *cue, const Event *event)
{
    Player who = {.team = event->team, .number = ANY_SHIRT};
    if (event->player != NOBODY)
        who.number = timeline->header.roster.players[event->player].number;
    return cue->has_event && cue->event == event->kind && cue_concerns(cue, &who);
}

static bool meets_choice(const Timeline *timeline, const Cue *cue, DecisionId id)
{
    const DecisionEntry *entries = timeline->decisions.entries.items;
    if (!cue_concerns(cue, &timeline->header.roster.players[entries[id].player]))
        return false;
    if (cue->has_rule || cue->has_event)
        return cue->has_rule && cue->rule == entries[id].rule;
    DecisionId before = decision_store_previous(&timeline->decisions, id);
    return before == NO_DECISION || entries[before].rule != entries[id].rule;
}

/* The indices from `first` up to `end`, walked either way. */
typedef struct {
    int first, end;
    bool backward;
} Span;

static int span_item(Span span, int step)
{
    return span.backward ? span.end - 1 - step : span.first + step;
}

static bool find_event(const Timeline *timeline, const Breakpoints *breakpoints, Span span, Stop *stop)
{
    for (int step = 0; step < span.end - span.first; step++) {
        const Event *event = &timeline->events.items[span_item(span, step)];
        for (int i = 0; i < breakpoints->count; i++)
            if (meets_event(timeline, &breakpoints->items[i], event)) {
                *stop = (Stop){event->time, event->player, event, RULE_NONE};
                return true;
            }
    }
    return false;
}

static bool find_choice(const Timeline *timeline, const Breakpoints *breakpoints, Span span, Stop *stop)
{
    for (int step = 0; step < span.end - span.first; step++) {
        DecisionId id = span_item(span, step);
        const DecisionEntry *entry = &timeline->decisions.entries.items[id];
        for (int i = 0; i < breakpoints->count; i++)
            if (meets_choice(timeline, &breakpoints->items[i], id)) {
                *stop = (Stop){entry->time, entry->player, NULL, (Rule)entry->rule};
                return true;
            }
    }
    return false;
}

static bool find(const Timeline *timeline, const Breakpoints *breakpoints, double after, double until,
                 bool backward, Stop *stop)
{
    const DecisionStore *store = &timeline->decisions;
    Span events = {timeline_events_by(timeline, after), timeline_events_by(timeline, until), backward};
    Span choices = {decision_store_count_by(store, after), decision_store_count_by(store, until), backward};
    Stop choice;
    bool found = find_event(timeline, breakpoints, events, stop);
    if (!find_choice(timeline, breakpoints, choices, &choice))
        return found;
    if (!found || (backward ? choice.time > stop->time : choice.time < stop->time))
        *stop = choice;
    return true;
}

bool stops_first(const Timeline *timeline, const Breakpoints *breakpoints, double after, double until,
                 Stop *stop)
{
    return find(timeline, breakpoints, after, until, false, stop);
}

bool stops_last(const Timeline *timeline, const Breakpoints *breakpoints, double after, double until,
                Stop *stop)
{
    return find(timeline, breakpoints, after, until, true, stop);
}
