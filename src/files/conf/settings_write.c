/* Writing a table. */
#include <string.h>

#include "files/conf/settings.h"

static void write_table(SettingsContext *context, const SettingGroup *group, const char *record, char *base,
                        Node *node);

static bool is_wanted(const Setting *setting, const char *record, const char *base)
{
    if (setting->given_mark)
        return *(const bool *)(record + setting->given_mark - 1);
    if (setting->required || setting->always || setting->early)
        return true;
    if (setting->type == &setting_list) {
        int count = *(const int *)(record + setting->count_offset);
        if (count == 0 || count != *(const int *)(base + setting->count_offset))
            return count > 0;
    }
    if (setting->type == &setting_text)
        return strcmp(record + setting->offset, base + setting->offset) != 0;
    return memcmp(record + setting->offset, base + setting->offset, setting->size) != 0;
}

static void write_setting(SettingsContext *context, const Setting *setting, const char *record, char *base,
                          Node *group)
{
    if (setting->only && !setting->only->holds(record))
        return;
    if (!setting->name) {
        write_table(context, setting->group, record + setting->offset, base + setting->offset, group);
    } else if (is_wanted(setting, record, base)) {
        Node *node = setting->type->write(context, setting, record + setting->offset);
        if (node)
            node_set(group, setting->name, node);
    }
}

static void write_table(SettingsContext *context, const SettingGroup *group, const char *record, char *base,
                        Node *node)
{
    if (group->baseline)
        group->baseline(context, record, base);
    for (int i = 0; i < group->count; i++)
        write_setting(context, &group->settings[i], record, base, node);
}

Node *settings_write(SettingsContext *context, const SettingGroup *group, const void *record)
{
    Node *node = node_new(NODE_GROUP);
    char *base = NEW_ARRAY(char, group->size);
    settings_preset(group, base);
    write_table(context, group, record, base, node);
    free(base);
    return node;
}
