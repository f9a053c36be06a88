/*
 * The ball, players and marks of a picture. None may hide another, so each takes the nearest free cells:
 * the ball chooses first, then the players, then marks, ghosts and labels.
 */
#ifndef TOUCHLINE_DRAW_TOKENS_H
#define TOUCHLINE_DRAW_TOKENS_H

#include "draw/scene.h"

/* Where each player ended up, by PlayerId; empty for those not drawn. */
typedef struct {
    Rect chips[MAX_PLAYERS];
} Placements;

/* `placements` may be NULL. */
void tokens_draw(Canvas *canvas, const Camera *camera, const Scene *scene, Placements *placements);

/* The player drawn at or beside a cell, or NOBODY. */
PlayerId placements_find(const Placements *placements, int x, int y);

/* What encloses a shirt number where colour cannot tell the teams apart: two characters. */
const char *tokens_brackets(Team team);

static inline bool tokens_bracketed(Look look)
{
    return look.ascii || look.depth == DEPTH_MONO;
}

#endif
