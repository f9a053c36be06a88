#include "files/conf/guard.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/names.h"

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Whole numbers beyond this lose digits in a double. */
#define LARGEST_NUMBER 1e15

enum { TOKEN_SIZE = 80, NO_BREAK_SPACE = 0xa0 };

typedef struct {
    char closer; /* 0 for the file itself */
    char opener;
    int line;
    int settings;
} Bracket;

typedef struct {
    const char *at;
    int line;
    char last;        /* the last character that was neither space nor comment */
    int last_written; /* its index in `out` */
    int depth;
    Bracket brackets[MAX_NESTING + 1];
    LIST_OF(char) out;
    Error *reason;
} Guard;

static void emit(Guard *guard, const char *text, size_t length)
{
    LIST_RESERVE(guard->out, (int)length + 1);
    memcpy(guard->out.items + guard->out.count, text, length);
    guard->out.count += (int)length;
    guard->out.items[guard->out.count] = '\0';
}

/* Writes `text` for the next `length` bytes of input. */
static bool replace(Guard *guard, size_t length, const char *text, size_t text_length)
{
    emit(guard, text, text_length);
    guard->at += length;
    guard->last = guard->at[-1];
    guard->last_written = guard->out.count - 1;
    return true;
}

static bool keep(Guard *guard, size_t length)
{
    return replace(guard, length, guard->at, length);
}

/* Passes over space or a comment, keeping its line breaks. */
static bool blank(Guard *guard, size_t length)
{
    emit(guard, " ", 1);
    for (const char *end = guard->at + length; guard->at < end; guard->at++)
        if (*guard->at == '\n') {
            emit(guard, "\n", 1);
            guard->line++;
        }
    return true;
}

static bool in_list(const Guard *guard)
{
    char closer = guard->brackets[guard->depth].closer;
    return closer == ')' || closer == ']';
}

static bool scan_block_comment(Guard *guard)
{
    const char *end = strstr(guard->at + 2, "*/");
    if (!end)
        return error_set(guard->reason, "this comment is never closed; end it with */");
    return blank(guard, (size_t)(end + 2 - guard->at));
}

static bool scan_string(Guard *guard)
{
    const char *at = guard->at + 1;
    for (Codepoint character; (character = text_next(&at)) != '"';) {
        if (!character || character == '\n')
            return error_set(guard->reason, "a quote on this line is never closed; add or remove a \"");
        if (character == CODEPOINT_INVALID)
            return error_set(guard->reason, "this text is not UTF-8; save the file as UTF-8");
        if (!text_printable(character))
            return error_set(guard->reason, "this text holds a control character; remove it");
        if (character == '\\' && *at && strchr("nrtfabvxX", *at))
            return error_set(guard->reason, "\\%c is a control code; remove it, or write a backslash as \\\\",
                             *at);
        if (character == '\\' && (*at == '"' || *at == '\\'))
            at++;
    }
    return keep(guard, (size_t)(at - guard->at));
}

static bool scan_number(Guard *guard)
{
    size_t length = strspn(guard->at, DIGITS LETTERS "+-._%");
    char token[TOKEN_SIZE];
    text_format(token, sizeof token, "%.*s", (int)length, guard->at);
    char *end = NULL;
    double number = strtod(token, &end);
    if (end == token || end[strspn(end, "L")] || isnan(number))
        return error_set(guard->reason, "%s is not a number; leave out any unit, or put a name in quotes",
                         token);
    if (length >= sizeof token || fabs(number) >= LARGEST_NUMBER)
        return error_set(guard->reason, "this number is too long to hold; use a smaller one");
    if (guard->at[length] == ',' && isdigit((unsigned char)guard->at[length + 1]) && !in_list(guard))
        return error_set(guard->reason, "a decimal comma cannot be read; use a point, as in 24.5");
    text_format(token, sizeof token, "%.17e", number);
    return replace(guard, length, token, strlen(token));
}

static bool scan_word(Guard *guard)
{
    static const char *const flags[] = {"true", "false"};
    static const char *const near_flags[] = {"yes", "no", "on", "off"};
    size_t length = strspn(guard->at, DIGITS LETTERS "-_*");
    char word[TOKEN_SIZE];
    text_format(word, sizeof word, "%.*s", (int)length, guard->at);
    bool is_value = guard->last == '=' || guard->last == ':' || in_list(guard);
    if (!is_value && guard->at[length] == '.')
        return error_set(guard->reason, "a file has no dotted names; write a group, as in %s = { ... };",
                         word);
    if (!is_value || names_find((Names)NAMES_OF(flags), word) != NAME_NOT_FOUND)
        return keep(guard, length);
    if (guard->at[length + strspn(guard->at + length, " \t")] == '=')
        return error_set(guard->reason, "%s",
                         in_list(guard) ? "a setting cannot stand in a list; close the list above, or use { }"
                                        : "the setting before this one has no value; give it one");
    if (names_find((Names)NAMES_OF(near_flags), word) != NAME_NOT_FOUND)
        return error_set(guard->reason, "write true or false in place of %s", word);
    return error_set(guard->reason, "%s is neither a number nor in quotes; write a name as \"%s\"", word,
                     word);
}

