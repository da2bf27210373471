/* Null, stale and foreign handles, and destruction in any order. */
#include "outcome.h"
#include "sources.h"

#include <ringfx/document.h>

typedef struct Ids {
    ringfx_effect effect;
    ringfx_emitter emitter;
    ringfx_collider collider;
    ringfx_force force;
    Resources resources;
} Ids;

static const float ones[4] = {1, 1, 1, 1};
static const ringfx_effect_desc sparks = {"sparks", plain_layers, PLAIN_LAYERS};
static const ringfx_load_desc sparks_file = {.text = "{\"version\": 1, \"layers\": [{}]}"};
static const ringfx_transform somewhere = {{1, 2, 3}};

static Ids ids_of(const Scene *scene) {
    return (Ids){scene->rich, scene->rocket, scene->wall, scene->vortex, scene->resources};
}

static bool expect_refusal(const char *call, ringfx_result result) {
    assert_result(result, RINGFX_INVALID, call, __FILE__, __LINE__);
    note_call(call);
    return false;
}

static void forget_the_log(void) {
    gpu.log.count = 0;
}

static bool expect_refusal_with_a_reason(const char *call, ringfx_result result) {
    ck_assert_msg(gpu.log.count > 0, "%s told the log nothing", call);
    return expect_refusal(call, result);
}

static void use_emitter(ringfx_world *world, ringfx_emitter emitter) {
    CALL(ringfx_emitter_move(world, emitter, &somewhere));
    CALL(ringfx_emitter_teleport(world, emitter, &somewhere));
    CALL(ringfx_emitter_burst(world, emitter, 0, 1));
    CALL(ringfx_emitter_spawn(world, emitter, 0, &(ringfx_explicit_particle){{0}}, 1));
    CALL(ringfx_emitter_stop(world, emitter));
    CALL(ringfx_emitter_clear(world, emitter));
    CALL(ringfx_emitter_restart(world, emitter));
    CALL(ringfx_emitter_set_paused(world, emitter, true));
    CALL(ringfx_emitter_set_time_scale(world, emitter, 2));
    CALL(ringfx_emitter_set_rate(world, emitter, 2));
    CALL(ringfx_emitter_set_size(world, emitter, 2));
    CALL(ringfx_emitter_set_tint(world, emitter, ones));
    CALL(ringfx_emitter_set_position(world, emitter, ones));
    CALL(ringfx_emitter_set_rotation(world, emitter, ones));
    CALL(ringfx_emitter_set_scale(world, emitter, 2));
    CALL(ringfx_emitter_set_end(world, emitter, ones));
    CALL(ringfx_emitter_set_mesh(world, emitter, (ringfx_mesh){0}));
    CALL(ringfx_emitter_seek(world, emitter, 1));
    CALL(ringfx_emitter_set_layer_stopped(world, emitter, 0, true));
    CALL(ringfx_emitter_set_layer_muted(world, emitter, 0, true));
    CALL(ringfx_emitter_set_opacity(world, emitter, 0));
    CALL(ringfx_emitter_set_parameter(world, emitter, "glow", ones));
    CALL(ringfx_emitter_set_user(world, emitter, 1));
    CALL(ringfx_emitter_get_user(world, emitter, &(uint64_t){0}));
    ck_assert(!ringfx_emitter_is_alive(world, emitter));
    CALL(ringfx_emitter_get_state(world, emitter, &(ringfx_emitter_state){0}));
    CALL(ringfx_emitter_release(world, emitter));
}

