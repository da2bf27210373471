#include "particles/programs.h"

#include "particles/glsl_names.h"

#include <stdio.h>

/* Switches that tell the variants of one file apart. SMALL_GROUP is for kernels with little to do.
 */
enum {
    SORTING = 1,
    SPLATTING = 2,
    SOLID = 4,
    MIPMAP = 8,
    CUSTOM = 16,
    SMALL_GROUP = 32
};

#define MOTION (BEYOND_COASTING | LAYER_INHERITS_COLOR | LAYER_CURVES | WORLD_FIELDS | WORLD_DEBUG)
#define OWN_COLOR (LAYER_INHERITS_COLOR | LAYER_CUSTOM_COLOR)
#define COLOR (LAYER_CURVES | OWN_COLOR)
#define SHAPE (LAYER_CURVES | LAYER_SPEED_CURVE | LAYER_ROTATION | LAYER_FACING | LAYER_FADES)
#define SURFACE (COLOR | LAYER_SORTED | LAYER_SOLID | LAYER_SOFT | LAYER_LIT | LAYER_TEXTURE)
#define QUADS (SURFACE | SHAPE | LAYER_STRAND | LAYER_SMOKE | LAYER_PATTERN)
#define ORDERED (LAYER_SORTED | LAYER_SOLID)

typedef struct ProgramRow {
    const char *file, *fragment;
    uint32_t needed_by;   /* any of these features */
    uint32_t varies_with; /* the others are compiled out */
    uint32_t switches;
} ProgramRow;

static const ProgramRow rows[PROGRAM_COUNT] = {
    [PROGRAM_PATCH_EMITTERS] = {"patch_emitters.comp", NULL, WORLD_EFFECTS, 0, SMALL_GROUP},
    [PROGRAM_VOLUMES] = {"volumes.comp", NULL, WORLD_EFFECTS, WORLD_FIELDS, 0},
    [PROGRAM_GRID_KEYS] = {"grid_keys.comp", NULL, LAYER_FLOCK, 0, 0},
    [PROGRAM_GRID_CELLS] = {"grid_cells.comp", NULL, LAYER_FLOCK, 0, 0},
    [PROGRAM_FLOCK] = {"flock.comp", NULL, LAYER_FLOCK, 0, 0},
    [PROGRAM_FLOCK_APPLY] = {"flock_apply.comp", NULL, LAYER_FLOCK, 0, 0},
    [PROGRAM_SIMULATE] = {"simulate.comp", NULL, BEYOND_COASTING, MOTION | LAYER_FOLLOWS, 0},
    [PROGRAM_SIMULATE_COASTING] = {"simulate.comp", NULL, WORLD_EFFECTS,
                                   WORLD_DEBUG | LAYER_FOLLOWS, 0},
    [PROGRAM_PLAN] = {"plan.comp", NULL, WORLD_EFFECTS, LAYER_CHILDREN, 0},
    [PROGRAM_SPAWN] = {"spawn.comp", NULL, BEYOND_COASTING, MOTION | LAYER_SHAPE | LAYER_TRAIL, 0},
    [PROGRAM_SPAWN_COASTING] = {"spawn.comp", NULL, WORLD_EFFECTS,
                                WORLD_DEBUG | LAYER_SHAPE | LAYER_TRAIL, 0},
    [PROGRAM_TRAILS] = {"trails.comp", NULL, LAYER_TRAIL, COLOR, 0},
    [PROGRAM_RIBBONS] = {"ribbons.comp", NULL, LAYER_RIBBON, 0, 0},
    [PROGRAM_AMEND] = {"amend.comp", NULL, WORLD_EFFECTS, 0, 0},
    [PROGRAM_LIST_BEGIN] = {"list_begin.comp", NULL, ORDERED | LAYER_FLOCK, 0, SMALL_GROUP},
    [PROGRAM_CULL] = {"cull.comp", NULL, WORLD_EFFECTS, SHAPE, 0},
    [PROGRAM_CULL_SPLATTING] = {"cull.comp", NULL, LAYER_SPLATS, SHAPE | OWN_COLOR | LAYER_PATTERN,
                                SPLATTING},
    [PROGRAM_CULL_SORTING] = {"cull.comp", NULL, ORDERED, SHAPE | LAYER_MESH, SORTING},
    [PROGRAM_CULL_STRANDS] = {"cull_strands.comp", NULL, LAYER_STRAND, LAYER_STRAND | LAYER_CURVES,
                              0},
    [PROGRAM_CULL_STRANDS_SORTING] = {"cull_strands.comp", NULL, LAYER_STRAND,
                                      LAYER_STRAND | LAYER_CURVES, SORTING},
    [PROGRAM_DRAWS] = {"draws.comp", NULL, WORLD_EFFECTS, 0, SMALL_GROUP},
    [PROGRAM_DRAWS_SORTING] = {"draws.comp", NULL, ORDERED, 0, SMALL_GROUP | SORTING},
    [PROGRAM_BLENDED_QUADS] = {"quad.vert", "surface.frag", WORLD_EFFECTS, QUADS, 0},
    [PROGRAM_SOLID_QUADS] = {"quad.vert", "surface.frag", LAYER_SOLID, QUADS, SOLID},
    [PROGRAM_MESHES] = {"mesh.vert", "surface.frag", LAYER_MESH, SURFACE | LAYER_MESH, SOLID},
    [PROGRAM_COMPOSITE] = {"composite.vert", "composite.frag", LAYER_SPLATS, 0, 0},
    [PROGRAM_SPLAT_BEGIN] = {"splat_begin.comp", NULL, LAYER_SPLATS, 0, SMALL_GROUP},
    [PROGRAM_ATLAS_COPY] = {"atlas_copy.comp", NULL, WORLD_TEXTURES, 0, 0},
    [PROGRAM_ATLAS_MIPMAP] = {"atlas_copy.comp", NULL, WORLD_TEXTURES, 0, MIPMAP},
};

