/* A table of settings as a page of the manual. */
#ifndef TOUCHLINE_FILES_CONF_REFERENCE_H
#define TOUCHLINE_FILES_CONF_REFERENCE_H

#include "files/conf/settings.h"

/* A Markdown table with a row for each setting. The caller frees it. */
char *settings_reference(const SettingGroup *group);

#endif