static void use_ids(ringfx_world *world, Ids ids) {
    use_emitter(world, ids.emitter);
    CALL(ringfx_emitter_create(world, &(ringfx_emitter_desc){ids.effect}, &ids.emitter));
    CALL(ringfx_effect_set(world, ids.effect, &sparks));
    CALL(ringfx_effect_reload(world, ids.effect, &sparks_file));
    CALL(ringfx_effect_get_info(world, ids.effect, &(ringfx_effect_info){0}));
    CALL(ringfx_effect_get_status(world, ids.effect));
    CALL(ringfx_effect_get_layer_name(world, ids.effect, 0, &(const char *){NULL}));
    CALL(ringfx_effect_set_parameter(world, ids.effect, "glow", ones));
    CALL(ringfx_effect_release(world, ids.effect));
    CALL(ringfx_collider_set(world, ids.collider, &(ringfx_collider_desc){0}));
    CALL(ringfx_collider_release(world, ids.collider));
    CALL(ringfx_force_set(world, ids.force, &(ringfx_force_desc){0}));
    ck_assert(!ringfx_force_is_alive(world, ids.force));
    CALL(ringfx_force_release(world, ids.force));
    CALL(ringfx_texture_refresh(world, ids.resources.image));
    CALL(ringfx_texture_release(world, ids.resources.image));
    CALL(ringfx_mesh_refresh(world, ids.resources.triangle, &(ringfx_mesh_vertices){1}));
    CALL(ringfx_mesh_release(world, ids.resources.triangle));
    CALL(ringfx_field_release(world, ids.resources.field));
}

static void use_ids_in_descriptors(ringfx_world *world, Ids ids) {
    const Resources *resources = &ids.resources;
    const ringfx_force_desc force = {RINGFX_FORCE_FIELD, .field = resources->field,
                                     .size = {1, 1, 1}};
    const ringfx_collider_desc collider = {RINGFX_COLLIDER_FIELD, .field = resources->field,
                                           .size = {1, 1, 1}};
    CALL(ringfx_force_create(world, &force, &ids.force));
    CALL(ringfx_collider_create(world, &collider, &ids.collider));
    const ringfx_layer_desc layers[] = {
        {.texture = resources->image},
        {.lit = true, .normal_map = resources->image},
        {.strand = {RINGFX_STRAND_TRAIL, .texture = resources->image}},
        {.mesh = resources->triangle, .blend = RINGFX_BLEND_OPAQUE},
        {.shape = {RINGFX_SHAPE_MESH, .mesh = resources->triangle}},
        {.forces = &force, .force_count = 1}};
    for (size_t i = 0; i < COUNT(layers); i++)
        CALL(ringfx_effect_create(world, &(ringfx_effect_desc){"", &layers[i], 1}, &ids.effect));
}

/* With `given` false, each pointer to what goes in is NULL; otherwise each to what comes out. */
static void create_with_null(const Scene *scene, ringfx_world *world, bool given) {
    Ids ids;
#define IN(pointer) (given || !world ? (pointer) : NULL)
#define OUT(pointer) (!given || !world ? (pointer) : NULL)
    CALL(ringfx_effect_create(world, IN(&sparks), OUT(&ids.effect)));
    CALL(ringfx_effect_queue(world, IN(&sparks), OUT(&ids.effect)));
    CALL(ringfx_effect_load(world, IN(SOURCE_DIR "/effects/fountain.json"), OUT(&ids.effect)));
    CALL(ringfx_effect_load_with(world, IN(&sparks_file), OUT(&ids.effect)));
    CALL(ringfx_emitter_create(world, IN(&(ringfx_emitter_desc){scene->plain}), OUT(&ids.emitter)));
    CALL(ringfx_collider_create(world, IN(&(ringfx_collider_desc){0}), OUT(&ids.collider)));
    CALL(ringfx_force_create(world, IN(&(ringfx_force_desc){0}), OUT(&ids.force)));
    CALL(ringfx_texture_create(world, IN(&flipbook_pixels), OUT(&ids.resources.image)));
    CALL(ringfx_texture_queue(world, IN(&flipbook_pixels), OUT(&ids.resources.image)));
    CALL(ringfx_mesh_create(world, IN(&triangle), OUT(&ids.resources.triangle)));
    CALL(ringfx_field_create(world, IN(&(ringfx_field_desc){scene->props.field}),
                             OUT(&ids.resources.field)));
}

