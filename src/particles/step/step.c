#include "particles/step/step.h"

#include "particles/gpu/blank.h"

ringfx_result ringfx_step_create(Stepper *step) {
    return ringfx_spare_reserve(step->device->context, &step->spare_scene, sizeof(SceneRecord));
}

void ringfx_step_destroy(Stepper *step) {
    ringfx_buffer_destroy(step->device->context, &step->spare_scene);
}

ringfx_result ringfx_step_require(const Loading *loading, const Needs *needs, Stepper *step) {
    static const Shader amend = {.file = "pool/amend.comp"};
    TRY(ringfx_simulate_require(loading, needs->kinds, &step->simulate));
    TRY(ringfx_spawn_require(loading, needs->features, &step->spawn));
    TRY(ringfx_patch_require(loading, &step->patch));
    TRY(ringfx_flock_require(loading, needs->features, &step->flock, step->list));
    TRY(ringfx_strands_require(loading, needs->features, &step->strands));
    return ringfx_require(loading, &amend, 0, &step->amend);
}

static uint32_t kinds_among(const Step *constants) {
    uint32_t kinds = 0;
    for (uint32_t kind = 0; kind < KINDS; kind++)
        kinds |= (uint32_t)(constants->host_of_kind[kind / 4][kind % 4] != 0) << kind;
    return kinds;
}

/* Each pass starts with the barrier that it needs against those before it. */
static void run_passes(Stepper *step, const StepInput *input, const Emitters *emitters) {
    Device *device = step->device;
    const Pool *pool = step->pool;
    const Effects *effects = emitters->effects;
    const Features live = effects->live.features;
    const bool forced = input->constants.force_count > 0;
    const bool flocks = live & WITH(FLOCK) && !input->only_rows;
    if (flocks)
        ringfx_flock_begin(&step->flock, device, pool, step->list, &effects->live);
    ringfx_patch_run(&step->patch, step->uploader, emitters, flocks);
    if (input->only_rows)
        return;
    if (flocks)
        ringfx_flock_finish(&step->flock, device, pool, step->list, &effects->live);
    ringfx_bind_storage(device->gl, BINDING_LIST, list_items(step->list));
    ringfx_bind_storage(device->gl, BINDING_PASS, &pool->births);
    ringfx_simulate_living(&step->simulate, device, pool, effects, forced);
    ringfx_spawn_run(&step->spawn, &step->simulate, device, pool, effects, input->spawn_records,
                     kinds_among(&input->constants), forced);
    if (live & ANY_PIECE) {
        ringfx_device_begin_pass(device, PASS_STRANDS);
        ringfx_strands_run(&step->strands, device->context, pool, live, NULL);
        ringfx_device_end_pass(device);
    }
}

static void bind_scene(Stepper *step, const StepInput *input, Features live) {
    BufferRange range = {.name = step->spare_scene.name};
    if (input->constants.force_count || live & WITH(COLLISION))
        range =
            ringfx_upload(step->uploader, &input->scene, sizeof input->scene, &step->spare_scene);
    ringfx_bind_range(step->device->gl, GL_UNIFORM_BUFFER, UNIFORMS_SCENE, range);
}

static void begin(const Stepper *step, const Scene *scene, SavedBindings *saved) {
    const Device *device = step->device;
    const GLuint depth = scene->depth.texture;
    saved->targets[UNIT_DEPTH] = depth ? GL_TEXTURE_2D : 0;
    ringfx_fields_claim_units(scene->resources, saved);
    ringfx_pool_claim_units(step->pool, saved);
    ringfx_bindings_save(device->context, saved);
    ringfx_pool_bind(device->gl, step->pool);
    ringfx_bind_texture(device->gl, UNIT_DEPTH, depth, device->nearest);
    ringfx_fields_bind(scene->resources);
}

ringfx_result ringfx_step_run(Stepper *step, const StepInput *input, const Scene *scene,
                              Emitters *emitters) {
    ringfx_context *context = step->device->context;
    SavedBindings saved = {.with_scene = true};
    ringfx_group_begin(context, "ringfx update");
    begin(step, scene, &saved);
    ringfx_upload_constants(step->uploader, &input->constants, sizeof input->constants);
    ringfx_values_send(&emitters->values, step->uploader, step->pool);
    bind_scene(step, input, emitters->effects->live.features);
    /* The host's textures may be attached to the bound framebuffer, written until just now. */
    if ((scene->depth.texture && emitters->effects->live.features & WITH(COLLISION)) ||
        scene->resources->tables[RESOURCE_FIELD].count)
        context->gl.TextureBarrier();

    run_passes(step, input, emitters);

    const ringfx_result result = ringfx_upload_submit(step->uploader);
    ringfx_bindings_restore(context, &saved);
    ringfx_group_end(context);
    return result;
}

void ringfx_step_warm_up(const Stepper *step, const Scene *scene, const Buffer *blank,
                         const ProgramSet *programs) {
    SavedBindings saved = {.with_scene = true};
    begin(step, scene, &saved);
    ringfx_blank_bind(step->device->gl, blank);
    ringfx_blank_dispatch(step->device->gl, blank, programs, false);
    ringfx_bindings_restore(step->device->context, &saved);
}

void ringfx_step_amend(Stepper *step, Features strands, const float origin[3]) {
    ringfx_context *context = step->device->context;
    const GladGLContext *gl = &context->gl;
    SavedBindings saved = {0};
    ringfx_pool_claim_units(step->pool, &saved);
    ringfx_bindings_save(context, &saved);
    ringfx_pool_bind(gl, step->pool);
    ringfx_bind_range(gl, GL_UNIFORM_BUFFER, UNIFORMS_PASS,
                      (BufferRange){.name = step->uploader->spare_constants.name});
    gl->ProgramUniform3fv(only_variant(&step->amend), LOCATION_ORIGIN, 1, origin);
    gl->MemoryBarrier(pool_walk_bits(step->pool));
    ringfx_pool_walk(gl, step->pool, only_variant(&step->amend));
    ringfx_strands_run(&step->strands, context, step->pool, strands, origin);
    ringfx_bindings_restore(context, &saved);
}
