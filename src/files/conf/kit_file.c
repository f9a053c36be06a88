#include "files/conf/kit_file.h"

#include "files/conf/keeper_file.h"
#include "files/conf/scenario_file.h"
#include "files/conf/shelf.h"

bool kit_load(const char *data, const char *name, GameKit *kit, Error *error)
{
    ShelfItem item;
    if (!shelf_find(data, "games", name, &item, error) ||
        !scenario_load(&kit->scenario, item.path, &(ScenarioRequest){.data = data}, error))
        return false;
    for (Level level = 0; level < LEVEL_COUNT; level++)
        if (!keeper_profile_load(data, level_names.items[level], &kit->keepers[level], error))
            return false;
    return true;
}
