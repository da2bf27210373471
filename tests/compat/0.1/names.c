/* Every public header, macro, enum value and function of 0.1. The fields are in fields.c. */
#include <ringfx/base.h>
#include <ringfx/collider.h>
#include <ringfx/context.h>
#include <ringfx/effect.h>
#include <ringfx/emitter.h>
#include <ringfx/feedback.h>
#include <ringfx/fifo.h>
#include <ringfx/file.h>
#include <ringfx/force.h>
#include <ringfx/property.h>
#include <ringfx/resource.h>
#include <ringfx/ring.h>
#include <ringfx/ringfx.h>
#include <ringfx/stream.h>
#include <ringfx/uniforms.h>
#include <ringfx/view.h>
#include <ringfx/world.h>

#include <string.h>

#define AT_LEAST(macro, number) _Static_assert((macro) >= (number), #macro " has fallen")
#define VALUE(type, name, number) _Static_assert((type)(name) == (number), #name " has moved")

RINGFX_BEGIN
RINGFX_API int declared_as_the_library_does(void);
RINGFX_END

_Static_assert(RINGFX_UNLIMITED == 4294967295U, "RINGFX_UNLIMITED has changed");
AT_LEAST(RINGFX_VERSION_MAJOR * 1000000 + RINGFX_VERSION_MINOR * 1000 + RINGFX_VERSION_PATCH, 1000);
AT_LEAST(RINGFX_FILE_VERSION, 1);
AT_LEAST(RINGFX_MAX_BURSTS, 16);
AT_LEAST(RINGFX_MAX_CHILDREN, 4);
AT_LEAST(RINGFX_MAX_COLLIDERS, 64);
AT_LEAST(RINGFX_MAX_CURVE_KEYS, 64);
AT_LEAST(RINGFX_MAX_EFFECT_LAYERS, 64);
AT_LEAST(RINGFX_MAX_EMITTERS, 131072);
AT_LEAST(RINGFX_MAX_FIELDS, 4);
AT_LEAST(RINGFX_MAX_FILE_DEPTH, 16);
AT_LEAST(RINGFX_MAX_FILE_SIZE, 4194304);
AT_LEAST(RINGFX_MAX_FLIPBOOK_SIDE, 64);
AT_LEAST(RINGFX_MAX_FORCES, 32);
AT_LEAST(RINGFX_MAX_GENERATIONS, 4);
AT_LEAST(RINGFX_MAX_GLSL_SIZE, 65536);
AT_LEAST(RINGFX_MAX_IMAGE_FILE_SIZE, 134217728);
AT_LEAST(RINGFX_MAX_LAYERS, 4096);
AT_LEAST(RINGFX_MAX_LAYER_FORCES, 4);
AT_LEAST(RINGFX_MAX_MESHES, 63);
AT_LEAST(RINGFX_MAX_MESH_TRIANGLES, 262144);
AT_LEAST(RINGFX_MAX_NAME, 63);
AT_LEAST(RINGFX_MAX_PARAMETERS, 8);
AT_LEAST(RINGFX_MAX_POINT_LIGHTS, 8);
AT_LEAST(RINGFX_MAX_QUEUES, 8);
AT_LEAST(RINGFX_MAX_TEXTURE_SIZE, 4096);
AT_LEAST(RINGFX_PRIORITY_COUNT, 4);

VALUE(ringfx_result, RINGFX_OK, 0);
VALUE(ringfx_result, RINGFX_FULL, 1);
VALUE(ringfx_result, RINGFX_TOO_LARGE, 2);
VALUE(ringfx_result, RINGFX_TIMEOUT, 3);
VALUE(ringfx_result, RINGFX_IN_FLIGHT, 4);
VALUE(ringfx_result, RINGFX_INVALID, 5);
VALUE(ringfx_result, RINGFX_DEVICE_LOST, 6);
VALUE(ringfx_result, RINGFX_UNSUBMITTED, 7);
VALUE(ringfx_result, RINGFX_OUT_OF_MEMORY, 8);
VALUE(ringfx_result, RINGFX_UNSUPPORTED, 9);
VALUE(ringfx_result, RINGFX_SHADER_ERROR, 10);
VALUE(ringfx_result, RINGFX_IO_ERROR, 11);

