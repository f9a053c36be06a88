#include "export/diagram.h"

#include "view/cameras.h"
#include "view/mouth.h"
#include "view/picture.h"
#include "view/trails.h"

/* Shares of the picture's width: all round it, below it for the scale, and behind the goal for labels. */
static const double MARGIN = 0.025, BELOW = 0.02, BEHIND_GOAL = 0.17;

/* The goal mouth lays out its labels in cells, and this many across are as wide as a sheet's letters. */
enum { MOUTH_COLUMNS = 64 };

static Bounds pitch_bounds(const Moment *moment)
{
    Bounds bounds = cameras_bounds(moment);
    double width = bounds.high.x - bounds.low.x;
    if (moment->state->camera == CAMERA_SHOT && moment->timeline->header.set_piece) {
        /* A close shot gets the room of a square picture, since its sheet is no narrower. */
        double room = BEHIND_GOAL * greater(width, bounds.high.y - bounds.low.y);
        bounds.high.x += moment_end(moment) == END_RIGHT ? room : 0;
        bounds.low.x -= moment_end(moment) == END_LEFT ? room : 0;
    }
    bounds.low.y -= BELOW * width;
    return bounds_grown(bounds, MARGIN * width);
}

int diagram_height(const Still *still)
{
    return vector_height(pitch_bounds(&still->moment));
}

Diagram diagram_of_pitch(const Still *still, int height)
{
    Diagram diagram = {.camera = vector_camera(pitch_bounds(&still->moment), height)};
    picture_add(&diagram.scene, &still->moment);
    return diagram;
}

Diagram diagram_of_mouth(const Still *still)
{
    const Pitch *pitch = moment_pitch(&still->moment);
    Camera cells = mouth_camera(pitch, (Rect){0, 0, MOUTH_COLUMNS, mouth_rows(pitch, MOUTH_COLUMNS)});
    /* Two more rows keep the scale clear of the labels. */
    Bounds bounds =
        bounds_between(camera_unproject(&cells, vec2(0, cells.rect.height + 2)), mouth_bounds(pitch).high);
    Diagram diagram = {.camera = vector_camera(bounds, vector_height(bounds))};
    mouth_add(&diagram.scene, &still->moment, &cells);
    return diagram;
}

void diagram_add_history(Scene *scene, const Still *still, const Excerpt *excerpt)
{
    if (excerpt->first < excerpt->last && still->state.overlays[OVERLAY_TRAILS])
        trails_add_since(scene, &still->moment, excerpt->first);
}
