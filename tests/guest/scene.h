/* A short game that uses every feature, with each call made through the observer. */
#ifndef RINGFX_TESTS_GUEST_SCENE_H
#define RINGFX_TESTS_GUEST_SCENE_H

#include "observer.h"
#include "props.h"

enum {
    SCENE_CAPACITY = 700
};

#define SCENE_STEP 0.05F

typedef struct Scene {
    Props props;
    ringfx_stream_desc stream_desc; /* with no capacity, the world makes its own stream */
    ringfx_world_desc world_desc;
    ringfx_stream *stream;
    ringfx_world *world;
    Resources resources;
    ringfx_effect plain, rich;
    ringfx_emitter fountain, rocket; /* of the plain effect, and of the rich one */
    ringfx_collider wall, ball, floor;
    ringfx_force vortex;
    ringfx_mesh figure; /* a live one, which the rocket emits from */
    uint32_t frame;
    bool full_resolution; /* else the ranges are drawn at half */

    /* What the polls have brought. */
    uint32_t events, debug_values;
    ringfx_world_stats stats;
    ringfx_timings timings;
} Scene;

/* Makes the host's props and fills in the descriptors, which a test may then change. */
void scene_begin(Scene *scene);

/* A world with the plain effect. */
void scene_load_plain(Scene *scene);

/* Adds the rich effect, colliders and a force, while the plain one plays. */
void scene_load_rich(Scene *scene);

/* Moves things, updates, draws whole and in ranges, and polls. The canvas is never cleared. */
void scene_frames(Scene *scene, uint32_t count);

/* Changes all that can be changed in a rich scene. */
void scene_edit(Scene *scene);

/* Controls single layers and emitters of a rich scene, and draws its shadows. */
void scene_direct(Scene *scene);

/* Saves it, and restores that at once or after a reset. */
void scene_save_and_restore(const Scene *scene, bool resets);

/* All of those, with frames between them. */
void scene_play(Scene *scene);

/* Ends the ids that scene_load_rich made. */
void scene_release_rich(const Scene *scene);

/* Ends those, lets their particles die, and destroys the world and the stream. */
void scene_unload(Scene *scene);

/* Destroys what is left. */
void scene_end(Scene *scene);

#endif