VALUE(ringfx_priority, RINGFX_PRIORITY_NORMAL, 0);
VALUE(ringfx_priority, RINGFX_PRIORITY_LOW, 1);
VALUE(ringfx_priority, RINGFX_PRIORITY_HIGH, 2);
VALUE(ringfx_priority, RINGFX_PRIORITY_CRITICAL, 3);

VALUE(ringfx_quad_method, RINGFX_QUADS_AUTO, 0);
VALUE(ringfx_quad_method, RINGFX_QUADS_INSTANCED, 1);
VALUE(ringfx_quad_method, RINGFX_QUADS_TRIANGLES, 2);

VALUE(ringfx_read_method, RINGFX_READS_AUTO, 0);
VALUE(ringfx_read_method, RINGFX_READS_STORAGE, 1);
VALUE(ringfx_read_method, RINGFX_READS_TEXELS, 2);

VALUE(ringfx_builtin_mesh, RINGFX_MESH_CUBE, 0);
VALUE(ringfx_builtin_mesh, RINGFX_MESH_SPHERE, 1);
VALUE(ringfx_builtin_mesh, RINGFX_MESH_SHARD, 2);

VALUE(ringfx_collider_type, RINGFX_COLLIDER_PLANE, 0);
VALUE(ringfx_collider_type, RINGFX_COLLIDER_SPHERE, 1);
VALUE(ringfx_collider_type, RINGFX_COLLIDER_CAPSULE, 2);
VALUE(ringfx_collider_type, RINGFX_COLLIDER_BOX, 3);
VALUE(ringfx_collider_type, RINGFX_COLLIDER_FIELD, 4);
VALUE(ringfx_collider_type, RINGFX_COLLIDER_DEPTH, 5);

VALUE(ringfx_force_type, RINGFX_FORCE_ATTRACTOR, 0);
VALUE(ringfx_force_type, RINGFX_FORCE_VORTEX, 1);
VALUE(ringfx_force_type, RINGFX_FORCE_BLAST, 2);
VALUE(ringfx_force_type, RINGFX_FORCE_WIND, 3);
VALUE(ringfx_force_type, RINGFX_FORCE_FIELD, 4);

VALUE(ringfx_shape_type, RINGFX_SHAPE_POINT, 0);
VALUE(ringfx_shape_type, RINGFX_SHAPE_LINE, 1);
VALUE(ringfx_shape_type, RINGFX_SHAPE_SPHERE, 2);
VALUE(ringfx_shape_type, RINGFX_SHAPE_HEMISPHERE, 3);
VALUE(ringfx_shape_type, RINGFX_SHAPE_BOX, 4);
VALUE(ringfx_shape_type, RINGFX_SHAPE_DISC, 5);
VALUE(ringfx_shape_type, RINGFX_SHAPE_RING, 6);
VALUE(ringfx_shape_type, RINGFX_SHAPE_CONE, 7);
VALUE(ringfx_shape_type, RINGFX_SHAPE_MESH, 8);

VALUE(ringfx_space, RINGFX_SPACE_WORLD, 0);
VALUE(ringfx_space, RINGFX_SPACE_EMITTER, 1);

VALUE(ringfx_blend, RINGFX_BLEND_ADDITIVE, 0);
VALUE(ringfx_blend, RINGFX_BLEND_ALPHA, 1);
VALUE(ringfx_blend, RINGFX_BLEND_PREMULTIPLIED, 2);
VALUE(ringfx_blend, RINGFX_BLEND_OPAQUE, 3);
VALUE(ringfx_blend, RINGFX_BLEND_CUTOUT, 4);

