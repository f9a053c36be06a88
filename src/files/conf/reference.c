#include "files/conf/reference.h"

enum { REFERENCE_SIZE = 64 * 1024 };

static void describe_default(const Setting *setting, char *to, size_t size)
{
    if (setting->required || setting->fallback)
        text_format(to, size, "%s", setting->required ? "required" : setting->fallback);
    else if (setting->type == &setting_number || setting->type == &setting_whole)
        text_format(to, size, "%g", setting->preset);
    else if (setting->type == &setting_flag)
        text_format(to, size, "%s", setting->preset != 0 ? "true" : "false");
    else
        text_format(to, size, "%s",
                    setting->type == &setting_choice ? setting->names->items[(int)setting->preset] : "");
}

static void add_rows(char *page, const SettingGroup *group, const char *prefix)
{
    for (const Setting *setting = group->settings; setting < group->settings + group->count; setting++) {
        char values[DESCRIPTION_SIZE];
        char fallback[DESCRIPTION_SIZE];
        char path[NODE_PATH_SIZE];
        if (!setting->name) {
            /* One that is merged in on a condition has its rows elsewhere, as a listed keeper's are. */
            if (!setting->only)
                add_rows(page, setting->group, prefix);
            continue;
        }
        setting->type->describe(setting, values, sizeof values);
        describe_default(setting, fallback, sizeof fallback);
        text_append(page, REFERENCE_SIZE, "| `%s%s` | %s | %s | %s", prefix, setting->name, values, fallback,
                    setting->help);
        if (setting->only)
            text_append(page, REFERENCE_SIZE, " Only for %s.", setting->only->words);
        text_append(page, REFERENCE_SIZE, " |\n");
        text_format(path, sizeof path, "%s%s%s.", prefix, setting->name,
                    setting->type == &setting_list ? "[N]" : "");
        if (setting->group)
            add_rows(page, setting->group, path);
    }
}

char *settings_reference(const SettingGroup *group)
{
    char *page = NEW_ARRAY(char, REFERENCE_SIZE);
    text_format(page, REFERENCE_SIZE, "| Setting | Values | Default | Meaning |\n|---|---|---|---|\n");
    add_rows(page, group, "");
    return page;
}
