#include "match/drawing.h"

#include "match/instant.h"

static const char *const shapes[] = {"cone", "arrow", "zone", "label"};
static const char *const inks[] = {"yellow", "white", "orange", "red", "blue"};
const Names sketch_shape_names = NAMES_OF(shapes);
const Names ink_names = NAMES_OF(inks);

static bool is_within(double time, double from, double until)
{
    return happened_by(from, time) && (until == 0 || !happened_by(until, time));
}

bool sketch_shows(const Sketch *sketch, double time)
{
    return is_within(time, sketch->time, sketch->until);
}

const Caption *drawing_caption(const Drawing *drawing, double time)
{
    const Caption *latest = NULL;
    for (const Caption *caption = drawing->captions; caption < drawing->captions + drawing->caption_count;
         caption++)
        if (is_within(time, caption->time, 0) && (!latest || caption->time >= latest->time))
            latest = caption;
    return latest && is_within(time, latest->time, latest->until) ? latest : NULL;
}
