/* Drawing. Update once, then draw any number of views. */
#ifndef RINGFX_VIEW_H
#define RINGFX_VIEW_H

#include <ringfx/effect.h>

RINGFX_BEGIN

#define RINGFX_MAX_POINT_LIGHTS 8
#define RINGFX_MAX_GATHERED_LIGHTS 64

/* Where a view draws. Unless enabled, ringfx asks GL about the bound draw framebuffer. */
typedef struct ringfx_target {
    bool enabled;
    uint32_t framebuffer;
    bool has_depth;
    bool multisampled;
    bool multisampled_depth_texture; /* the view's is a GL_TEXTURE_2D_MULTISAMPLE */
} ringfx_target;

/* Its light falls as (1 - distance / radius) squared. */
typedef struct ringfx_point_light {
    float position[3], radius;
    float color[3];
} ringfx_point_light;

/* For layers with `lit`. */
typedef struct ringfx_lighting {
    float ambient[3];
    float sun_direction[3]; /* the way that the light travels */
    float sun_color[3];
    const ringfx_point_light *point_lights;
    uint32_t point_light_count;
} ringfx_lighting;

/* exp(-density (distance - start)) of a particle's own colour is left. */
typedef struct ringfx_fog {
    float color[3];
    float density, start;
} ringfx_fog;

/* What a view writes. docs/drawing.md says how to use each. */
typedef enum ringfx_output {
    RINGFX_OUTPUT_COLOR = 0,
    RINGFX_OUTPUT_DEPTH,         /* of the solid particles, and no colour */
    RINGFX_OUTPUT_TRANSMITTANCE, /* multiplies the target by the light that smoke lets through */
    RINGFX_OUTPUT_MOTION         /* motion in red and green, and a reactive mask in blue */
} ringfx_output;

typedef struct ringfx_view {
    const float *view, *projection; /* perspective or orthographic */
    /* The scene's depth, pixel for pixel with the target. It may be the target's own attachment.
     * Soft particles need it, as do the fast paths and half resolution on a target with depth. */
    uint32_t depth_texture;
    int32_t viewport[4]; /* x, y, width, height; zero: GL's current one */
    ringfx_target target;
    uint32_t view_mask; /* draws layers whose view_mask shares a bit; 0: all bits */
    bool reversed_z;    /* nearer is greater */
    /* What the host gave glClipControl. Needed only with no_state_queries. */
    bool zero_to_one, upper_left;
    const ringfx_lighting *lighting; /* NULL: lit layers show their own colour */
    ringfx_fog fog;
    /* The most that blended particles may cover, in viewports, up to 10,000; 0: no limit. Past it,
     * the worse classes are shed first, and critical particles never. */
    float overdraw_budget;
    bool half_resolution; /* for the layers that leave their `resolution` to the view */
    bool show_overdraw;   /* in place of its colour, each particle adds 1 to its pixels' red */
    /* A copy of the scene's colour, which the distort blend needs: a GL_TEXTURE_2D, pixel for pixel
     * with the target, and not attached to it. */
    uint32_t color_texture;
    ringfx_output output;
    /* For RINGFX_OUTPUT_MOTION: the last frame's projection times its view, with this frame's
     * jitter. NULL: the camera stands still. */
    const float *previous_view_projection;
} ringfx_view;

/* Culls, sorts if anything needs it, and draws: solid particles, then blended ones from far to
 * near, as premultiplied colour. It allocates only for the fast paths: when a layer that can take
 * one is first drawn, and for a view that needs more than any before. */
RINGFX_API ringfx_result ringfx_world_draw(ringfx_world *world, const ringfx_view *view);

/* Culls and sorts a view for ringfx_world_draw_range. It holds until the world is next updated,
 * drawn or prepared, or the host tries to create or set an effect. */
RINGFX_API ringfx_result ringfx_world_prepare(ringfx_world *world, const ringfx_view *view);

/* Draws the prepared particles with near_depth <= depth < far_depth, where depth is the centre's
 * distance along the view's axis. Either may be infinite. Draw the far ranges first; the first
 * call also draws all solid particles. In a sorted view, a border is good to a millionth. */
RINGFX_API ringfx_result ringfx_world_draw_range(ringfx_world *world, float near_depth,
                                                 float far_depth);

/* Gives for each layer of an effect, up to `capacity` of them, how many viewports its particles
 * cover in this view before any are shed; count gets how many layers there are. It waits for the
 * GPU, and ends what was prepared. */
RINGFX_API ringfx_result ringfx_world_read_overdraw_blocking(ringfx_world *world,
                                                             const ringfx_view *view,
                                                             ringfx_effect effect, float *screens,
                                                             uint32_t capacity, uint32_t *count);

/* As ringfx_world_gather_lights writes it. The layout is the same under std140 and std430. */
typedef struct ringfx_gathered_light {
    float position[3], radius;
    float color[3], unused;
} ringfx_gathered_light;

/* Writes the brightest particles of the layers that have `light` into a GL buffer, on the GPU. From
 * `offset`, a multiple of 4, come a uint32_t that counts them, 12 bytes of zeros, and then
 * `capacity` lights: the brightest first, and zeros for the rest. Later GL commands need no
 * barrier. */
RINGFX_API ringfx_result ringfx_world_gather_lights(ringfx_world *world, uint32_t gl_buffer,
                                                    size_t offset, uint32_t capacity);

RINGFX_END

#endif
