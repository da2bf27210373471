/* What effects borrow from the host: textures, meshes and 3D fields.
 *
 * Releasing ends the id. The data stays for as long as an effect, collider or force uses it. One
 * mesh or field more than a world can hold is RINGFX_FULL. */
#ifndef RINGFX_RESOURCE_H
#define RINGFX_RESOURCE_H

#include <ringfx/world.h>

RINGFX_BEGIN

#define RINGFX_MAX_TEXTURE_SIZE 4096
#define RINGFX_MAX_FLIPBOOK_SIDE 64
#define RINGFX_MAX_MESHES 63
#define RINGFX_MAX_MESH_TRIANGLES 262144
#define RINGFX_MAX_VERTEX_COLOR 65504
#define RINGFX_MAX_FIELDS 4

typedef struct ringfx_texture {
    uint64_t id;
} ringfx_texture;

typedef struct ringfx_mesh {
    uint64_t id;
} ringfx_mesh;

typedef struct ringfx_field {
    uint64_t id;
} ringfx_field;

/* Give either pixels or gl_texture. Both are copied into the world's atlas, where a frame keeps
 * its own size up to 1,024 x 1,024, 2,048 x 512 or 4,096 x 256. The grid need not divide the image
 * evenly. Textures with the same pixels, grid and flags share one copy. */
typedef struct ringfx_texture_desc {
    const uint8_t *pixels;  /* RGBA8, sRGB, top row first, no padding */
    uint32_t width, height; /* of pixels */
    uint32_t gl_texture;    /* a GL_TEXTURE_2D of a non-integer format, bottom row first */
    uint32_t columns, rows; /* a flipbook's grid, read from the top left; 0: 1 */
    bool premultiplied;     /* the colour was multiplied by alpha while it was linear */
    bool normal_map;        /* directions, not colour: X right, Y up, no sRGB */
    /* The colour was multiplied by alpha after it was encoded as sRGB, as paint programs do it.
     * `premultiplied` is then not read. With either, a texel of alpha 0 adds its light. */
    bool premultiplied_in_srgb;
} ringfx_texture_desc;

RINGFX_API ringfx_result ringfx_texture_create(ringfx_world *world, const ringfx_texture_desc *desc,
                                               ringfx_texture *texture);

/* Copies gl_texture again. It must still exist, at the same size. */
RINGFX_API ringfx_result ringfx_texture_refresh(ringfx_world *world, ringfx_texture texture);

RINGFX_API ringfx_result ringfx_texture_release(ringfx_world *world, ringfx_texture texture);

/* Triangles, counter-clockwise from outside. */
typedef struct ringfx_mesh_desc {
    const float *positions; /* three a vertex */
    const float *normals;   /* three a vertex; NULL: flat faces */
    const float *uvs;       /* two a vertex, V up; may be NULL */
    uint32_t vertex_count;
    const uint32_t *indices; /* NULL: every three vertices are a triangle */
    uint32_t index_count;
    const float *colors; /* four a vertex, linear, with alpha from 0 to 1; NULL: white */
    /* Equal meshes that have this set get one id, and count once towards RINGFX_MAX_MESHES. Each
     * creation still needs its release. */
    bool shared;
    bool live; /* ringfx_mesh_refresh will move its vertices; it is emitted from, and not drawn */
} ringfx_mesh_desc;

/* Each is about one unit across. */
typedef enum ringfx_builtin_mesh {
    RINGFX_MESH_CUBE = 0,
    RINGFX_MESH_SPHERE,
    RINGFX_MESH_SHARD,
    RINGFX_MESH_QUAD,     /* in XY, facing +Z; U runs along X, and V along Y */
    RINGFX_MESH_CYLINDER, /* open, along Y; U runs once about +Y from +X, and V up */
    RINGFX_MESH_RING      /* in XZ, facing +Y, with a hole half as wide; U likewise, V outwards */
} ringfx_builtin_mesh;

RINGFX_API ringfx_result ringfx_mesh_create(ringfx_world *world, const ringfx_mesh_desc *desc,
                                            ringfx_mesh *mesh);

/* The world owns a built-in mesh: every call gives the same id, which is not to be released. */
RINGFX_API ringfx_result ringfx_mesh_get_builtin(ringfx_world *world, ringfx_builtin_mesh builtin,
                                                 ringfx_mesh *mesh);

/* Where a live mesh's vertices lie in a GL buffer. Sizes are in bytes, and multiples of 4. */
typedef struct ringfx_mesh_vertices {
    uint32_t gl_buffer;
    size_t position_offset; /* of the first vertex's three floats */
    size_t normal_offset;   /* likewise; read only with has_normals */
    uint32_t stride;        /* from one vertex to the next; 0: 12 */
    bool has_normals;       /* if not, its faces are flat */
    float seconds;          /* since the last refresh, for its velocity; 0: it stands still */
} ringfx_mesh_vertices;

/* Copies them on the GPU, after the commands issued so far. It neither waits nor reads back. */
RINGFX_API ringfx_result ringfx_mesh_refresh(ringfx_world *world, ringfx_mesh mesh,
                                             const ringfx_mesh_vertices *vertices);

RINGFX_API ringfx_result ringfx_mesh_release(ringfx_world *world, ringfx_mesh mesh);

/* Signed distances in red (world units), or vectors in red, green and blue. The texture is not
 * copied: it is read at each update, and must outlive its use. */
typedef struct ringfx_field_desc {
    uint32_t gl_texture; /* a GL_TEXTURE_3D of a non-integer format */
} ringfx_field_desc;

RINGFX_API ringfx_result ringfx_field_create(ringfx_world *world, const ringfx_field_desc *desc,
                                             ringfx_field *field);

RINGFX_API ringfx_result ringfx_field_release(ringfx_world *world, ringfx_field field);

RINGFX_END

#endif
