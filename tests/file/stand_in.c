#include "stand_in.h"

#include <ringfx/property.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Copy {
    struct Copy *next;
    max_align_t data[];
} Copy;

static void *allocate(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void release(void *user, void *memory) {
    (void)user;
    free(memory);
}

void stand_in_open(ringfx_world *world, ringfx_allocator allocator, ringfx_log log) {
    if (!allocator.allocate)
        allocator = (ringfx_allocator){allocate, release, NULL};
    *world = (ringfx_world){.context = {.allocator = allocator, .log = log},
                            .texture_room = MAX_STAND_IN_TEXTURES};
}

void stand_in_close(ringfx_world *world) {
    for (Copy *next; world->copies; world->copies = next) {
        next = world->copies->next;
        free(world->copies);
    }
}

static uint64_t if_known(const char *name, uint64_t id) {
    return strcmp(name, "known") == 0 ? id : 0;
}

static ringfx_texture find_texture(void *user, const char *name) {
    (void)user;
    return (ringfx_texture){if_known(name, HOST_TEXTURE_ID)};
}

static ringfx_mesh find_mesh(void *user, const char *name) {
    (void)user;
    return (ringfx_mesh){if_known(name, HOST_MESH_ID)};
}

static ringfx_field find_field(void *user, const char *name) {
    (void)user;
    return (ringfx_field){if_known(name, HOST_FIELD_ID)};
}

ringfx_resolver stand_in_resolver(void) {
    return (ringfx_resolver){find_texture, find_mesh, find_field, NULL};
}

ringfx_context *ringfx_world_context(const ringfx_world *world) {
    return (ringfx_context *)&world->context;
}

ringfx_result ringfx_context_get_info(const ringfx_context *context, ringfx_context_info *info) {
    *info = (ringfx_context_info){.allocator = context->allocator, .log = context->log};
    return RINGFX_OK;
}

const char *ringfx_context_last_error(const ringfx_context *context) {
    return context->message;
}

void ringfx_context_report(ringfx_context *context, const char *message) {
    snprintf(context->message, sizeof context->message, "%s", message);
    if (context->log.write)
        context->log.write(context->log.user, message);
}

void ringfx_context_set_log(ringfx_context *context, const ringfx_log *log) {
    context->log = log ? *log : (ringfx_log){0};
}

static void report(void *context, const char *message) {
    ringfx_context_report(context, message);
}

static ringfx_result refuse(ringfx_world *world, ringfx_result result, const char *message) {
    report(&world->context, message);
    return result;
}

ringfx_result ringfx_mesh_get_builtin(ringfx_world *world, ringfx_builtin_mesh builtin,
                                      ringfx_mesh *mesh) {
    (void)world;
    mesh->id = FIRST_BUILTIN_MESH_ID + builtin;
    return RINGFX_OK;
}

ringfx_result ringfx_texture_create(ringfx_world *world, const ringfx_texture_desc *desc,
                                    ringfx_texture *texture) {
    if (world->texture_count == world->texture_room)
        return refuse(world, RINGFX_FULL, "the atlas is full");
    StandInTexture *made = &world->textures[world->texture_count];
    *made = (StandInTexture){.desc = *desc, .live = true};
    made->desc.pixels = NULL;
    memcpy(made->first_pixel, desc->pixels, 4);
    memcpy(made->last_pixel, desc->pixels + ((size_t)desc->width * desc->height - 1) * 4, 4);
    world->live_textures++;
    texture->id = ++world->texture_count;
    return RINGFX_OK;
}

static void require_live(const ringfx_world *world, ringfx_texture texture) {
    if (texture.id - 1 >= world->texture_count || !world->textures[texture.id - 1].live)
        abort();
}

ringfx_result ringfx_texture_release(ringfx_world *world, ringfx_texture texture) {
    require_live(world, texture);
    world->textures[texture.id - 1].live = false;
    world->live_textures--;
    return RINGFX_OK;
}

/* Points the pointer at a copy of what it points at. */
static char *keep(ringfx_world *world, void *pointer, size_t size) {
    const void *original;
    memcpy(&original, pointer, sizeof original);
    if (!original)
        return NULL;
    Copy *copy = malloc(sizeof *copy + size);
    copy->next = world->copies;
    world->copies = copy;
    char *data = memcpy(copy->data, original, size);
    memcpy(pointer, &data, sizeof data);
    return data;
}

ringfx_result ringfx_mesh_create(ringfx_world *world, const ringfx_mesh_desc *desc,
                                 ringfx_mesh *mesh) {
    world->mesh = *desc;
    keep(world, &world->mesh.positions, desc->vertex_count * sizeof(float[3]));
    keep(world, &world->mesh.normals, desc->vertex_count * sizeof(float[3]));
    keep(world, &world->mesh.uvs, desc->vertex_count * sizeof(float[2]));
    keep(world, &world->mesh.colors, desc->vertex_count * sizeof(float[4]));
    keep(world, &world->mesh.indices, desc->index_count * sizeof(uint32_t));
    world->live_meshes++;
    mesh->id = FIRST_MESH_ID + world->mesh_count++;
    return RINGFX_OK;
}

ringfx_result ringfx_mesh_release(ringfx_world *world, ringfx_mesh mesh) {
    if (mesh.id - FIRST_MESH_ID >= world->mesh_count || world->live_meshes-- == 0)
        abort();
    return RINGFX_OK;
}

static void keep_string(ringfx_world *world, const char **text) {
    keep(world, text, *text ? strlen(*text) + 1 : 0);
}

static void keep_group(ringfx_world *world, const ringfx_property_group *group, char *owner) {
    for (uint32_t i = 0; i < group->property_count; i++) {
        const ringfx_property *property = &group->properties[i];
        const ringfx_property_type type = property->type;
        void *field = owner + property->offset;
        if (type == RINGFX_PROPERTY_CURVE) {
            ringfx_curve *curve = field;
            keep(world, &curve->keys, curve->key_count * sizeof *curve->keys);
        } else if (type == RINGFX_PROPERTY_GRADIENT) {
            ringfx_gradient *gradient = field;
            keep(world, &gradient->keys, gradient->key_count * sizeof *gradient->keys);
        } else if (type == RINGFX_PROPERTY_PALETTE) {
            keep(world, field, *(uint32_t *)(owner + property->count_offset) * sizeof(float[4]));
        } else if (type == RINGFX_PROPERTY_NAME || type == RINGFX_PROPERTY_SOURCE ||
                   type == RINGFX_PROPERTY_PATH) {
            keep_string(world, field);
        } else if (type == RINGFX_PROPERTY_TEXTURE) {
            const ringfx_texture *texture = field;
            if (texture->id && texture->id != HOST_TEXTURE_ID)
                require_live(world, *texture);
        } else if (type == RINGFX_PROPERTY_GROUP) {
            keep_group(world, property->group, field);
        } else if (type == RINGFX_PROPERTY_LIST) {
            const uint32_t count = *(uint32_t *)(owner + property->count_offset);
            char *elements = keep(world, field, count * property->group->size);
            for (uint32_t k = 0; k < count; k++)
                keep_group(world, property->group, elements + k * property->group->size);
        }
    }
}

ringfx_result ringfx_effect_set(ringfx_world *world, ringfx_effect effect,
                                const ringfx_effect_desc *desc) {
    if (effect.id != EFFECT_ID)
        return refuse(world, RINGFX_INVALID, "the effect's id is stale");
    TRY(ringfx_effect_check(desc, &(ringfx_log){report, &world->context}));
    world->effect = *desc;
    keep_string(world, &world->effect.name);
    keep_group(world, ringfx_effect_properties(), (char *)&world->effect);
    return RINGFX_OK;
}

ringfx_result ringfx_effect_create(ringfx_world *world, const ringfx_effect_desc *desc,
                                   ringfx_effect *effect) {
    TRY(ringfx_effect_set(world, (ringfx_effect){EFFECT_ID}, desc));
    effect->id = EFFECT_ID;
    return RINGFX_OK;
}

ringfx_result ringfx_effect_release(ringfx_world *world, ringfx_effect effect) {
    return effect.id == EFFECT_ID ? RINGFX_OK
                                  : refuse(world, RINGFX_INVALID, "the effect's id is stale");
}
