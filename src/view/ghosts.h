/* Players drawn where they are not: as the model advises, or as another run has them. */
#ifndef TOUCHLINE_VIEW_GHOSTS_H
#define TOUCHLINE_VIEW_GHOSTS_H

#include "draw/scene.h"
#include "view/moment.h"

/* Where the AI would put the keeper at the ball's end, and the selected player. */
void ghosts_add_advice(Scene *scene, const Moment *moment);

/* The ball and players of the Moment's original, where they differ. */
void ghosts_add_original(Scene *scene, const Moment *moment);

#endif