static void pass_null_arguments(ringfx_world *world, Ids ids) {
    CALL(ringfx_world_set_guarantee(world, RINGFX_PRIORITY_LOW, NULL));
    CALL(ringfx_world_set_wind(world, NULL));
    CALL(ringfx_world_set_viewer(world, NULL));
    CALL(ringfx_world_shift_origin(world, NULL));
    CALL(ringfx_world_draw(world, NULL));
    CALL(ringfx_world_draw(world, &(ringfx_view){0}));
    CALL(ringfx_world_prepare(world, NULL));
    CALL(ringfx_world_warm_up(world, NULL));
    CALL(ringfx_world_read_overdraw_blocking(world, NULL, ids.effect, (float[1]){0}, 1,
                                             &(uint32_t){0}));
    CALL(ringfx_world_load_queued(world, -1, NULL));
    CALL(ringfx_world_poll_stats(world, NULL));
    CALL(ringfx_world_poll_timings(world, NULL));
    CALL(ringfx_world_poll_events(world, NULL, 1, &(uint32_t){0}));
    CALL(ringfx_world_poll_events(world, &(ringfx_event){0}, 1, NULL));
    CALL(ringfx_world_poll_debug(world, NULL, 1, &(uint32_t){0}));
    CALL(ringfx_world_read_stats_blocking(world, NULL));
    CALL(ringfx_world_read_particles_blocking(world, NULL, 1, &(uint32_t){0}));
    CALL(ringfx_world_read_particles_blocking(world, &(ringfx_particle){0}, 1, NULL));
    CALL(ringfx_mesh_get_builtin(world, RINGFX_MESH_CUBE, NULL));
    CALL(ringfx_effect_set(world, ids.effect, NULL));
    CALL(ringfx_effect_reload(world, ids.effect, NULL));
    CALL(ringfx_effect_get_info(world, ids.effect, NULL));
    CALL(ringfx_effect_get_layer_name(world, ids.effect, 0, NULL));
    CALL(ringfx_effect_set_parameter(world, ids.effect, NULL, ones));
    CALL(ringfx_effect_set_parameter(world, ids.effect, "glow", NULL));
    CALL(ringfx_emitter_move(world, ids.emitter, NULL));
    CALL(ringfx_emitter_teleport(world, ids.emitter, NULL));
    CALL(ringfx_emitter_spawn(world, ids.emitter, 0, NULL, 1));
    CALL(ringfx_emitter_set_tint(world, ids.emitter, NULL));
    CALL(ringfx_emitter_get_state(world, ids.emitter, NULL));
    CALL(ringfx_emitter_set_position(world, ids.emitter, NULL));
    CALL(ringfx_emitter_set_rotation(world, ids.emitter, NULL));
    CALL(ringfx_emitter_set_parameter(world, ids.emitter, NULL, ones));
    CALL(ringfx_emitter_get_user(world, ids.emitter, NULL));
    CALL(ringfx_mesh_refresh(world, ids.resources.triangle, NULL));
    CALL(ringfx_world_gather_lights(world, 0, 0, 1));
    CALL(ringfx_world_save_blocking(world, NULL, 0, NULL));
    CALL(ringfx_world_restore(world, NULL, 0));
    CALL(ringfx_collider_set(world, ids.collider, NULL));
    CALL(ringfx_force_set(world, ids.force, NULL));
}

