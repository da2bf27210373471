#include "scene.h"

#include <math.h>

void scene_begin(Scene *scene) {
    *scene = (Scene){.world_desc = {.capacity = SCENE_CAPACITY,
                                    .explicit_capacity = 16,
                                    .event_capacity = 256,
                                    .trail_capacity = 32,
                                    .ribbon_capacity = 64,
                                    .debug_capacity = 64,
                                    .gpu_timers = true}};
    props_create(&scene->props);
}

void scene_load_plain(Scene *scene) {
    if (scene->stream_desc.capacity)
        CALL(ringfx_stream_create(gpu.context, &scene->stream_desc, &scene->stream));
    scene->world_desc.stream = scene->stream;
    CALL(ringfx_world_create(gpu.context, &scene->world_desc, &scene->world));
    const ringfx_effect_desc plain = {"plain", plain_layers, PLAIN_LAYERS};
    CALL(ringfx_effect_create(scene->world, &plain, &scene->plain));
    const ringfx_emitter_desc fountain = {.effect = scene->plain, .position = {-1, 0, 0}};
    CALL(ringfx_emitter_create(scene->world, &fountain, &scene->fountain));
}

static void load_resources(Scene *scene) {
    ringfx_world *world = scene->world;
    Resources *resources = &scene->resources;
    const ringfx_texture_desc image = {.gl_texture = scene->props.image};
    CALL(ringfx_texture_create(world, &flipbook_pixels, &resources->flipbook));
    CALL(ringfx_texture_create(world, &image, &resources->image));
    CALL(ringfx_mesh_create(world, &triangle, &resources->triangle));
    CALL(ringfx_mesh_get_builtin(world, RINGFX_MESH_CUBE, &resources->cube));
    CALL(ringfx_field_create(world, &(ringfx_field_desc){scene->props.field}, &resources->field));
}

void scene_load_rich(Scene *scene) {
    ringfx_world *world = scene->world;
    load_resources(scene);
    RichLayers layers;
    describe_rich_layers(&scene->resources, &layers);
    const ringfx_effect_desc rich = {"rich", layers.at, RICH_LAYERS};
    CALL(ringfx_effect_create(world, &rich, &scene->rich));
    CALL(ringfx_emitter_create(world, &(ringfx_emitter_desc){scene->rich}, &scene->rocket));

    const ringfx_collider_desc wall = depth_collider(&scene->props);
    const ringfx_collider_desc ball = {
        .type = RINGFX_COLLIDER_SPHERE, .position = {0, 1, 0}, .radius = 0.7F};
    const ringfx_collider_desc floor = {.type = RINGFX_COLLIDER_FIELD,
                                        .position = {0, -0.3F, 0},
                                        .size = {4, 4, 4},
                                        .field = scene->resources.field};
    CALL(ringfx_collider_create(world, &wall, &scene->wall));
    CALL(ringfx_collider_create(world, &ball, &scene->ball));
    CALL(ringfx_collider_create(world, &floor, &scene->floor));
    CALL(ringfx_force_create(world, &layers.forces[0], &scene->vortex));
    ringfx_mesh_desc figure = triangle;
    figure.live = true;
    CALL(ringfx_mesh_create(world, &figure, &scene->figure));
    CALL(ringfx_emitter_set_mesh(world, scene->rocket, scene->figure));
}

static void move_things(const Scene *scene) {
    ringfx_world *world = scene->world;
    const ringfx_explicit_particle placed = {{1, -1, 0}, {0, 1, 0}};
    CALL(ringfx_emitter_burst(world, scene->fountain, 0, 5));
    CALL(ringfx_emitter_spawn(world, scene->fountain, 0, &placed, 1));
    if (!scene->rich.id)
        return;
    const ringfx_transform place = {.position = {0.5F * sinf((float)scene->frame), 0, 0}};
    const ringfx_collider_desc wall = depth_collider(&scene->props);
    CALL(ringfx_emitter_move(world, scene->rocket, &place));
    CALL(ringfx_collider_set(world, scene->wall, &wall));
    const ringfx_mesh_vertices vertices = {.gl_buffer = scene->props.buffer, .seconds = SCENE_STEP};
    CALL(ringfx_mesh_refresh(world, scene->figure, &vertices));
}