/* An array becomes a list, which may mix 0 with 24.5. */
static bool scan_opener(Guard *guard)
{
    char opener = *guard->at;
    if (guard->depth == MAX_NESTING)
        return error_set(guard->reason, "brackets may be nested at most %d deep", MAX_NESTING);
    char closer = (char)(opener == '{' ? '}' : opener == '(' ? ')' : ']');
    guard->brackets[++guard->depth] = (Bracket){.closer = closer, .opener = opener, .line = guard->line};
    return replace(guard, 1, opener == '{' ? "{" : "(", 1);
}

static bool scan_closer(Guard *guard)
{
    const Bracket *open = &guard->brackets[guard->depth];
    if (guard->depth == 0)
        return error_set(guard->reason, "this %c closes nothing; remove it", *guard->at);
    if (*guard->at != open->closer)
        return error_set(guard->reason, "the %c on line %d needs a %c before this %c", open->opener,
                         open->line, open->closer, *guard->at);
    if (guard->last == ',' && in_list(guard))
        guard->out.items[guard->last_written] = ' ';
    guard->depth--;
    return replace(guard, 1, open->closer == '}' ? "}" : ")", 1);
}

/* libconfig searches a whole group for each name that it adds. */
static bool scan_assignment(Guard *guard)
{
    if (++guard->brackets[guard->depth].settings > MAX_GROUP_SETTINGS)
        return error_set(guard->reason, "a group may hold at most %d settings", MAX_GROUP_SETTINGS);
    return keep(guard, 1);
}

static bool scan_stray(Guard *guard)
{
    const char *next = guard->at;
    Codepoint character = text_next(&next);
    if (character == NO_BREAK_SPACE)
        return blank(guard, (size_t)(next - guard->at));
    if (character == '@')
        return error_set(guard->reason, "@include is not allowed; copy the settings into this file");
    if (character == '\'' || (character >= 0x2018 && character <= 0x201f))
        return error_set(guard->reason, "text goes between straight double quotes; use \" here");
    if ((character >= 0x2010 && character <= 0x2015) || character == 0x2212)
        return error_set(guard->reason, "this dash is not a minus sign; use - here");
    if (character == CODEPOINT_INVALID)
        return error_set(guard->reason, "this line is not UTF-8; save the file as UTF-8");
    return error_set(guard->reason, "'%.*s' (U+%04X) does not belong here; remove it",
                     (int)(next - guard->at), guard->at, (unsigned)character);
}

static bool scan_token(Guard *guard)
{
    const char *at = guard->at;
    if (strchr(" \t\f\n", *at))
        return blank(guard, strspn(at, " \t\f\n"));
    if (*at == '#' || (at[0] == '/' && at[1] == '/'))
        return blank(guard, strcspn(at, "\n"));
    if (at[0] == '/' && at[1] == '*')
        return scan_block_comment(guard);
    if (*at == '"')
        return scan_string(guard);
    if (strchr(DIGITS "+-.", *at))
        return scan_number(guard);
    if (strchr(LETTERS, *at))
        return scan_word(guard);
    if (strchr("{([", *at))
        return scan_opener(guard);
    if (strchr("})]", *at))
        return scan_closer(guard);
    if (strchr("=:", *at))
        return scan_assignment(guard);
    if (*at == ';' && in_list(guard))
        return error_set(guard->reason,
                         "the list from line %d is still open; part its items with commas and end it with %c",
                         guard->brackets[guard->depth].line, guard->brackets[guard->depth].closer);
    return strchr(",;", *at) ? keep(guard, 1) : scan_stray(guard);
}

static bool scan(Guard *guard)
{
    while (*guard->at)
        if (!scan_token(guard))
            return false;
    const Bracket *open = &guard->brackets[guard->depth];
    if (guard->depth == 0)
        return true;
    guard->line = open->line;
    return error_set(guard->reason, "this %c is never closed; add a %c", open->opener, open->closer);
}

char *guard_rewrite(const char *text, Refusal *refusal)
{
    Guard guard = {.at = text, .line = 1, .reason = &refusal->reason};
    emit(&guard, " ", 1);
    if (scan(&guard)) {
        /* Without the blank lines at the end, a file that stops short is blamed on its last setting. */
        guard.out.items[guard.last_written + 1] = '\0';
        return guard.out.items;
    }
    refusal->line = guard.line;
    free(guard.out.items);
    return NULL;
}
