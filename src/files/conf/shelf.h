/* A folder of shipped settings files, each known by its file name without ".cfg". */
#ifndef TOUCHLINE_FILES_CONF_SHELF_H
#define TOUCHLINE_FILES_CONF_SHELF_H

#include "files/conf/settings.h"
#include "match/source.h"

enum { MAX_SHELF_FILES = 256 };

typedef struct {
    char folder[SOURCE_PATH_SIZE];
    int count;
    char names[MAX_SHELF_FILES][NAME_SIZE]; /* sorted */
} Shelf;

/* Lists `folder`, such as "pitches", under the data folder. */
bool shelf_open(Shelf *shelf, const char *data, const char *folder, Error *error);

void shelf_path(const Shelf *shelf, int index, char path[SOURCE_PATH_SIZE]);

typedef struct {
    char name[NAME_SIZE]; /* as the shelf spells it */
    char path[SOURCE_PATH_SIZE];
} ShelfItem;

/* Matches in any letter case, and never leaves the folder. The error suggests a name. */
bool shelf_find(const char *data, const char *folder, const char *name, ShelfItem *item, Error *error);

/* Loads the named file of one shelf into a record. */
typedef bool ShelfLoader(const char *data, const char *name, void *record, Error *error);

/* For a group's `start`: loads the file that `node` names, or `fallback` if `node` is NULL. */
bool shelf_read(SettingsContext *context, const Node *node, const char *fallback, ShelfLoader *load,
                void *record);

/* For a `like` that the group's `start` has already loaded. An empty name is not written. */
extern const SettingType setting_shelf_name;

#endif
