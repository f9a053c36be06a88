/* Reading a table. */
#include "files/conf/settings.h"

#include <string.h>

#include "files/conf/document.h"

enum { MAX_TABLE_NAMES = 128 };

bool settings_refuse(SettingsContext *context, const Node *node, const char *format, ...)
{
    char path[NODE_PATH_SIZE];
    char rest[ERROR_SIZE];
    char message[ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(rest, sizeof rest, format, arguments);
    va_end(arguments);
    node_path(node, path);
    text_format(message, sizeof message, "%s %s", path[0] ? path : "this file", rest);
    return problems_add_at(context->problems, node->origin, message);
}

bool settings_check_format(SettingsContext *context, const Node *root, int newest)
{
    const Node *format = node_member(root, "format");
    return !format || format->number <= newest ||
           settings_refuse(context, format,
                           "%g is newer than this Touchline, which reads format %d; upgrade it",
                           format->number, newest);
}

bool settings_check_names(SettingsContext *context, const Node *node, Names known)
{
    bool sound = true;
    for (int i = 0; i < node->members.count; i++) {
        const Node *member = node->members.items[i];
        int found = names_find(known, member->name);
        if (found != NAME_NOT_FOUND && strcmp(known.items[found], member->name) == 0)
            continue;
        const char *nearest = names_nearest(known, member->name);
        char all[ERROR_SIZE];
        names_join(known, all, sizeof all);
        sound = nearest
                    ? settings_refuse(context, member, "is an unknown setting; did you mean '%s'?", nearest)
                    : settings_refuse(context, member, "is an unknown setting; use %s", all);
    }
    return sound;
}

static int collect_names(const SettingGroup *group, const char **names, int count)
{
    for (const Setting *setting = group->settings; setting < group->settings + group->count; setting++)
        if (!setting->name)
            count = collect_names(setting->group, names, count);
        else if (count < MAX_TABLE_NAMES)
            names[count++] = setting->name;
    return count;
}

static void apply_presets(const SettingGroup *group, char *record)
{
    for (const Setting *setting = group->settings; setting < group->settings + group->count; setting++)
        if (setting->group && setting->type != &setting_list)
            apply_presets(setting->group, record + setting->offset);
        else if (setting->type->preset)
            setting->type->preset(setting, record + setting->offset);
}

void settings_preset(const SettingGroup *group, void *record)
{
    memset(record, 0, group->size);
    apply_presets(group, record);
}

static void refuse_misplaced(SettingsContext *context, const Setting *setting, const Node *group,
                             const SettingCondition *only)
{
    const Node *member = setting->name ? node_member(group, setting->name) : NULL;
    if (member)
        settings_refuse(context, member, "is only for %s; remove it", only->words);
    for (int i = 0; !setting->name && i < setting->group->count; i++)
        refuse_misplaced(context, &setting->group->settings[i], group, only);
}

/* Of two settings that exclude each other, an override stands. In a file the later one is at fault. */
static bool stands(SettingsContext *context, const Node *member, const Node *rival)
{
    if (!rival)
        return true;
    if (member->origin.override != rival->origin.override)
        return member->origin.override > rival->origin.override;
    int later = member->origin.line - rival->origin.line;
    if (later > 0 || (later == 0 && strcmp(member->name, rival->name) > 0))
        return settings_refuse(context, member, "cannot be given with %s; keep one of them", rival->name);
    return true;
}

static void read_table(SettingsContext *context, const SettingGroup *group, Node *node, char *record);

static void read_absent(SettingsContext *context, const Setting *setting, const Node *group, char *field)
{
    if (group && setting->required) {
        char description[DESCRIPTION_SIZE];
        setting->type->describe(setting, description, sizeof description);
        settings_refuse(context, group, "needs '%s', %s", setting->name, description);
    } else if (setting->group && setting->type != &setting_list) {
        read_table(context, setting->group, NULL, field);
    }
}

static void read_setting(SettingsContext *context, const Setting *setting, Node *group, char *record)
{
    char *field = record + setting->offset;
    Node *member = setting->name ? node_member(group, setting->name) : NULL;
    if (setting->only && !setting->only->holds(record)) {
        refuse_misplaced(context, setting, group, setting->only);
    } else if (!setting->name) {
        read_table(context, setting->group, group, field);
    } else if (!member) {
        read_absent(context, setting, group, field);
    } else if (!setting->early &&
               (!setting->excludes || stands(context, member, node_member(group, setting->excludes)))) {
        setting->type->read(context, setting, member, field);
        if (setting->given_mark)
            *(bool *)(record + setting->given_mark - 1) = true;
    }
}

static void read_table(SettingsContext *context, const SettingGroup *group, Node *node, char *record)
{
    int before = context->problems->found;
    if (group->start)
        group->start(context, node, record);
    for (int i = 0; i < group->count; i++)
        read_setting(context, &group->settings[i], node, record);
    if (node && group->finish && context->problems->found == before)
        group->finish(context, node, record);
}

bool settings_read(SettingsContext *context, const SettingGroup *group, Node *node, void *record)
{
    const char *names[MAX_TABLE_NAMES];
    int before = context->problems->found;
    SettingGroup table = *group;
    /* A misspelt setting would be reported again, as a contradiction among the rest. */
    if (!settings_check_names(context, node, (Names){names, collect_names(group, names, 0)}))
        table.finish = NULL;
    read_table(context, &table, node, record);
    return context->problems->found == before;
}

bool settings_load(SettingsContext context, const SettingGroup *group, const char *path, void *record,
                   Error *error)
{
    Node *root = document_load(path, error);
    if (!root)
        return false;
    Problems *problems = context.problems = NEW(Problems);
    bool sound = settings_read(&context, group, root, record);
    if (!sound)
        *error = problems->items[0].error;
    free(problems);
    node_free(root);
    return sound;
}