static void use_null_owners(void) {
    ringfx_slice slice = {0};
    CALL(ringfx_context_create(NULL, &(ringfx_context *){NULL}));
    CALL(ringfx_context_get_info(NULL, &(ringfx_context_info){0}));
    CALL(ringfx_context_get_memory(NULL, &(ringfx_memory){0}));
    CALL(ringfx_world_create(NULL, &(ringfx_world_desc){1}, &(ringfx_world *){NULL}));
    CALL(ringfx_world_update(NULL, FRAME));
    CALL(ringfx_world_set_spawn_budget(NULL, 1));
    CALL(ringfx_world_set_child_budget(NULL, 1));
    CALL(ringfx_world_draw_range(NULL, 0, 1));
    CALL(ringfx_world_trim(NULL));
    CALL(ringfx_world_reset(NULL));
    CALL(ringfx_world_set_quality(NULL, 1));
    CALL(ringfx_effect_check(NULL, NULL));
    CALL(ringfx_effect_review(NULL, NULL));
    CALL(ringfx_stream_create(NULL, &(ringfx_stream_desc){256}, &(ringfx_stream *){NULL}));
    CALL(ringfx_stream_reserve(NULL, &(ringfx_reserve_desc){1}, &slice));
    CALL(ringfx_stream_shrink(NULL, &slice, 1));
    CALL(ringfx_stream_cancel(NULL, &slice));
    CALL(ringfx_stream_flush(NULL, &slice));
    CALL(ringfx_stream_submit(NULL, &slice, 1));
    CALL(ringfx_stream_submit_shared(NULL, &slice, 1, NULL, 0));
    CALL(ringfx_stream_upload(NULL, ones, sizeof ones, 0, &slice));
    CALL(ringfx_stream_submit_all(NULL));
    CALL(ringfx_stream_end_frame(NULL));
    CALL(ringfx_stream_get_stats(NULL, &(ringfx_stream_stats){0}));
    CALL(ringfx_uniforms_acquire(NULL, 0, 0, &(ringfx_uniform_slot){0}));
    CALL(ringfx_uniforms_write(NULL, 0, ones, sizeof ones));
    CALL(ringfx_uniforms_flush(NULL, 0));
    CALL(ringfx_uniforms_submit(NULL, 0));
    CALL(ringfx_uniforms_retire(NULL, 0, 0));
    CALL(ringfx_ring_create(NULL, &(ringfx_ring *){NULL}));
    CALL(ringfx_ring_reserve(NULL, &(ringfx_ring_reserve_desc){1}, &(ringfx_spans){0}));
    CALL(ringfx_ring_complete(NULL, 0, 1, NULL));
    CALL(ringfx_ring_get_stats(NULL, &(ringfx_ring_stats){0}));
    CALL(ringfx_fifo_create(NULL, &(ringfx_fifo *){NULL}));
    CALL(ringfx_fifo_write(NULL, ones, 1, 1, NULL));
    CALL(ringfx_fifo_consume(NULL, NULL, 1, NULL));
    CALL(ringfx_fifo_get_stats(NULL, &(ringfx_fifo_stats){0}));
}

static void use_null_document(void) {
    static const char key[] = "layers[0].drag";
    CALL(ringfx_document_open(NULL, &(ringfx_document *){NULL}));
    CALL(ringfx_document_create(NULL, &(ringfx_document *){NULL}));
    CALL(ringfx_document_save(NULL, "unwritten.json"));
    CALL(ringfx_document_get(NULL, key, &(ringfx_value){0}));
    CALL(ringfx_document_get_image(NULL, "layers[0].texture", &(ringfx_texture_desc){0}));
    CALL(ringfx_document_set(NULL, key, &(ringfx_value){RINGFX_PROPERTY_FLOAT}));
    CALL(ringfx_document_set_json(NULL, key, "1", 0));
    CALL(ringfx_document_reset(NULL, key));
    CALL(ringfx_document_insert(NULL, "layers", NULL, 0));
    CALL(ringfx_document_move(NULL, "layers[0]", 0));
    CALL(ringfx_document_remove(NULL, "layers[0]"));
    CALL(ringfx_document_set_text(NULL, sparks_file.text, 0));
    CALL(ringfx_document_begin(NULL));
    CALL(ringfx_document_commit(NULL));
    CALL(ringfx_document_upload(NULL, NULL, NULL, &(ringfx_effect){0}));
    CALL(ringfx_document_queue(NULL, NULL, NULL, &(ringfx_effect){0}));
    CALL(ringfx_document_upload_over(NULL, NULL, NULL, (ringfx_effect){0}));
}

static void load(Scene *scene) {
    scene_begin(scene);
    scene_load_plain(scene);
    scene_load_rich(scene);
}

GPU_TEST(every_function_refuses_a_null_owner) {
    const Scene nothing = {0};
    observer.after = expect_refusal;
    use_null_owners();
    use_null_document();
    use_ids(NULL, ids_of(&nothing));
    create_with_null(&nothing, NULL, true);
    pass_null_arguments(NULL, ids_of(&nothing));
    assert_every_function_was_called();

    ringfx_context_destroy(NULL);
    ringfx_world_destroy(NULL);
    ringfx_stream_destroy(NULL);
    ringfx_ring_destroy(NULL);
    ringfx_fifo_destroy(NULL);
    ringfx_document_destroy(NULL);
    ringfx_context_report(NULL, "unheard");
    ck_assert_ptr_null(ringfx_world_context(NULL));
    ck_assert_ptr_null(ringfx_document_text(NULL));
    ck_assert_ptr_null(ringfx_document_effect(NULL));
    ck_assert_str_eq(ringfx_context_last_error(NULL), "");
}