static void draw(const Scene *scene) {
    ringfx_view view = props_view(&scene->props);
    CALL(ringfx_world_draw(scene->world, &view));
    if (!gpu.desc.no_state_queries)
        view.target = (ringfx_target){0};
    view.half_resolution = !scene->full_resolution;
    view.overdraw_budget = 0.5F;
    CALL(ringfx_world_prepare(scene->world, &view));
    CALL(ringfx_world_draw_range(scene->world, 6, INFINITY));
    CALL(ringfx_world_draw_range(scene->world, -INFINITY, 6));
}

static void poll(Scene *scene) {
    ringfx_event events[256];
    ringfx_debug_value values[64];
    uint32_t event_count = 0, value_count = 0;
    CALL(ringfx_world_poll_stats(scene->world, &scene->stats));
    CALL(ringfx_world_poll_timings(scene->world, &scene->timings));
    CALL(ringfx_world_poll_events(scene->world, events, COUNT(events), &event_count));
    CALL(ringfx_world_poll_debug(scene->world, values, COUNT(values), &value_count));
    scene->events += event_count;
    scene->debug_values += value_count;
}

void scene_frames(Scene *scene, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        scene->frame++;
        move_things(scene);
        CALL(ringfx_world_update(scene->world, SCENE_STEP));
        CALL(ringfx_world_gather_lights(scene->world, scene->props.buffer, LIGHTS_OFFSET, LIGHTS));
        draw(scene);
        poll(scene);
    }
}

static void edit_emitters(const Scene *scene) {
    ringfx_world *world = scene->world;
    const ringfx_emitter_desc one_more = {.effect = scene->plain, .position = {1, 1, 0}};
    ringfx_emitter second = {0};
    CALL(ringfx_emitter_create(world, &one_more, &second));
    CALL(ringfx_emitter_set_paused(world, second, true));
    CALL(ringfx_emitter_release(world, second));
    CALL(ringfx_emitter_clear(world, scene->fountain));
    CALL(ringfx_emitter_stop(world, scene->fountain));
    CALL(ringfx_emitter_restart(world, scene->fountain));
    CALL(ringfx_emitter_teleport(world, scene->fountain, &(ringfx_transform){{-1, 1, 0}}));
    CALL(ringfx_emitter_set_time_scale(world, scene->fountain, 0.5F));
    CALL(ringfx_emitter_set_rate(world, scene->fountain, 2));
    CALL(ringfx_emitter_set_size(world, scene->fountain, 2));
    CALL(ringfx_emitter_set_tint(world, scene->fountain, (float[]){1, 0.5F, 1, 1}));
}

void scene_edit(Scene *scene) {
    ringfx_world *world = scene->world;
    RichLayers layers;
    describe_rich_layers(&scene->resources, &layers);
    layers.at[2].name = "steam";
    layers.at[5].lifetime.min = 2;
    const ringfx_effect_desc rich = {"rich", layers.at, RICH_LAYERS};
    CALL(ringfx_effect_set(world, scene->rich, &rich));
    CALL(ringfx_effect_set_parameter(world, scene->rich, "glow", (float[]){2, 1, 1, 1}));
    CALL(ringfx_texture_refresh(world, scene->resources.image));
    CALL(ringfx_force_set(world, scene->vortex, &layers.forces[1]));
    CALL(ringfx_world_set_wind(world, (float[]){1, 0, 0}));
    CALL(ringfx_world_shift_origin(world, (float[]){0.25F, 0, 0}));
    edit_emitters(scene);
}

