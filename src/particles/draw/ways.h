/* Chooses among the ways of drawing a view, and makes room for them. All give the same picture,
 * within the tolerances of docs/drawing.md, but for half resolution. */
#ifndef RINGFX_PARTICLES_DRAW_WAYS_H
#define RINGFX_PARTICLES_DRAW_WAYS_H

#include "particles/draw/slices.h"
#include "particles/draw/tiles.h"

/* `whole` is false for a view that is drawn in ranges. Room is made by the features that play, and
 * a way is taken by how many particles they may have, so a crowd that grows allocates nothing. A
 * way without room is left out. */
void ringfx_choose_ways(const Device *device, const Layout *layout, const Needs *live, bool whole,
                        Tiles *tiles, Slices *slices, ResolvedView *view);

#endif