VALUE(ringfx_sprite, RINGFX_SPRITE_DISC, 0);
VALUE(ringfx_sprite, RINGFX_SPRITE_SQUARE, 1);
VALUE(ringfx_sprite, RINGFX_SPRITE_SPARK, 2);
VALUE(ringfx_sprite, RINGFX_SPRITE_RING, 3);
VALUE(ringfx_sprite, RINGFX_SPRITE_SMOKE, 4);
VALUE(ringfx_sprite, RINGFX_SPRITE_NONE, 5);

VALUE(ringfx_facing, RINGFX_FACING_CAMERA, 0);
VALUE(ringfx_facing, RINGFX_FACING_VELOCITY, 1);
VALUE(ringfx_facing, RINGFX_FACING_AXIS, 2);
VALUE(ringfx_facing, RINGFX_FACING_PLANE, 3);

VALUE(ringfx_strand_type, RINGFX_STRAND_NONE, 0);
VALUE(ringfx_strand_type, RINGFX_STRAND_TRAIL, 1);
VALUE(ringfx_strand_type, RINGFX_STRAND_RIBBON, 2);

VALUE(ringfx_trigger, RINGFX_ON_DEATH, 0);
VALUE(ringfx_trigger, RINGFX_ON_COLLISION, 1);
VALUE(ringfx_trigger, RINGFX_ON_INTERVAL, 2);

VALUE(ringfx_emitter_state, RINGFX_EMITTER_PLAYING, 0);
VALUE(ringfx_emitter_state, RINGFX_EMITTER_ENDING, 1);
VALUE(ringfx_emitter_state, RINGFX_EMITTER_FINISHED, 2);

VALUE(ringfx_property_type, RINGFX_PROPERTY_BOOL, 0);
VALUE(ringfx_property_type, RINGFX_PROPERTY_FLOAT, 1);
VALUE(ringfx_property_type, RINGFX_PROPERTY_UINT, 2);
VALUE(ringfx_property_type, RINGFX_PROPERTY_ENUM, 3);
VALUE(ringfx_property_type, RINGFX_PROPERTY_VEC3, 4);
VALUE(ringfx_property_type, RINGFX_PROPERTY_VEC4, 5);
VALUE(ringfx_property_type, RINGFX_PROPERTY_RANGE, 6);
VALUE(ringfx_property_type, RINGFX_PROPERTY_COLOR, 7);
VALUE(ringfx_property_type, RINGFX_PROPERTY_CURVE, 8);
VALUE(ringfx_property_type, RINGFX_PROPERTY_GRADIENT, 9);
VALUE(ringfx_property_type, RINGFX_PROPERTY_NAME, 10);
VALUE(ringfx_property_type, RINGFX_PROPERTY_SOURCE, 11);
VALUE(ringfx_property_type, RINGFX_PROPERTY_PATH, 12);
VALUE(ringfx_property_type, RINGFX_PROPERTY_TEXTURE, 13);
VALUE(ringfx_property_type, RINGFX_PROPERTY_MESH, 14);
VALUE(ringfx_property_type, RINGFX_PROPERTY_FIELD, 15);
VALUE(ringfx_property_type, RINGFX_PROPERTY_GROUP, 16);
VALUE(ringfx_property_type, RINGFX_PROPERTY_LIST, 17);

/* Not static, so that the linker has to find each function. */
const char *(*const use_result_name)(ringfx_result) = ringfx_result_name;
const char *(*const use_version)(void) = ringfx_version;
ringfx_result (*const use_context_create)(const ringfx_context_desc *,
                                          ringfx_context **) = ringfx_context_create;
void (*const use_context_destroy)(ringfx_context *) = ringfx_context_destroy;
ringfx_result (*const use_context_get_info)(const ringfx_context *,
                                            ringfx_context_info *) = ringfx_context_get_info;
ringfx_result (*const use_context_get_memory)(const ringfx_context *,
                                              ringfx_memory *) = ringfx_context_get_memory;
const char *(*const use_context_last_error)(const ringfx_context *) = ringfx_context_last_error;
void (*const use_context_report)(ringfx_context *, const char *) = ringfx_context_report;
ringfx_result (*const use_world_create)(ringfx_context *, const ringfx_world_desc *,
                                        ringfx_world **) = ringfx_world_create;
