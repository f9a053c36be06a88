#include "match/cue.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"

enum { LARGEST_SHIRT = 999 };

typedef struct {
    const char *events[EVENT_KIND_COUNT];
    const char *rules[RULE_COUNT];
} Vocabulary;

static Vocabulary vocabulary(void)
{
    Vocabulary words;
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++)
        words.events[kind] = event_info(kind)->name;
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        words.rules[rule] = rule_info(rule)->name;
    return words;
}

bool cue_take_player(Cue *cue, const char *word)
{
    char letters[CUE_TEXT_SIZE];
    int length = (int)strcspn(word, "0123456789");
    text_format(letters, sizeof letters, "%.*s", length, word);
    int team = names_find((Names){team_names.items, TEAM_COUNT}, letters);
    double number = cue->number;
    if (length > 0 && team == NAME_NOT_FOUND)
        return false;
    if (word[length] &&
        (!text_to_number(word + length, &number) || number > LARGEST_SHIRT || number != floor(number)))
        return false;
    cue->team = length > 0 ? (Team)team : cue->team;
    cue->number = (int)number;
    return true;
}

static bool take_name(Cue *cue, const char *word, Error *error)
{
    Vocabulary words = vocabulary();
    Names events = NAMES_OF(words.events);
    Names rules = NAMES_OF(words.rules);
    int event = names_find(events, word);
    int rule = names_find(rules, word);
    if (cue->has_event || cue->has_rule)
        return error_set(error, "'%s' is one word too many: name one event or one rule", word);
    cue->has_event = event != NAME_NOT_FOUND;
    cue->has_rule = rule != NAME_NOT_FOUND;
    cue->event = (EventKind)int_max(event, 0);
    cue->rule = (Rule)int_max(rule, 0);
    if (cue->has_event || cue->has_rule)
        return true;
    const char *nearest = names_nearest(events, word);
    nearest = nearest ? nearest : names_nearest(rules, word);
    if (nearest)
        return error_set(error, "'%s' is no event or rule; did you mean '%s'?", word, nearest);
    return error_set(error, "'%s' is no event, rule or player; try goal, red 4 or red 4 press", word);
}

bool cue_parse(const char *text, Cue *cue, Error *error)
{
    char copy[CUE_TEXT_SIZE];
    char *rest = NULL;
    bool event_only = false;
    bool rule_only = false;
    *cue = CUE_ANYONE;
    if (strlen(text) >= sizeof copy || !text[strspn(text, " ")])
        return error_set(error,
                         "name an event, a rule or a player in a few words, as in goal or red 4 press");
    text_copy(copy, sizeof copy, text);
    for (const char *word = strtok_r(copy, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        if (strcasecmp(word, "event") == 0)
            event_only = true;
        else if (strcasecmp(word, "rule") == 0)
            rule_only = true;
        else if (!cue_take_player(cue, word) && !take_name(cue, word, error))
            return false;
    }
    if (event_only && (rule_only || !cue->has_event))
        return error_set(error, "'%s' names no event", text);
    if (rule_only && cue->has_event && !cue->has_rule)
        return error_set(error, "'%s' names no rule", text);
    cue->has_event &= !rule_only;
    cue->has_rule &= !event_only;
    return true;
}

void cue_print(const Cue *cue, char text[CUE_TEXT_SIZE])
{
    *text = '\0';
    if (cue->team != TEAM_UNKNOWN)
        text_append(text, CUE_TEXT_SIZE, "%s ", team_names.items[cue->team]);
    if (cue->number != ANY_SHIRT)
        text_append(text, CUE_TEXT_SIZE, "%d ", cue->number);
    if (cue->has_event)
        text_append(text, CUE_TEXT_SIZE, "%s%s", cue->has_rule ? "" : "event ", event_info(cue->event)->name);
    else
        text_append(text, CUE_TEXT_SIZE, "rule%s%s", cue->has_rule ? " " : "",
                    cue->has_rule ? rule_info(cue->rule)->name : "");
}

bool cue_concerns(const Cue *cue, const Player *player)
{
    return (cue->team == TEAM_UNKNOWN || cue->team == player->team) &&
           (cue->number == ANY_SHIRT || cue->number == player->number);
}
