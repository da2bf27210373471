/* Every public header, macro, enum value and function that 0.2 adds. The fields are in fields.c. */
#include <ringfx/document.h>
#include <ringfx/loading.h>
#include <ringfx/ringfx.h>

#include <string.h>

#define AT_LEAST(macro, number) _Static_assert((macro) >= (number), #macro " has fallen")
#define VALUE(type, name, number) _Static_assert((type)(name) == (number), #name " has moved")

AT_LEAST(RINGFX_VERSION_MAJOR * 1000000 + RINGFX_VERSION_MINOR * 1000 + RINGFX_VERSION_PATCH, 2000);
AT_LEAST(RINGFX_MAX_BLENDED_TRIANGLES, 16384);
AT_LEAST(RINGFX_MAX_DRIVES, 8);
AT_LEAST(RINGFX_MAX_GATHERED_LIGHTS, 64);
AT_LEAST(RINGFX_MAX_MESH_FILE_SIZE, 16777216);
AT_LEAST(RINGFX_MAX_PALETTE, 256);
AT_LEAST(RINGFX_MAX_PIXEL_HOOKS, 62);
AT_LEAST(RINGFX_MAX_PIXEL_IMAGES, 4);
AT_LEAST(RINGFX_MAX_VERTEX_COLOR, 65504);

VALUE(ringfx_result, RINGFX_NOT_READY, 12);
VALUE(ringfx_builtin_mesh, RINGFX_MESH_QUAD, 3);
VALUE(ringfx_builtin_mesh, RINGFX_MESH_CYLINDER, 4);
VALUE(ringfx_builtin_mesh, RINGFX_MESH_RING, 5);
VALUE(ringfx_shape_type, RINGFX_SHAPE_CYLINDER, 9);
VALUE(ringfx_shape_type, RINGFX_SHAPE_TORUS, 10);
VALUE(ringfx_shape_order, RINGFX_SHAPE_ORDER_RANDOM, 0);
VALUE(ringfx_shape_order, RINGFX_SHAPE_ORDER_EVEN, 1);
VALUE(ringfx_blend, RINGFX_BLEND_MULTIPLY, 5);
VALUE(ringfx_blend, RINGFX_BLEND_DISTORT, 6);
VALUE(ringfx_facing, RINGFX_FACING_EMITTER, 4);
VALUE(ringfx_facing, RINGFX_FACING_SHAPE, 5);
VALUE(ringfx_facing, RINGFX_FACING_HIT, 6);
VALUE(ringfx_resolution, RINGFX_RESOLUTION_VIEW, 0);
VALUE(ringfx_resolution, RINGFX_RESOLUTION_FULL, 1);
VALUE(ringfx_resolution, RINGFX_RESOLUTION_HALF, 2);
VALUE(ringfx_strand_type, RINGFX_STRAND_BEAM, 3);
VALUE(ringfx_strand_type, RINGFX_STRAND_BLADE, 4);
VALUE(ringfx_front, RINGFX_FRONT_NEAREST, 0);
VALUE(ringfx_front, RINGFX_FRONT_OLDEST, 1);
VALUE(ringfx_front, RINGFX_FRONT_NEWEST, 2);
VALUE(ringfx_drive_target, RINGFX_DRIVE_RATE, 0);
VALUE(ringfx_drive_target, RINGFX_DRIVE_SIZE, 1);
VALUE(ringfx_drive_target, RINGFX_DRIVE_SPEED, 2);
VALUE(ringfx_drive_target, RINGFX_DRIVE_COLOR, 3);
VALUE(ringfx_drive_target, RINGFX_DRIVE_LIFETIME, 4);
VALUE(ringfx_property_type, RINGFX_PROPERTY_VEC2, 18);
VALUE(ringfx_property_type, RINGFX_PROPERTY_PALETTE, 19);
VALUE(ringfx_output, RINGFX_OUTPUT_COLOR, 0);
VALUE(ringfx_output, RINGFX_OUTPUT_DEPTH, 1);
VALUE(ringfx_output, RINGFX_OUTPUT_TRANSMITTANCE, 2);
VALUE(ringfx_output, RINGFX_OUTPUT_MOTION, 3);

