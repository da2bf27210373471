/* An emitter plays an effect at a place. Calls take effect at the next update, in the order in
 * which they were made. */
#ifndef RINGFX_EMITTER_H
#define RINGFX_EMITTER_H

#include <ringfx/effect.h>

RINGFX_BEGIN

#define RINGFX_MAX_EMITTERS 131072

typedef struct ringfx_emitter {
    uint64_t id;
} ringfx_emitter;

typedef struct ringfx_transform {
    float position[3];
    float rotation[4]; /* quaternion x, y, z, w; zero: none */
    float scale;       /* of shapes, speeds and sizes; 0: 1 */
} ringfx_transform;

typedef struct ringfx_emitter_desc {
    ringfx_effect effect;
    float position[3];
    float rotation[4]; /* as in ringfx_transform */
    float scale;
    uint32_t seed; /* 0: from the world's seed and the order of creation */
    bool one_shot; /* releases itself once finished */
    uint64_t user; /* comes back in its events */
} ringfx_emitter_desc;

typedef enum ringfx_emitter_state {
    RINGFX_EMITTER_PLAYING = 0, /* it may still emit */
    RINGFX_EMITTER_ENDING,      /* it emits no more, but particles may live */
    RINGFX_EMITTER_FINISHED     /* no particle, child or trail can be left */
} ringfx_emitter_state;

/* In world space. The layer gives everything else. */
typedef struct ringfx_explicit_particle {
    float position[3], velocity[3];
} ringfx_explicit_particle;

/* It starts playing at once. emitter may be NULL for a one-shot of an effect that ends.
 * RINGFX_FULL past RINGFX_MAX_EMITTERS, unless worse classes have filled the world. */
RINGFX_API ringfx_result ringfx_emitter_create(ringfx_world *world, const ringfx_emitter_desc *desc,
                                               ringfx_emitter *emitter);

/* Ends the id and the emission. The living finish, even if it was paused. */
RINGFX_API ringfx_result ringfx_emitter_release(ringfx_world *world, ringfx_emitter emitter);

/* It travels there during the next update, and emits along the way. The whole transform is set, so
 * a rotation or a scale that is left zero goes back to none. */
RINGFX_API ringfx_result ringfx_emitter_move(ringfx_world *world, ringfx_emitter emitter,
                                             const ringfx_transform *transform);

/* It jumps there: no streak, no inherited velocity, and a break in its ribbons. */
RINGFX_API ringfx_result ringfx_emitter_teleport(ringfx_world *world, ringfx_emitter emitter,
                                                 const ringfx_transform *transform);

/* As a move that changes one part and keeps the others. A scale of 0 is taken literally, and a
 * rotation of all zeros is refused. */
RINGFX_API ringfx_result ringfx_emitter_set_position(ringfx_world *world, ringfx_emitter emitter,
                                                     const float position[3]);
RINGFX_API ringfx_result ringfx_emitter_set_rotation(ringfx_world *world, ringfx_emitter emitter,
                                                     const float rotation[4]);
RINGFX_API ringfx_result ringfx_emitter_set_scale(ringfx_world *world, ringfx_emitter emitter,
                                                  float scale);

/* Where its beams and blades end, in world space. The end travels there during the next update, or
 * jumps if the emitter does. NULL: each layer's strand.end again. */
RINGFX_API ringfx_result ringfx_emitter_set_end(ringfx_world *world, ringfx_emitter emitter,
                                                const float position[3]);

/* Its layers with a mesh shape emit from this mesh. An id of zero: from their own again. */
RINGFX_API ringfx_result ringfx_emitter_set_mesh(ringfx_world *world, ringfx_emitter emitter,
                                                 ringfx_mesh mesh);

/* Asks for count particles of a layer (by index), born at the end of the next step. It works on a
 * stopped or paused emitter too, and may allocate. */
RINGFX_API ringfx_result ringfx_emitter_burst(ringfx_world *world, ringfx_emitter emitter,
                                              uint32_t layer, uint32_t count);

