#include "view/overlay.h"

#include "view/intent.h"
#include "view/trails.h"

static const char *const names[OVERLAY_COUNT] = {
    [OVERLAY_ZONES] = "zones",
    [OVERLAY_BLOCKING] = "blocking",
    [OVERLAY_TRAILS] = "trails",
    [OVERLAY_TARGETS] = "targets",
};
const Names overlay_names = NAMES_OF(names);

static void (*const painters[OVERLAY_COUNT])(Scene *, const Moment *) = {
    [OVERLAY_ZONES] = intent_add_zones,
    [OVERLAY_BLOCKING] = intent_add_blocking_lines,
    [OVERLAY_TRAILS] = trails_add,
    [OVERLAY_TARGETS] = intent_add_targets,
};

void overlay_add(Scene *scene, const Moment *moment, Overlay overlay)
{
    painters[overlay](scene, moment);
}