void (*const use_world_destroy)(ringfx_world *) = ringfx_world_destroy;
ringfx_context *(*const use_world_context)(const ringfx_world *) = ringfx_world_context;
ringfx_result (*const use_world_update)(ringfx_world *, float) = ringfx_world_update;
ringfx_result (*const use_world_set_spawn_budget)(ringfx_world *,
                                                  uint32_t) = ringfx_world_set_spawn_budget;
ringfx_result (*const use_world_set_child_budget)(ringfx_world *,
                                                  uint32_t) = ringfx_world_set_child_budget;
ringfx_result (*const use_world_set_guarantee)(
    ringfx_world *, ringfx_priority, const ringfx_guarantee *) = ringfx_world_set_guarantee;
ringfx_result (*const use_world_set_wind)(ringfx_world *, const float *) = ringfx_world_set_wind;
ringfx_result (*const use_world_set_viewer)(ringfx_world *,
                                            const float *) = ringfx_world_set_viewer;
ringfx_result (*const use_world_shift_origin)(ringfx_world *,
                                              const float *) = ringfx_world_shift_origin;
ringfx_result (*const use_texture_create)(ringfx_world *, const ringfx_texture_desc *,
                                          ringfx_texture *) = ringfx_texture_create;
ringfx_result (*const use_texture_refresh)(ringfx_world *, ringfx_texture) = ringfx_texture_refresh;
ringfx_result (*const use_texture_release)(ringfx_world *, ringfx_texture) = ringfx_texture_release;
ringfx_result (*const use_mesh_create)(ringfx_world *, const ringfx_mesh_desc *,
                                       ringfx_mesh *) = ringfx_mesh_create;
ringfx_result (*const use_mesh_get_builtin)(ringfx_world *, ringfx_builtin_mesh,
                                            ringfx_mesh *) = ringfx_mesh_get_builtin;
ringfx_result (*const use_mesh_release)(ringfx_world *, ringfx_mesh) = ringfx_mesh_release;
ringfx_result (*const use_field_create)(ringfx_world *, const ringfx_field_desc *,
                                        ringfx_field *) = ringfx_field_create;
ringfx_result (*const use_field_release)(ringfx_world *, ringfx_field) = ringfx_field_release;
ringfx_result (*const use_collider_create)(ringfx_world *, const ringfx_collider_desc *,
                                           ringfx_collider *) = ringfx_collider_create;
ringfx_result (*const use_collider_set)(ringfx_world *, ringfx_collider,
                                        const ringfx_collider_desc *) = ringfx_collider_set;
ringfx_result (*const use_collider_release)(ringfx_world *,
                                            ringfx_collider) = ringfx_collider_release;
ringfx_result (*const use_force_create)(ringfx_world *, const ringfx_force_desc *,
                                        ringfx_force *) = ringfx_force_create;
ringfx_result (*const use_force_set)(ringfx_world *, ringfx_force,
                                     const ringfx_force_desc *) = ringfx_force_set;
ringfx_result (*const use_force_release)(ringfx_world *, ringfx_force) = ringfx_force_release;
ringfx_result (*const use_effect_create)(ringfx_world *, const ringfx_effect_desc *,
                                         ringfx_effect *) = ringfx_effect_create;
ringfx_result (*const use_effect_set)(ringfx_world *, ringfx_effect,
                                      const ringfx_effect_desc *) = ringfx_effect_set;
ringfx_result (*const use_effect_release)(ringfx_world *, ringfx_effect) = ringfx_effect_release;
ringfx_result (*const use_effect_get_info)(const ringfx_world *, ringfx_effect,
                                           ringfx_effect_info *) = ringfx_effect_get_info;
ringfx_result (*const use_effect_get_layer_name)(const ringfx_world *, ringfx_effect, uint32_t,
                                                 const char **) = ringfx_effect_get_layer_name;
ringfx_result (*const use_effect_set_parameter)(ringfx_world *, ringfx_effect, const char *,
                                                const float *) = ringfx_effect_set_parameter;
