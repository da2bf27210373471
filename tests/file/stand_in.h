/* Stands in for the world, so that the reader runs with no GL. An effect is checked as the real one
 * is, and then copied for a test to look at, which no real world allows. The build gives the
 * functions that it replaces other names, so the real library is linked beside it. */
#ifndef RINGFX_TESTS_STAND_IN_H
#define RINGFX_TESTS_STAND_IN_H

#include "../../src/macros.h"

#include <ringfx/file.h>

enum {
    MAX_STAND_IN_TEXTURES = 9 * RINGFX_MAX_EFFECT_LAYERS,
    FIRST_BUILTIN_MESH_ID = 1000,
    FIRST_MESH_ID = 1500,
    HOST_TEXTURE_ID = 2000,
    HOST_MESH_ID,
    HOST_FIELD_ID,
    EFFECT_ID
};

typedef struct StandInTexture {
    ringfx_texture_desc desc; /* without its pixels */
    uint8_t first_pixel[4], last_pixel[4];
    bool live;
} StandInTexture;

struct ringfx_context {
    ringfx_allocator allocator;
    ringfx_log log;
    char message[2048];
};

struct ringfx_world {
    ringfx_context context;
    ringfx_effect_desc effect; /* the last that was accepted */
    struct Copy *copies;
    StandInTexture textures[MAX_STAND_IN_TEXTURES]; /* an id is the index plus 1 */
    uint32_t texture_count, live_textures;
    ringfx_mesh_desc mesh; /* the last that was made */
    uint32_t mesh_count, live_meshes;
    uint32_t texture_room; /* making more than this many fails */
};

void stand_in_open(ringfx_world *world, ringfx_allocator allocator, ringfx_log log);
void stand_in_close(ringfx_world *world);

/* Knows one texture, mesh and field, each named "known". */
ringfx_resolver stand_in_resolver(void);

#endif
