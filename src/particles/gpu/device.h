/* How one world uses the GPU: its tuning, its samplers, and the marks around its passes. */
#ifndef RINGFX_PARTICLES_GPU_DEVICE_H
#define RINGFX_PARTICLES_GPU_DEVICE_H

#include "gl/program.h"
#include "gl/timers.h"

#include <ringfx/world.h>

typedef enum TimedPass {
    PASS_STEER,
    PASS_SIMULATE,
    PASS_SPAWN,
    PASS_STRANDS,
    PASS_CULL,
    PASS_SORT,
    PASS_DRAW
} TimedPass;

#define SHADING_HOOKS                                                                              \
    "vec3 ringfx_light(vec3 position, vec3 normal, bool scatters) or vec4 ringfx_fog(vec3 "        \
    "position)"

/* The host's GLSL, which ends every program that lights or fogs. */
typedef struct Shading {
    char *source, *file; /* NULL without one */
    bool lights, fogs;
    float max_brightness;
    ProgramSet *programs; /* holds them for the world, whose passes keep pointers to them */
} Shading;

typedef struct Device {
    ringfx_context *context;
    const GladGLContext *gl;
    ringfx_tuning tuning;              /* with no zero left in it */
    GLuint nearest, linear, mipmapped; /* samplers */
    Timers timers;
    uint64_t frame;
    uint32_t most_texels; /* of a buffer texture */
    bool shows_motion;    /* draws use the true motion of every particle */
    bool motion_vectors;
    uint32_t lacking; /* the bits of Memory that this capacity leaves no room for */
    Shading shading;
} Device;

/* The descriptor's tuning, with the driver's choice in place of each zero. */
ringfx_tuning ringfx_choose_tuning(const ringfx_context *context, const ringfx_world_desc *desc);

void ringfx_device_create(ringfx_context *context, const ringfx_world_desc *desc, Device *device);
ringfx_result ringfx_device_set_shading(Device *device, const ringfx_shading *given);
void ringfx_device_destroy(Device *device);

void ringfx_device_begin_pass(Device *device, TimedPass pass);
void ringfx_device_end_pass(Device *device);

#endif
