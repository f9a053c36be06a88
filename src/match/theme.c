#include "match/theme.h"

static const char *const colours[] = {
    "page",       "text",        "faint",   "border",     "bar",         "accent",    "good",
    "warning",    "bad",         "grass",   "ice",        "line",        "ice_line",  "ice_mark",
    "boards",     "post",        "net",     "ball",       "digits",      "red",       "blue",
    "red_keeper", "blue_keeper", "neutral", "selected",   "start",       "predicted", "reach",
    "overlay",    "zone",        "band",    "red_ground", "blue_ground", "heat_0",    "heat_1",
    "heat_2",     "heat_3",      "heat_4",  "heat_5",     "heat_6",      "heat_7",
};
_Static_assert(COUNT_OF(colours) == COLOUR_COUNT, "every colour has a name");
const Names colour_names = NAMES_OF(colours);

static const char *const basics[] = {"black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"};
const Names basic_colour_names = NAMES_OF(basics);