ringfx_result (*const use_emitter_create)(ringfx_world *, const ringfx_emitter_desc *,
                                          ringfx_emitter *) = ringfx_emitter_create;
ringfx_result (*const use_emitter_release)(ringfx_world *, ringfx_emitter) = ringfx_emitter_release;
ringfx_result (*const use_emitter_move)(ringfx_world *, ringfx_emitter,
                                        const ringfx_transform *) = ringfx_emitter_move;
ringfx_result (*const use_emitter_teleport)(ringfx_world *, ringfx_emitter,
                                            const ringfx_transform *) = ringfx_emitter_teleport;
ringfx_result (*const use_emitter_burst)(ringfx_world *, ringfx_emitter, uint32_t,
                                         uint32_t) = ringfx_emitter_burst;
ringfx_result (*const use_emitter_spawn)(ringfx_world *, ringfx_emitter, uint32_t,
                                         const ringfx_explicit_particle *,
                                         uint32_t) = ringfx_emitter_spawn;
ringfx_result (*const use_emitter_stop)(ringfx_world *, ringfx_emitter) = ringfx_emitter_stop;
ringfx_result (*const use_emitter_clear)(ringfx_world *, ringfx_emitter) = ringfx_emitter_clear;
ringfx_result (*const use_emitter_restart)(ringfx_world *, ringfx_emitter) = ringfx_emitter_restart;
ringfx_result (*const use_emitter_set_paused)(ringfx_world *, ringfx_emitter,
                                              bool) = ringfx_emitter_set_paused;
ringfx_result (*const use_emitter_set_time_scale)(ringfx_world *, ringfx_emitter,
                                                  float) = ringfx_emitter_set_time_scale;
ringfx_result (*const use_emitter_set_rate)(ringfx_world *, ringfx_emitter,
                                            float) = ringfx_emitter_set_rate;
ringfx_result (*const use_emitter_set_size)(ringfx_world *, ringfx_emitter,
                                            float) = ringfx_emitter_set_size;
ringfx_result (*const use_emitter_set_tint)(ringfx_world *, ringfx_emitter,
                                            const float *) = ringfx_emitter_set_tint;
ringfx_result (*const use_emitter_get_state)(const ringfx_world *, ringfx_emitter,
                                             ringfx_emitter_state *) = ringfx_emitter_get_state;
ringfx_result (*const use_world_poll_stats)(ringfx_world *,
                                            ringfx_world_stats *) = ringfx_world_poll_stats;
ringfx_result (*const use_world_poll_events)(ringfx_world *, ringfx_event *, uint32_t,
                                             uint32_t *) = ringfx_world_poll_events;
ringfx_result (*const use_world_poll_debug)(ringfx_world *, ringfx_debug_value *, uint32_t,
                                            uint32_t *) = ringfx_world_poll_debug;
ringfx_result (*const use_world_poll_timings)(ringfx_world *,
                                              ringfx_timings *) = ringfx_world_poll_timings;
ringfx_result (*const use_world_read_stats_blocking)(ringfx_world *, ringfx_world_stats *) =
    ringfx_world_read_stats_blocking;
ringfx_result (*const use_world_read_particles_blocking)(
    ringfx_world *, ringfx_particle *, uint32_t, uint32_t *) = ringfx_world_read_particles_blocking;
ringfx_result (*const use_ring_create)(const ringfx_ring_desc *,
                                       ringfx_ring **) = ringfx_ring_create;
void (*const use_ring_destroy)(ringfx_ring *) = ringfx_ring_destroy;
ringfx_result (*const use_ring_reserve)(ringfx_ring *, const ringfx_ring_reserve_desc *,
                                        ringfx_spans *) = ringfx_ring_reserve;
ringfx_result (*const use_ring_complete)(ringfx_ring *, uint32_t, uint64_t,
                                         size_t *) = ringfx_ring_complete;
ringfx_result (*const use_ring_get_stats)(const ringfx_ring *,
                                          ringfx_ring_stats *) = ringfx_ring_get_stats;