static void play_briefly(Scene *scene) {
    scene_load_plain(scene);
    scene_load_rich(scene);
    scene_frames(scene, 3);
}

static Ids ids_of_another_kind(const Ids *ids) {
    return (Ids){{ids->emitter.id},
                 {ids->effect.id},
                 {ids->force.id},
                 {ids->collider.id},
                 {.image = {ids->resources.field.id},
                  .triangle = {ids->resources.image.id},
                  .field = {ids->resources.triangle.id}}};
}

GPU_TEST(null_arguments_and_zero_or_foreign_ids_change_nothing) {
    Scene neighbour, gone, scene;
    load(&neighbour);
    load(&gone);
    scene_end(&gone);
    load(&scene);
    const Ids own = ids_of(&scene);
    const Ids foreign[] = {ids_of(&neighbour), ids_of(&gone), ids_of_another_kind(&own)};

    observer = (Observer){forget_the_log, expect_refusal_with_a_reason};
    use_ids(scene.world, (Ids){0});
    for (size_t i = 0; i < COUNT(foreign); i++) {
        use_ids(scene.world, foreign[i]);
        use_ids_in_descriptors(scene.world, foreign[i]);
    }
    pass_null_arguments(scene.world, own);
    create_with_null(&scene, scene.world, false);
    create_with_null(&scene, scene.world, true);

    observer = (Observer){0};
    scene_frames(&scene, 3);
    const Outcome outcome = outcome_of(&scene);
    assert_same_outcome(outcome, easy_outcome(play_briefly));
    scene_end(&scene);
    scene_end(&neighbour);
}

GPU_TEST(a_released_id_stays_stale_when_its_place_is_taken) {
    Scene scene;
    load(&scene);
    const Ids stale = ids_of(&scene);
    scene_release_rich(&scene);
    for (int taken = 0; taken < 2; taken++) {
        observer = (Observer){forget_the_log, expect_refusal_with_a_reason};
        use_ids(scene.world, stale);
        use_ids_in_descriptors(scene.world, stale);
        observer = (Observer){0};
        run_frames(scene.world, 3, 5);
        if (!taken)
            scene_load_rich(&scene);
    }
    scene_end(&scene);
}

/* Destroyed early, the context and the stream go on serving the world. */
GPU_LOOP_TEST(owners_may_be_destroyed_in_any_order_with_work_in_flight, 6) {
    static const char *const orders[] = {"wsc", "wcs", "swc", "scw", "cws", "csw"};
    Scene scene;
    scene_begin(&scene);
    scene.stream_desc.capacity = 1 << 16;
    scene_load_plain(&scene);
    layer_faults()->hold_fences = true;
    for (const char *owner = orders[_i]; *owner; owner++) {
        if (scene.world)
            scene_frames(&scene, 1);
        if (*owner == 'w') {
            ringfx_world_destroy(scene.world);
            scene.world = NULL;
        } else if (*owner == 's') {
            ringfx_stream_destroy(scene.stream);
            scene.stream = NULL;
        } else {
            ringfx_context_destroy(gpu.context);
            gpu.context = NULL;
        }
    }
    ck_assert_int_eq(gpu.allocator.live, 0);
    ck_assert_uint_eq(layer_counts().live_fences, 0);
    ck_assert_uint_eq(layer_calls("glFinish"), 0);
    scene_end(&scene);
}

GPU_TEST(a_world_refuses_the_stream_of_another_context) {
    ringfx_context *other = NULL;
    ringfx_stream *stream = NULL;
    ringfx_world *world = NULL;
    ASSERT_OK(ringfx_context_create(&gpu.desc, &other));
    ASSERT_OK(ringfx_stream_create(other, &(ringfx_stream_desc){.capacity = 256}, &stream));
    ASSERT_RESULT(ringfx_world_create(gpu.context, &(ringfx_world_desc){1, stream}, &world),
                  RINGFX_INVALID);
    ringfx_stream_destroy(stream);
    ringfx_context_destroy(other);
}
