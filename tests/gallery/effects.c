#include "file/reference.h"
#include "support/stage.h"

#include <cJSON.h>
#include <cglm/cglm.h>
#include <ringfx/document.h>
#include <ringfx/property.h>

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 96,
    MOST_STEPS = 240,
    TEXT_SIZE = 2048
};

static glob_t find_effects(void) {
    glob_t files;
    ck_assert_int_eq(glob(SOURCE_DIR "/effects/*.json", 0, NULL, &files), 0);
    ck_assert_uint_ge(files.gl_pathc, 12);
    return files;
}

static cJSON *parse(const char *path) {
    char *text = read_whole_file(path);
    cJSON *effect = cJSON_Parse(text);
    ck_assert_msg(effect, "%s is not plain JSON", path);
    free(text);
    return effect;
}

/* A bit for each layer that has a living particle. */
static uint64_t living_layers(ringfx_world *world) {
    const uint32_t alive = read_stats(world).alive;
    ringfx_particle *particles = calloc((size_t)alive + 1, sizeof *particles);
    uint32_t count = 0;
    ASSERT_OK(ringfx_world_read_particles_blocking(world, particles, alive, &count));
    uint64_t layers = 0;
    for (uint32_t i = 0; i < count; i++)
        layers |= UINT64_C(1) << particles[i].layer;
    free(particles);
    return layers;
}

/* The emitter moves, for the layers that emit by distance. */
static void play_until_every_layer_has_lived(ringfx_world *world, ringfx_emitter emitter,
                                             const char *path) {
    cJSON *effect = parse(path);
    const cJSON *layers = cJSON_GetObjectItem(effect, "layers");
    uint64_t unseen = UINT64_MAX >> (64 - cJSON_GetArraySize(layers));
    cJSON_Delete(effect);
    for (int step = 1; step <= MOST_STEPS && unseen; step++) {
        const ringfx_transform place = {.position = {0.1F * (float)step, 0, 0}};
        ASSERT_OK(ringfx_emitter_move(world, emitter, &place));
        run_frames(world, 1, 2 * FRAME);
        unseen &= ~living_layers(world);
    }
    ck_assert_msg(!unseen, "%s: layer %d never lives", path, __builtin_ctzll(unseen));
}

static int count_lit_pixels(ringfx_world *world, const Canvas *canvas) {
    mat4 view, projection;
    glm_lookat((vec3){0, 8, 24}, (vec3){0, 5, 0}, GLM_YUP, view);
    glm_perspective(glm_rad(70), 1, 0.5F, 100, projection);
    canvas_clear(canvas, NULL);
    const ringfx_view scene = {
        .view = view[0], .projection = projection[0], .depth_texture = canvas->depth};
    ASSERT_OK(ringfx_world_draw(world, &scene));
    float *pixels = canvas_read(canvas);
    int lit = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const float light = pixels[4 * i] + pixels[4 * i + 1] + pixels[4 * i + 2];
        ck_assert(isfinite(light));
        lit += light > 0.001F;
    }
    free(pixels);
    return lit;
}

/* One world holds them all, as a game's would, so the shared programs are compiled once. */
GPU_TEST(every_effect_loads_plays_all_its_layers_and_shows) {
    glob_t files = find_effects();
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 1000000});
    ringfx_collider ground;
    ASSERT_OK(ringfx_collider_create(world, &(ringfx_collider_desc){0}, &ground));
    ringfx_effect *effects = calloc(files.gl_pathc, sizeof *effects);
    for (size_t i = 0; i < files.gl_pathc; i++)
        ASSERT_OK(ringfx_effect_load(world, files.gl_pathv[i], &effects[i]));
    Canvas canvas;
    ck_assert(canvas_create(&(CanvasDesc){.width = SIDE, .height = SIDE}, &canvas));

    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        ck_assert_int_eq(count_lit_pixels(world, &canvas), 0);
        const ringfx_emitter emitter =
            make_emitter(world, &(ringfx_emitter_desc){.effect = effects[i]});
        play_until_every_layer_has_lived(world, emitter, path);
        ck_assert_msg(count_lit_pixels(world, &canvas) > 0, "%s shows nothing", path);
        ASSERT_OK(ringfx_emitter_clear(world, emitter));
        ASSERT_OK(ringfx_emitter_release(world, emitter));
        run_frames(world, 1, FRAME);
    }
    const ringfx_world_stats stats = read_stats(world);
    ck_assert_uint_eq(stats.total.spawned, stats.total.requested);
    ck_assert_uint_eq(stats.dropped_trails, 0);

    canvas_destroy(&canvas);
    free(effects);
    ringfx_world_destroy(world);
    globfree(&files);
}

