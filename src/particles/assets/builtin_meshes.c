#include "particles/assets/resources.h"

enum {
    SPHERE_RINGS = 8,
    SPHERE_SECTORS = 12,
    CYLINDER_SECTORS = 32,
    RING_SECTORS = 48,
    RING_BANDS = 4, /* the two triangles of a wide trapezium would put a kink into an image */
    MOST_VERTICES = 6 * RING_BANDS * RING_SECTORS
};

typedef struct Builder {
    vec3 positions[MOST_VERTICES], normals[MOST_VERTICES];
    vec2 uvs[MOST_VERTICES];
    uint32_t count;
    bool smooth; /* it has normals */
} Builder;

/* Two triangles over a unit square. */
static const float QUAD[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};

static void add(Builder *builder, const float position[3], float u, float v) {
    copy3(position, builder->positions[builder->count]);
    glm_vec2_copy((vec2){u, v}, builder->uvs[builder->count++]);
}

static void add_smooth(Builder *builder, const float position[3], const float normal[3], float u,
                       float v) {
    builder->smooth = true;
    copy3(normal, builder->normals[builder->count]);
    add(builder, position, u, v);
}

static void build_cube(Builder *builder) {
    for (size_t face = 0; face < 6; face++) {
        const size_t axis = face / 2;
        const float side = face % 2 ? -1 : 1;
        for (size_t i = 0; i < COUNT_OF(QUAD); i++) {
            vec3 position;
            position[axis] = side / 2;
            position[(axis + 1) % 3] = (QUAD[i][0] - 0.5F) * side;
            position[(axis + 2) % 3] = QUAD[i][1] - 0.5F;
            add(builder, position, QUAD[i][0], QUAD[i][1]);
        }
    }
}

static void build_sphere(Builder *builder) {
    for (uint32_t ring = 0; ring < SPHERE_RINGS; ring++) {
        /* One triangle of a quad at a pole has no area. */
        const size_t first = ring == 0 ? 3 : 0;
        const size_t end = ring == SPHERE_RINGS - 1 ? 3 : 6;
        for (uint32_t sector = 0; sector < SPHERE_SECTORS; sector++)
            for (size_t i = first; i < end; i++) {
                const float u = ((float)sector + QUAD[i][0]) / SPHERE_SECTORS;
                const float v = ((float)ring + QUAD[i][1]) / SPHERE_RINGS;
                const float around = 2 * GLM_PIf * u;
                const float width = sinf(GLM_PIf * v) / 2;
                const vec3 position = {width * sinf(around), -cosf(GLM_PIf * v) / 2,
                                       width * cosf(around)};
                add_smooth(builder, position, position, u, v);
            }
    }
}

/* Two uneven pyramids on one triangle. */
static void build_shard(Builder *builder) {
    static const float waist[3][3] = {
        {0.02F, 0.05F, 0.2F}, {0.3F, -0.12F, -0.1F}, {-0.26F, -0.02F, -0.12F}};
    static const float top[3] = {0.06F, 0.5F, -0.03F};
    static const float bottom[3] = {-0.08F, -0.5F, 0.02F};
    for (size_t i = 0; i < 3; i++) {
        const float *next = waist[(i + 1) % 3];
        const float *corners[6] = {waist[i], next, top, next, waist[i], bottom};
        for (size_t k = 0; k < COUNT_OF(corners); k++)
            add(builder, corners[k], corners[k][0] + 0.5F, corners[k][1] + 0.5F);
    }
}

static void build_quad(Builder *builder) {
    for (size_t i = 0; i < COUNT_OF(QUAD); i++)
        add(builder, (vec3){QUAD[i][0] - 0.5F, QUAD[i][1] - 0.5F, 0}, QUAD[i][0], QUAD[i][1]);
}

/* U turns by the right hand about +Y from +X. At 1 it gives the very point that it gives at 0. */
static void place_around(float u, float radius, float height, float position[3]) {
    const float angle = u < 1 ? 2 * GLM_PIf * u : 0;
    copy3((vec3){radius * cosf(angle), height, -radius * sinf(angle)}, position);
}

static void build_cylinder(Builder *builder) {
    for (uint32_t sector = 0; sector < CYLINDER_SECTORS; sector++)
        for (size_t i = 0; i < COUNT_OF(QUAD); i++) {
            const float u = ((float)sector + QUAD[i][0]) / CYLINDER_SECTORS, v = QUAD[i][1];
            vec3 position;
            place_around(u, 0.5F, v - 0.5F, position);
            add_smooth(builder, position, (vec3){position[0], 0, position[2]}, u, v);
        }
}

/* U and V of the square change places, so that it faces up. */
static void build_ring(Builder *builder) {
    for (uint32_t band = 0; band < RING_BANDS; band++)
        for (uint32_t sector = 0; sector < RING_SECTORS; sector++)
            for (size_t i = 0; i < COUNT_OF(QUAD); i++) {
                const float u = ((float)sector + QUAD[i][1]) / RING_SECTORS;
                const float v = ((float)band + QUAD[i][0]) / RING_BANDS;
                vec3 position;
                place_around(u, (1 + v) / 4, 0, position);
                add(builder, position, u, v);
            }
}

static ringfx_result create(Resources *resources, ringfx_builtin_mesh builtin) {
    static void (*const builders[BUILTIN_MESHES])(Builder *) = {
        [RINGFX_MESH_CUBE] = build_cube,         [RINGFX_MESH_SPHERE] = build_sphere,
        [RINGFX_MESH_SHARD] = build_shard,       [RINGFX_MESH_QUAD] = build_quad,
        [RINGFX_MESH_CYLINDER] = build_cylinder, [RINGFX_MESH_RING] = build_ring};
    Builder builder = {0};
    builders[builtin](&builder);
    const ringfx_mesh_desc desc = {.positions = (const float *)builder.positions,
                                   .normals =
                                       builder.smooth ? (const float *)builder.normals : NULL,
                                   .uvs = (const float *)builder.uvs,
                                   .vertex_count = builder.count};
    TRY(ringfx_add_mesh(resources, &desc, &resources->builtins[builtin]));
    uint32_t row;
    TRY(ringfx_table_find(&resources->device->context->host, &resources->tables[RESOURCE_MESH],
                          resources->builtins[builtin].id, &row));
    resource_at(resources, RESOURCE_MESH, row)->mesh.builtin = true;
    return RINGFX_OK;
}

ringfx_result ringfx_add_builtin_mesh(Resources *resources, ringfx_builtin_mesh builtin,
                                      ringfx_mesh *mesh) {
    if ((uint32_t)builtin >= BUILTIN_MESHES)
        return FAIL(&resources->device->context->host, RINGFX_INVALID,
                    "%u is not a ringfx_builtin_mesh", (uint32_t)builtin);
    if (!resources->builtins[builtin].id)
        TRY(create(resources, builtin));
    *mesh = resources->builtins[builtin];
    return RINGFX_OK;
}