typedef struct Define {
    const char *name;
    uint32_t value;
} Define;

uint32_t ringfx_program_group_size(const ringfx_tuning *tuning, ProgramId id) {
    return rows[id].switches & SMALL_GROUP ? 32 : tuning->group_size;
}

static void write_defines(const ringfx_tuning *tuning, ProgramId id, uint32_t features,
                          uint32_t switches, char *text, size_t size) {
#define WITH(name)                                                                                 \
    { "WITH_" #name, features &LAYER_##name }
#define SWITCH(name)                                                                               \
    { #name, switches &(name) }
    const Define defines[] = {
        WITH(SHAPE),
        WITH(FOLLOWS),
        WITH(PATTERN),
        WITH(SPEED_CURVE),
        WITH(NOISE),
        WITH(FORCES),
        WITH(COLLISION),
        WITH(CHILDREN),
        WITH(EVENTS),
        WITH(INHERITS_COLOR),
        WITH(CUSTOM_SPAWN),
        WITH(CUSTOM_UPDATE),
        WITH(CUSTOM_COLOR),
        WITH(TRAIL),
        WITH(RIBBON),
        WITH(CURVES),
        WITH(ROTATION),
        WITH(FACING),
        WITH(FADES),
        WITH(SOFT),
        WITH(LIT),
        WITH(TEXTURE),
        WITH(SMOKE),
        WITH(SORTED),
        WITH(SOLID),
        WITH(MESH),
        {"WITH_FIELDS", features & WORLD_FIELDS},
        {"WITH_DEBUG", features & WORLD_DEBUG},
        SWITCH(SORTING),
        SWITCH(SPLATTING),
        SWITCH(SOLID),
        SWITCH(MIPMAP),
        SWITCH(CUSTOM),
        {"INSTANCED", tuning->quads == RINGFX_QUADS_INSTANCED},
        {"TEXEL_READS", tuning->reads == RINGFX_READS_TEXELS},
        {"GROUP_ATOMICS", tuning->group_atomics},
    };
#undef WITH
#undef SWITCH
    int length = snprintf(text, size, "#define GROUP_SIZE %uu\n#define WALK_GROUP_SIZE %uu",
                          ringfx_program_group_size(tuning, id), tuning->group_size);
    for (size_t i = 0; i < COUNT_OF(defines); i++)
        length += snprintf(text + length, size - (size_t)length, "\n#define %s %d", defines[i].name,
                           defines[i].value != 0);
}

ringfx_result ringfx_program_variant(ringfx_context *context, const ringfx_tuning *tuning,
                                     ProgramId id, uint32_t features, const ShaderFile texts[2],
                                     GLuint *program) {
    const ProgramRow *row = &rows[id];
    char defines[2048];
    write_defines(tuning, id, features & row->varies_with, row->switches | (texts ? CUSTOM : 0),
                  defines, sizeof defines);
    return ringfx_program_create(context,
                                 &(ProgramDesc){row->file, row->fragment, defines, texts,
                                                texts ? 2 : 0, ringfx_glsl_isolate},
                                 program);
}

ringfx_result ringfx_programs_update(ringfx_context *context, const ringfx_tuning *tuning,
                                     uint32_t features, Programs *programs) {
    Programs fresh = {0};
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++) {
        fresh.features[id] = features & rows[id].varies_with;
        const bool current = programs->names[id] && programs->features[id] == fresh.features[id];
        if (current || !(features & rows[id].needed_by))
            continue;
        const ringfx_result result =
            ringfx_program_variant(context, tuning, id, features, NULL, &fresh.names[id]);
        if (result != RINGFX_OK) {
            ringfx_programs_destroy(context, &fresh);
            return result;
        }
    }
    for (int id = 0; id < PROGRAM_COUNT; id++) {
        if (!fresh.names[id])
            continue;
        ringfx_program_destroy(context, &programs->names[id]);
        programs->names[id] = fresh.names[id];
        programs->features[id] = fresh.features[id];
    }
    return RINGFX_OK;
}

void ringfx_programs_destroy(ringfx_context *context, Programs *programs) {
    for (int id = 0; id < PROGRAM_COUNT; id++)
        ringfx_program_destroy(context, &programs->names[id]);
}