TEST(none_gets_a_warning) {
    glob_t files = find_effects();
    for (size_t i = 0; i < files.gl_pathc; i++) {
        TestLog log = {0};
        const ringfx_document_desc desc = {
            .path = files.gl_pathv[i], .log = test_log(&log), .review = true};
        ringfx_document *document = NULL;
        ASSERT_OK(ringfx_document_open(&desc, &document));
        ck_assert_msg(log.count == 0, "%s", log.last);
        ringfx_document_destroy(document);
    }
    globfree(&files);
}

/* What any of the objects gives for the property, with lists spread out. */
static cJSON *values_of(const cJSON *objects, const ringfx_property *property) {
    cJSON *values = cJSON_CreateArray(), *object, *item;
    cJSON_ArrayForEach(object, objects) {
        cJSON *value = cJSON_GetObjectItemCaseSensitive(object, property->name);
        if (property->type == RINGFX_PROPERTY_LIST) {
            cJSON_ArrayForEach(item, value) {
                cJSON_AddItemReferenceToArray(values, item);
            }
        } else if (value) {
            cJSON_AddItemReferenceToArray(values, value);
        }
    }
    return values;
}

static bool has_choice(const cJSON *values, const char *choice) {
    const cJSON *value;
    cJSON_ArrayForEach(value, values) {
        if (strcmp(cJSON_GetStringValue(value), choice) == 0)
            return true;
    }
    return false;
}

/* A choice of zero is the default, and need not be written. */
static void list_unused(const ringfx_property_group *group, const char *name, const cJSON *objects,
                        FILE *unused) {
    for (uint32_t i = 0; i < group->property_count; i++) {
        const ringfx_property *property = &group->properties[i];
        cJSON *values = values_of(objects, property);
        if (cJSON_GetArraySize(values) == 0)
            fprintf(unused, "%s.%s ", name, property->name);
        if (property->group)
            list_unused(property->group, property->name, values, unused);
        for (int choice = 1; property->type == RINGFX_PROPERTY_ENUM && choice <= property->max;
             choice++) {
            if (!has_choice(values, property->choices[choice]))
                fprintf(unused, "%s.%s=%s ", name, property->name, property->choices[choice]);
        }
        cJSON_Delete(values);
    }
}

TEST(together_they_use_every_key_and_choice_that_needs_no_host) {
    glob_t files = find_effects();
    cJSON *effects = cJSON_CreateArray();
    for (size_t i = 0; i < files.gl_pathc; i++)
        cJSON_AddItemToArray(effects, parse(files.gl_pathv[i]));
    char text[TEXT_SIZE] = "";
    FILE *unused = fmemopen(text, sizeof text, "w");
    list_unused(ringfx_effect_properties(), "", effects, unused);
    fclose(unused);
    /* Only a host has fields, and only a world's force has a mask. The rest show nothing new. */
    ck_assert_str_eq(text, "forces.type=field forces.field forces.size forces.mask layers.disabled "
                           "layers.premultiplied_in_srgb pixel_glsl.source ");
    cJSON_Delete(effects);
    globfree(&files);
}

TEST(each_is_in_the_table_and_on_the_contact_sheet) {
    glob_t files = find_effects();
    char *table = read_whole_file(SOURCE_DIR "/effects/README.md");
    char *shots = read_whole_file(SOURCE_DIR "/scripts/gallery");
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *file = strrchr(files.gl_pathv[i], '/') + 1;
        ASSERT_CONTAINS(table, file);
        char shot[TEXT_SIZE];
        snprintf(shot, sizeof shot, "\"%.*s\":", (int)strcspn(file, "."), file);
        ASSERT_CONTAINS(shots, shot);
    }
    free(shots);
    free(table);
    globfree(&files);
}