ringfx_result (*const use_fifo_create)(const ringfx_fifo_desc *,
                                       ringfx_fifo **) = ringfx_fifo_create;
void (*const use_fifo_destroy)(ringfx_fifo *) = ringfx_fifo_destroy;
ringfx_result (*const use_fifo_write)(ringfx_fifo *, const void *, uint32_t, uint32_t,
                                      ringfx_fifo_outcome *) = ringfx_fifo_write;
ringfx_result (*const use_fifo_consume)(ringfx_fifo *, void *, uint32_t,
                                        uint32_t *) = ringfx_fifo_consume;
ringfx_result (*const use_fifo_get_stats)(const ringfx_fifo *,
                                          ringfx_fifo_stats *) = ringfx_fifo_get_stats;
ringfx_result (*const use_effect_load)(ringfx_world *, const char *,
                                       ringfx_effect *) = ringfx_effect_load;
ringfx_result (*const use_effect_load_with)(ringfx_world *, const ringfx_load_desc *,
                                            ringfx_effect *) = ringfx_effect_load_with;
ringfx_result (*const use_effect_reload)(ringfx_world *, ringfx_effect,
                                         const ringfx_load_desc *) = ringfx_effect_reload;
const ringfx_property_group *(*const use_effect_properties)(void) = ringfx_effect_properties;
const ringfx_property_group *(*const use_force_properties)(void) = ringfx_force_properties;
ringfx_phrase (*const use_property_allowed)(const ringfx_property *) = ringfx_property_allowed;
ringfx_result (*const use_stream_create)(ringfx_context *, const ringfx_stream_desc *,
                                         ringfx_stream **) = ringfx_stream_create;
void (*const use_stream_destroy)(ringfx_stream *) = ringfx_stream_destroy;
ringfx_result (*const use_stream_reserve)(ringfx_stream *, const ringfx_reserve_desc *,
                                          ringfx_slice *) = ringfx_stream_reserve;
ringfx_result (*const use_stream_shrink)(ringfx_stream *, ringfx_slice *,
                                         size_t) = ringfx_stream_shrink;
ringfx_result (*const use_stream_cancel)(ringfx_stream *,
                                         const ringfx_slice *) = ringfx_stream_cancel;
ringfx_result (*const use_stream_flush)(ringfx_stream *,
                                        const ringfx_slice *) = ringfx_stream_flush;
ringfx_result (*const use_stream_submit)(ringfx_stream *, const ringfx_slice *,
                                         size_t) = ringfx_stream_submit;
ringfx_result (*const use_stream_submit_shared)(ringfx_stream *, const ringfx_slice *, size_t,
                                                void *const *,
                                                size_t) = ringfx_stream_submit_shared;
ringfx_result (*const use_stream_end_frame)(ringfx_stream *) = ringfx_stream_end_frame;
ringfx_result (*const use_stream_get_stats)(const ringfx_stream *,
                                            ringfx_stream_stats *) = ringfx_stream_get_stats;
ringfx_result (*const use_uniforms_acquire)(ringfx_stream *, uint64_t, uint64_t,
                                            ringfx_uniform_slot *) = ringfx_uniforms_acquire;
ringfx_result (*const use_uniforms_write)(ringfx_stream *, uint64_t, const void *,
                                          size_t) = ringfx_uniforms_write;
ringfx_result (*const use_uniforms_submit)(ringfx_stream *, uint64_t) = ringfx_uniforms_submit;
ringfx_result (*const use_uniforms_retire)(ringfx_stream *, uint64_t,
                                           uint64_t) = ringfx_uniforms_retire;
ringfx_result (*const use_world_draw)(ringfx_world *, const ringfx_view *) = ringfx_world_draw;
ringfx_result (*const use_world_prepare)(ringfx_world *,
                                         const ringfx_view *) = ringfx_world_prepare;
ringfx_result (*const use_world_draw_range)(ringfx_world *, float, float) = ringfx_world_draw_range;

int main(void) {
    return strcmp(use_result_name(RINGFX_IO_ERROR), "RINGFX_IO_ERROR") != 0;
}
