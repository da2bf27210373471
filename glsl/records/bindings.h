/* Where passes find their buffers, textures and uniforms. */
#ifndef RINGFX_RECORDS_BINDINGS_H
#define RINGFX_RECORDS_BINDINGS_H

/* Storage bindings. Eight is all that GL guarantees, so each pass has its own use for one. */
#define BINDING_POSITIONS 0
#define BINDING_VELOCITIES 1
#define BINDING_POOL 2
#define BINDING_LAYERS 3
#define BINDING_EMITTERS 4
#define BINDING_ARENA 5
#define BINDING_LIST 6
#define BINDING_PASS 7
#define STORAGE_BINDINGS 8

#define BINDING_KEYS_IN 0
#define BINDING_VALUES_IN 1
#define BINDING_KEYS_OUT 2
#define BINDING_VALUES_OUT 3

#define UNIFORMS_LAYOUT 0
#define UNIFORMS_PASS 1 /* Step or View */
#define UNIFORMS_SCENE 2
#define UNIFORM_BINDINGS 3

#define UNIT_DEPTH 0 /* also the source of a copy into the atlas */
#define UNIT_DEPTH_SAMPLES 1
#define UNIT_ATLAS 2
#define UNIT_FIELDS 3
#define FIELD_UNITS 4
#define UNIT_MARKS 3 /* a draw has no fields */
#define UNIT_SLICES 4
#define UNIT_SLICE_DEPTH 5
#define UNIT_CLOSED_CELLS 6
#define UNIT_TEXELS (UNIT_FIELDS + FIELD_UNITS) /* plus a buffer's storage binding */
#define TEXEL_UNITS (BINDING_ARENA + 1)
#define UNIT_SCENE_COLOR (UNIT_TEXELS + TEXEL_UNITS)
#define UNIT_VALUES (UNIT_SCENE_COLOR + 1)
#define TEXTURE_UNITS (UNIT_VALUES + 1)

#define IMAGE_TARGET 0
#define IMAGE_SOURCE 1
#define IMAGE_UNITS 2

/* Uniform locations, by program. An array takes one for each element, so it comes last. */
#define LOCATION_PATCH_COUNT 0
#define LOCATION_ROUND 0
#define LOCATION_LAST_ROUND 1
#define LOCATION_NEWBORN 0
#define LOCATION_CUSTOM_LAYER 1 /* its row and its kind */
#define LOCATION_PARAMETERS 2
#define LOCATION_ORIGIN 0
#define LOCATION_AMENDING 1
#define LOCATION_SORT_SHIFT 0
#define LOCATION_SORT_INPUT 1
#define LOCATION_PURPOSE 0
#define LOCATION_TRAILS 1
#define LOCATION_DEPTH_RANGE 0
#define LOCATION_DRAW 1
#define LOCATION_STRATUM 2
#define LOCATION_PIXEL_PARAMETERS 3
#define LOCATION_SCREEN_GRID 0
#define LOCATION_PART 1
#define LOCATION_VERTEX_COUNTS 2
#define LOCATION_MESH 0
#define LOCATION_MESH_SOURCE 1
#define LOCATION_PER_SECOND 2
#define LOCATION_LIGHT_PASS 0
#define LOCATION_LIGHT_COUNT 1
#define LOCATION_LAG 2
#define LOCATION_CELLS 0
#define LOCATION_IMAGE 1
#define LOCATION_COPY_OPTIONS 2
#define LOCATION_MIPMAP 3

#endif