void (*const use_context_set_log)(ringfx_context *, const ringfx_log *) = ringfx_context_set_log;
ringfx_result (*const use_world_reset)(ringfx_world *) = ringfx_world_reset;
ringfx_result (*const use_world_save_blocking)(ringfx_world *, void *, size_t,
                                               size_t *) = ringfx_world_save_blocking;
ringfx_result (*const use_world_restore)(ringfx_world *, const void *,
                                         size_t) = ringfx_world_restore;
ringfx_result (*const use_world_set_quality)(ringfx_world *, float) = ringfx_world_set_quality;
ringfx_result (*const use_mesh_refresh)(ringfx_world *, ringfx_mesh,
                                        const ringfx_mesh_vertices *) = ringfx_mesh_refresh;
bool (*const use_force_is_alive)(const ringfx_world *, ringfx_force) = ringfx_force_is_alive;
ringfx_result (*const use_effect_check)(const ringfx_effect_desc *,
                                        const ringfx_log *) = ringfx_effect_check;
float (*const use_curve_at)(const ringfx_curve *, bool, float) = ringfx_curve_at;
void (*const use_gradient_at)(const ringfx_gradient *, float, float *) = ringfx_gradient_at;
ringfx_result (*const use_effect_review)(const ringfx_effect_desc *,
                                         const ringfx_log *) = ringfx_effect_review;
const char *(*const use_effect_why_idle)(const ringfx_effect_desc *,
                                         const char *) = ringfx_effect_why_idle;
ringfx_result (*const use_document_open)(const ringfx_document_desc *,
                                         ringfx_document **) = ringfx_document_open;
ringfx_result (*const use_document_create)(const ringfx_document_desc *,
                                           ringfx_document **) = ringfx_document_create;
void (*const use_document_destroy)(ringfx_document *) = ringfx_document_destroy;
const char *(*const use_document_text)(const ringfx_document *) = ringfx_document_text;
const ringfx_effect_desc *(*const use_document_effect)(const ringfx_document *) =
    ringfx_document_effect;
ringfx_result (*const use_document_save)(const ringfx_document *,
                                         const char *) = ringfx_document_save;
ringfx_result (*const use_document_get)(const ringfx_document *, const char *,
                                        ringfx_value *) = ringfx_document_get;
ringfx_result (*const use_document_get_image)(const ringfx_document *, const char *,
                                              ringfx_texture_desc *) = ringfx_document_get_image;
ringfx_result (*const use_document_set)(ringfx_document *, const char *,
                                        const ringfx_value *) = ringfx_document_set;
ringfx_result (*const use_document_set_json)(ringfx_document *, const char *, const char *,
                                             size_t) = ringfx_document_set_json;
ringfx_result (*const use_document_reset)(ringfx_document *, const char *) = ringfx_document_reset;
ringfx_result (*const use_document_insert)(ringfx_document *, const char *, const char *,
                                           size_t) = ringfx_document_insert;
ringfx_result (*const use_document_move)(ringfx_document *, const char *,
                                         uint32_t) = ringfx_document_move;
ringfx_result (*const use_document_remove)(ringfx_document *,
                                           const char *) = ringfx_document_remove;
ringfx_result (*const use_document_set_text)(ringfx_document *, const char *,
                                             size_t) = ringfx_document_set_text;
ringfx_result (*const use_document_begin)(ringfx_document *) = ringfx_document_begin;
ringfx_result (*const use_document_commit)(ringfx_document *) = ringfx_document_commit;
ringfx_result (*const use_document_upload)(const ringfx_document *, ringfx_world *,
                                           const ringfx_resolver *,
                                           ringfx_effect *) = ringfx_document_upload;
ringfx_result (*const use_document_queue)(const ringfx_document *, ringfx_world *,
                                          const ringfx_resolver *,
                                          ringfx_effect *) = ringfx_document_queue;