/* The same for particles that the host places. Those past the world's explicit_capacity count as
 * dropped_stream, and none is deferred. A world's first call allocates that queue. */
RINGFX_API ringfx_result ringfx_emitter_spawn(ringfx_world *world, ringfx_emitter emitter,
                                              uint32_t layer,
                                              const ringfx_explicit_particle *particles,
                                              uint32_t count);

/* Emission ends; the living finish. */
RINGFX_API ringfx_result ringfx_emitter_stop(ringfx_world *world, ringfx_emitter emitter);

/* The living vanish, with no children or events, and so do those asked for so far. Emission goes
 * on. */
RINGFX_API ringfx_result ringfx_emitter_clear(ringfx_world *world, ringfx_emitter emitter);

/* Plays from the start, with the same seed; the living are untouched. */
RINGFX_API ringfx_result ringfx_emitter_restart(ringfx_world *world, ringfx_emitter emitter);

/* Its particles become those that it would have after playing for this long, from 0 to 10^6
 * seconds, where it now stands. It plays on from there, even if it was stopped. */
RINGFX_API ringfx_result ringfx_emitter_seek(ringfx_world *world, ringfx_emitter emitter,
                                             float seconds);

/* A stopped layer (by index) has no births but those that the host asks for. A muted one plays on,
 * and is not drawn. */
RINGFX_API ringfx_result ringfx_emitter_set_layer_stopped(ringfx_world *world,
                                                          ringfx_emitter emitter, uint32_t layer,
                                                          bool stopped);
RINGFX_API ringfx_result ringfx_emitter_set_layer_muted(ringfx_world *world, ringfx_emitter emitter,
                                                        uint32_t layer, bool muted);

/* Both act on the emission and on the living. */
RINGFX_API ringfx_result ringfx_emitter_set_paused(ringfx_world *world, ringfx_emitter emitter,
                                                   bool paused);
RINGFX_API ringfx_result ringfx_emitter_set_time_scale(ringfx_world *world, ringfx_emitter emitter,
                                                       float time_scale);

/* Multiplies rate and per_distance from now on. */
RINGFX_API ringfx_result ringfx_emitter_set_rate(ringfx_world *world, ringfx_emitter emitter,
                                                 float multiplier);

/* These multiply the size and colour of the living too. */
RINGFX_API ringfx_result ringfx_emitter_set_size(ringfx_world *world, ringfx_emitter emitter,
                                                 float multiplier);
RINGFX_API ringfx_result ringfx_emitter_set_tint(ringfx_world *world, ringfx_emitter emitter,
                                                 const float tint[4]);

/* Fades all that it draws, whatever the blends, from 1 to 0. */
RINGFX_API ringfx_result ringfx_emitter_set_opacity(ringfx_world *world, ringfx_emitter emitter,
                                                    float opacity);

/* As ringfx_effect_set_parameter, for this emitter alone. NULL: the effect's value again. */
RINGFX_API ringfx_result ringfx_emitter_set_parameter(ringfx_world *world, ringfx_emitter emitter,
                                                      const char *name, const float value[4]);

RINGFX_API ringfx_result ringfx_emitter_set_user(ringfx_world *world, ringfx_emitter emitter,
                                                 uint64_t user);
RINGFX_API ringfx_result ringfx_emitter_get_user(const ringfx_world *world, ringfx_emitter emitter,
                                                 uint64_t *user);

/* Whether the id still works. Any id may be asked about, and nothing is logged. Whether it still
 * plays is another question, for ringfx_emitter_get_state. */
RINGFX_API bool ringfx_emitter_is_alive(const ringfx_world *world, ringfx_emitter emitter);

/* Known on the CPU from the layers' longest lifetimes, with no readback. */
RINGFX_API ringfx_result ringfx_emitter_get_state(const ringfx_world *world, ringfx_emitter emitter,
                                                  ringfx_emitter_state *state);

RINGFX_END

#endif