void scene_direct(Scene *scene) {
    ringfx_world *world = scene->world;
    const ringfx_emitter rocket = scene->rocket;
    CALL(ringfx_world_set_quality(world, 0.9F));
    CALL(ringfx_emitter_seek(world, scene->fountain, 0.3F));
    CALL(ringfx_emitter_set_position(world, rocket, (float[]){0, 0.2F, 0}));
    CALL(ringfx_emitter_set_rotation(world, rocket, (float[]){0, 0, 0.1F, 1}));
    CALL(ringfx_emitter_set_scale(world, rocket, 1.1F));
    CALL(ringfx_emitter_set_end(world, rocket, (float[]){1, 1, 0}));
    CALL(ringfx_emitter_set_layer_stopped(world, rocket, 7, true));
    CALL(ringfx_emitter_set_layer_muted(world, rocket, 1, true));
    CALL(ringfx_emitter_set_opacity(world, rocket, 0.9F));
    CALL(ringfx_emitter_set_parameter(world, rocket, "glow", (float[]){1, 1, 2, 1}));
    CALL(ringfx_emitter_set_user(world, rocket, 7));
    CALL(ringfx_emitter_get_user(world, rocket, &(uint64_t){0}));
    ringfx_view view = props_view(&scene->props);
    for (view.output = RINGFX_OUTPUT_DEPTH; view.output <= RINGFX_OUTPUT_TRANSMITTANCE;
         view.output++)
        CALL(ringfx_world_draw(world, &view));
}

void scene_save_and_restore(const Scene *scene, bool resets) {
    static _Thread_local uint8_t bytes[1 << 19];
    size_t size = 0;
    CALL(ringfx_world_save_blocking(scene->world, bytes, sizeof bytes, &size));
    if (resets)
        CALL(ringfx_world_reset(scene->world));
    CALL(ringfx_world_restore(scene->world, bytes, size));
}

void scene_play(Scene *scene) {
    scene_load_plain(scene);
    scene_frames(scene, 2);
    scene_load_rich(scene);
    scene_frames(scene, 5);
    scene_edit(scene);
    scene_frames(scene, 1);
    scene_direct(scene);
    scene_save_and_restore(scene, true);
    scene_frames(scene, 1);

    ringfx_world_stats stats;
    ringfx_particle particle;
    uint32_t count;
    CALL(ringfx_world_read_stats_blocking(scene->world, &stats));
    CALL(ringfx_world_read_particles_blocking(scene->world, &particle, 1, &count));
}

static ringfx_result destroy_owners(Scene *scene) {
    ringfx_world_destroy(scene->world);
    ringfx_stream_destroy(scene->stream);
    scene->world = NULL;
    scene->stream = NULL;
    return RINGFX_OK;
}

void scene_release_rich(const Scene *scene) {
    ringfx_world *world = scene->world;
    CALL(ringfx_texture_release(world, scene->resources.flipbook));
    CALL(ringfx_texture_release(world, scene->resources.image));
    CALL(ringfx_mesh_release(world, scene->resources.triangle));
    CALL(ringfx_mesh_release(world, scene->figure));
    CALL(ringfx_field_release(world, scene->resources.field));
    CALL(ringfx_effect_release(world, scene->rich));
    CALL(ringfx_collider_release(world, scene->wall));
    CALL(ringfx_collider_release(world, scene->ball));
    CALL(ringfx_force_release(world, scene->vortex));
    CALL(ringfx_emitter_release(world, scene->rocket));
    CALL(ringfx_collider_release(world, scene->floor));
}

void scene_unload(Scene *scene) {
    scene_release_rich(scene);
    CALL(ringfx_effect_release(scene->world, scene->plain));
    for (int i = 0; i < 2; i++)
        CALL(ringfx_world_update(scene->world, 10));
    CALL(destroy_owners(scene));
}

void scene_end(Scene *scene) {
    destroy_owners(scene);
    props_destroy(&scene->props);
}
