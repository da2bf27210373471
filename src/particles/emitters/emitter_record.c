#include "particles/emitters/emitter_record.h"

void ringfx_emitter_record_set_rates(const Emitter *emitter, Pose pose, vec3 travel, float seconds,
                                     EmitterRecord *record) {
    Pose start = emitter->start;
    glm_vec3_divs(travel, seconds, record->velocity);
    record->growth = (pose.scale - start.scale) / pose.scale / seconds;
    if (glm_vec4_eqv(start.rotation, pose.rotation))
        return;
    versor turn;
    glm_quat_conjugate(start.rotation, start.rotation);
    glm_quat_mul(pose.rotation, start.rotation, turn);
    const float sine = glm_vec3_norm(turn), angle = 2 * atan2f(sine, fabsf(turn[3]));
    if (sine > 0)
        glm_vec3_scale(turn, copysignf(angle / sine / seconds, turn[3]), record->spin);
}

EmitterRecord *ringfx_emitter_record_add(Emitters *emitters, uint32_t row) {
    const Emitter *emitter = emitter_at(emitters, row);
    const uint64_t id = ringfx_table_id(&emitters->table, row);
    const Mesh mesh = mesh_of(emitters->effects->resources, emitter->mesh);
    const uint64_t muted =
        emitter->opacity > 0 && !emitter->collapsed ? emitter->muted_layers : UINT64_MAX;
    EmitterRecord *record = &emitters->changes[emitters->change_count++];
    *record = (EmitterRecord){
        .time_scale = emitter->paused ? 0 : emitter->time_scale,
        .size = emitter->collapsed ? 0 : emitter->size * emitter->pose.scale,
        .flags = (emitter->sweep ? EMITTER_CLEARED : 0) | (emitter->ends ? EMITTER_ENDED : 0) |
                 (emitter->seeks ? EMITTER_SEEKS : 0) | (muted ? EMITTER_MUTES : 0) |
                 (emitter->collapsed ? EMITTER_COLLAPSED : 0),
        .opacity = emitter->opacity,
        .row = row,
        .values_at = emitter->values_at,
        .user_low = (uint32_t)emitter->user,
        .user_high = (uint32_t)(emitter->user >> 32),
        .layers = {(uint32_t)muted, (uint32_t)(muted >> 32), (uint32_t)emitter->stopped_layers,
                   (uint32_t)(emitter->stopped_layers >> 32)},
        .mesh_vertices = mesh.vertices_at,
        .mesh_triangles = shape_triangles(mesh),
        .pose = emitter->pose,
        .previous = emitter->pose,
        .start = emitter->pose,
        .clock = noise_phase(emitter->time),
        .time = (float)emitter->time,
        .id_low = (uint32_t)id,
        .id_high = (uint32_t)(id >> 32),
    };
    copy4(emitter->tint, record->tint);
    return record;
}
