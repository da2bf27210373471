/* What a scene's host owns: GL objects, a camera, and the descriptions of its effects. */
#ifndef RINGFX_TESTS_GUEST_PROPS_H
#define RINGFX_TESTS_GUEST_PROPS_H

#include "support/stage.h"

enum {
    CANVAS_SIZE = 48,
    LIGHTS_OFFSET = 256,
    LIGHTS = 4,
    PLAIN_LAYERS = 1,
    RICH_LAYERS = 10
};

typedef struct Props {
    Canvas canvas;
    GLuint image, field, depth; /* textures */
    GLuint buffer;              /* a triangle's corners, and at LIGHTS_OFFSET room for lights */
    float view[16], projection[16];
} Props;

/* Each object is labelled "host". The canvas is left bound. */
void props_create(Props *props);
void props_destroy(Props *props);

/* Lit and foggy, with the depth texture, and complete enough for no_state_queries. */
ringfx_view props_view(const Props *props);
ringfx_collider_desc depth_collider(const Props *props);

extern const ringfx_texture_desc flipbook_pixels;
extern const ringfx_mesh_desc triangle;

typedef struct Resources {
    ringfx_texture flipbook, image;
    ringfx_mesh triangle, cube;
    ringfx_field field;
} Resources;

/* Small additive sparks. */
extern const ringfx_layer_desc plain_layers[PLAIN_LAYERS];

/* Between them they use every feature. The first two are parent and child, and the rest stand
 * alone. They point into the struct. */
typedef struct RichLayers {
    ringfx_layer_desc at[RICH_LAYERS];
    ringfx_force_desc forces[2];
} RichLayers;

void describe_rich_layers(const Resources *resources, RichLayers *rich);

#endif
