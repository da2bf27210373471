#include "particles/step/step.h"

ringfx_result ringfx_step_create(Stepper *step) {
    return ringfx_spare_reserve(step->device->context, &step->spare_scene, sizeof(SceneRecord));
}

void ringfx_step_destroy(Stepper *step) {
    ringfx_buffer_destroy(step->device->context, &step->spare_scene);
}

ringfx_result ringfx_step_require(const Loading *loading, Features features, Stepper *step) {
    static const Shader amend = {.file = "pool/amend.comp"};
    TRY(ringfx_simulate_require(loading, features, &step->simulate));
    TRY(ringfx_spawn_require(loading, features, &step->spawn));
    TRY(ringfx_patch_require(loading, &step->patch));
    TRY(ringfx_steer_require(loading, features, &step->steer, step->list));
    TRY(ringfx_strands_require(loading, features, &step->strands));
    return ringfx_require(loading, &amend, 0, &step->amend);
}

/* Each pass starts with the barrier that it needs against those before it. */
static void run_passes(Stepper *step, const StepInput *input, const Emitters *emitters) {
    Device *device = step->device;
    const Pool *pool = step->pool;
    const Effects *effects = emitters->effects;
    const Features live = effects->live.features;
    ringfx_patch_run(&step->patch, step->uploader, emitters);
    ringfx_steer_run(&step->steer, device, pool, step->list, input->constants.force_count > 0,
                     live);
    ringfx_simulate_run(&step->simulate, device, pool, effects);
    ringfx_spawn_run(&step->spawn, &step->simulate, device, pool, effects, input->spawn_records);
    if (live & ANY_STRAND) {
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

ringfx_result ringfx_step_run(Stepper *step, const StepInput *input, const Scene *scene,
                              const Emitters *emitters) {
    const Device *device = step->device;
    const GLuint depth = scene->depth.texture;
    SavedBindings saved = {.targets[UNIT_DEPTH] = depth ? GL_TEXTURE_2D : 0};
    ringfx_fields_claim_units(scene->resources, &saved);
    ringfx_pool_claim_units(step->pool, &saved);
    ringfx_group_begin(device->context, "ringfx update");
    ringfx_bindings_save(device->context, &saved);

    ringfx_pool_bind(device->gl, step->pool);
    ringfx_bind_texture(device->gl, UNIT_DEPTH, depth, device->nearest);
    ringfx_fields_bind(scene->resources);
    ringfx_upload_constants(step->uploader, &input->constants, sizeof input->constants);
    bind_scene(step, input, emitters->effects->live.features);
    run_passes(step, input, emitters);
    const ringfx_result result = ringfx_upload_submit(step->uploader);

    ringfx_bindings_restore(device->context, &saved);
    ringfx_group_end(device->context);
    return result;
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
