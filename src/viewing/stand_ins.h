/* Stand-ins for the textures, meshes and fields that only a game could supply. */
#ifndef RINGFX_VIEWING_STAND_INS_H
#define RINGFX_VIEWING_STAND_INS_H

#include <ringfx/file.h>

/* Set world, and path to have each use complained of as a note; the rest starts as zero. */
typedef struct StandIns {
    ringfx_world *world;
    const char *path;
    ringfx_texture white_texture;
    ringfx_field empty_field;
    uint32_t field_texture;
} StandIns;

ringfx_resolver stand_ins_resolver(StandIns *stand_ins);

/* After their world has been destroyed. */
void stand_ins_destroy(StandIns *stand_ins);

#endif