ringfx_result (*const use_document_upload_over)(const ringfx_document *, ringfx_world *,
                                                const ringfx_resolver *,
                                                ringfx_effect) = ringfx_document_upload_over;
ringfx_result (*const use_emitter_set_position)(ringfx_world *, ringfx_emitter,
                                                const float *) = ringfx_emitter_set_position;
ringfx_result (*const use_emitter_set_rotation)(ringfx_world *, ringfx_emitter,
                                                const float *) = ringfx_emitter_set_rotation;
ringfx_result (*const use_emitter_set_scale)(ringfx_world *, ringfx_emitter,
                                             float) = ringfx_emitter_set_scale;
ringfx_result (*const use_emitter_set_end)(ringfx_world *, ringfx_emitter,
                                           const float *) = ringfx_emitter_set_end;
ringfx_result (*const use_emitter_set_mesh)(ringfx_world *, ringfx_emitter,
                                            ringfx_mesh) = ringfx_emitter_set_mesh;
ringfx_result (*const use_emitter_seek)(ringfx_world *, ringfx_emitter,
                                        float) = ringfx_emitter_seek;
ringfx_result (*const use_emitter_set_layer_stopped)(ringfx_world *, ringfx_emitter, uint32_t,
                                                     bool) = ringfx_emitter_set_layer_stopped;
ringfx_result (*const use_emitter_set_layer_muted)(ringfx_world *, ringfx_emitter, uint32_t,
                                                   bool) = ringfx_emitter_set_layer_muted;
ringfx_result (*const use_emitter_set_opacity)(ringfx_world *, ringfx_emitter,
                                               float) = ringfx_emitter_set_opacity;
ringfx_result (*const use_emitter_set_parameter)(ringfx_world *, ringfx_emitter, const char *,
                                                 const float *) = ringfx_emitter_set_parameter;
ringfx_result (*const use_emitter_set_user)(ringfx_world *, ringfx_emitter,
                                            uint64_t) = ringfx_emitter_set_user;
ringfx_result (*const use_emitter_get_user)(const ringfx_world *, ringfx_emitter,
                                            uint64_t *) = ringfx_emitter_get_user;
bool (*const use_emitter_is_alive)(const ringfx_world *, ringfx_emitter) = ringfx_emitter_is_alive;
ringfx_result (*const use_world_read_overdraw_blocking)(
    ringfx_world *, const ringfx_view *, ringfx_effect, float *, uint32_t,
    uint32_t *) = ringfx_world_read_overdraw_blocking;
ringfx_result (*const use_world_gather_lights)(ringfx_world *, uint32_t, size_t,
                                               uint32_t) = ringfx_world_gather_lights;
ringfx_result (*const use_texture_queue)(ringfx_world *, const ringfx_texture_desc *,
                                         ringfx_texture *) = ringfx_texture_queue;
ringfx_result (*const use_effect_queue)(ringfx_world *, const ringfx_effect_desc *,
                                        ringfx_effect *) = ringfx_effect_queue;
ringfx_result (*const use_world_load_queued)(ringfx_world *, float,
                                             uint32_t *) = ringfx_world_load_queued;
ringfx_result (*const use_effect_get_status)(const ringfx_world *,
                                             ringfx_effect) = ringfx_effect_get_status;
ringfx_result (*const use_world_warm_up)(ringfx_world *,
                                         const ringfx_view *) = ringfx_world_warm_up;
ringfx_result (*const use_world_trim)(ringfx_world *) = ringfx_world_trim;
ringfx_result (*const use_stream_upload)(ringfx_stream *, const void *, size_t, uint64_t,
                                         ringfx_slice *) = ringfx_stream_upload;
uint32_t (*const use_stream_buffer)(const ringfx_stream *) = ringfx_stream_buffer;
ringfx_result (*const use_stream_submit_all)(ringfx_stream *) = ringfx_stream_submit_all;
ringfx_result (*const use_uniforms_flush)(ringfx_stream *, uint64_t) = ringfx_uniforms_flush;

int main(void) {
    return strcmp(ringfx_result_name(RINGFX_NOT_READY), "RINGFX_NOT_READY") != 0;
}
