/* A mesh lies in the arena without indices: three vertices a triangle, and then for each triangle
 * the share of the whole area that comes before it. If it has colours, two words for each vertex
 * follow. A live mesh has the index of each instead, and its velocity as halves in place of UVs. */
#include "core/check.h"
#include "particles/assets/resources.h"

typedef struct Vertex {
    vec3 position, normal;
    vec2 uv;
} Vertex;

_Static_assert(sizeof(Vertex) == VERTEX_WORDS * sizeof(uint32_t), "a vertex is as shaders read it");

static uint32_t corner_count(const ringfx_mesh_desc *desc) {
    return desc->indices ? desc->index_count : desc->vertex_count;
}

static ringfx_result check_mesh(Host *host, const ringfx_mesh_desc *desc) {
    const uint32_t corners = corner_count(desc);
    const char *counted = desc->indices ? "index_count" : "vertex_count";
    if (!desc->positions)
        return FAIL(host, RINGFX_INVALID, "a mesh needs positions");
    if (!desc->indices && desc->index_count)
        return FAIL(host, RINGFX_INVALID, "a mesh has an index_count of %u, but no indices",
                    desc->index_count);
    if (corners / 3 > RINGFX_MAX_MESH_TRIANGLES ||
        desc->vertex_count > 3 * RINGFX_MAX_MESH_TRIANGLES)
        return FAIL(host, RINGFX_TOO_LARGE,
                    "a mesh may have at most %d triangles and three times as many vertices",
                    RINGFX_MAX_MESH_TRIANGLES);
    if (corners == 0 || corners % 3)
        return FAIL(host, RINGFX_INVALID, "a mesh's %s must be a multiple of 3 above 0, not %u",
                    counted, corners);
    for (uint32_t i = 0; desc->indices && i < corners; i++)
        if (desc->indices[i] >= desc->vertex_count)
            return FAIL(host, RINGFX_INVALID, "a mesh's indices[%u] is %u, but it has %u vertices",
                        i, desc->indices[i], desc->vertex_count);
    const size_t vertices = desc->vertex_count;
    TRY(check_vector(host, "positions", desc->positions, 3 * vertices));
    if (desc->normals)
        TRY(check_vector(host, "normals", desc->normals, 3 * vertices));
    if (desc->uvs)
        TRY(check_vector(host, "uvs", desc->uvs, 2 * vertices));
    for (size_t i = 0; desc->colors && i < 4 * vertices; i++)
        if (!(desc->colors[i] >= 0 &&
              desc->colors[i] <= (i % 4 == 3 ? 1 : RINGFX_MAX_VERTEX_COLOR)))
            return FAIL(host, RINGFX_INVALID,
                        "a mesh's colors[%zu] is %g; allowed: 0 to %d, or for alpha 0 to 1", i,
                        (double)desc->colors[i], RINGFX_MAX_VERTEX_COLOR);
    return RINGFX_OK;
}

/* Of a value that a half can hold, and that is not negative. The mantissa's leading 1, and any
 * carry from rounding it, add to the exponent. */
static uint32_t to_half(float value) {
    enum {
        MANTISSA_BITS = 10,
        LEAST_EXPONENT = -14
    };
    const int exponent = value > 0 ? MAX(ilogbf(value), LEAST_EXPONENT) : LEAST_EXPONENT;
    return ((uint32_t)(exponent - LEAST_EXPONENT) << MANTISSA_BITS) +
           (uint32_t)lrintf(ldexpf(value, MANTISSA_BITS - exponent));
}

static void pack_colors(const ringfx_mesh_desc *desc, uint32_t *words) {
    for (size_t corner = 0; corner < corner_count(desc); corner++) {
        const float *color = desc->colors + 4 * (desc->indices ? desc->indices[corner] : corner);
        *words++ = to_half(color[0]) | to_half(color[1]) << 16;
        *words++ = to_half(color[2]) | to_half(color[3]) << 16;
    }
}

/* Gives the triangle's area. */
static double unpack_triangle(const ringfx_mesh_desc *desc, size_t triangle, Vertex corners[3]) {
    size_t indices[3];
    for (size_t i = 0; i < 3; i++) {
        indices[i] = desc->indices ? desc->indices[3 * triangle + i] : 3 * triangle + i;
        copy3(desc->positions + 3 * indices[i], corners[i].position);
        if (desc->uvs && !desc->live)
            memcpy(corners[i].uv, desc->uvs + 2 * indices[i], sizeof(vec2));
    }
    vec3 first, second, face;
    glm_vec3_sub(corners[1].position, corners[0].position, first);
    glm_vec3_sub(corners[2].position, corners[0].position, second);
    glm_vec3_cross(first, second, face);
    for (size_t i = 0; i < 3; i++)
        ringfx_direction_or_up(desc->normals ? desc->normals + 3 * indices[i] : face,
                               corners[i].normal);
    return hypot(hypot(face[0], face[1]), face[2]) / 2;
}

static void unpack(const ringfx_mesh_desc *desc, Vertex *vertices, float *shares, Mesh *mesh) {
    double area = 0;
    for (size_t triangle = 0; triangle < mesh->triangles; triangle++) {
        shares[triangle] = (float)area;
        area += unpack_triangle(desc, triangle, vertices + 3 * triangle);
    }
    mesh->has_area = area > 0;
    for (size_t triangle = 0; mesh->has_area && triangle < mesh->triangles; triangle++)
        shares[triangle] = (float)(shares[triangle] / area);
    for (size_t i = 0; i < 3 * (size_t)mesh->triangles; i++)
        mesh->radius = fmaxf(mesh->radius, glm_vec3_norm(vertices[i].position));
}

static uint32_t find_twin(const Resources *resources, const Mesh *mesh) {
    EACH_ROW (row, &resources->tables[RESOURCE_MESH]) {
        const Mesh *other = &resource_at(resources, RESOURCE_MESH, row)->mesh;
        if (mesh->shared && other->shared && other->triangles == mesh->triangles &&
            other->digest.low == mesh->digest.low && other->digest.high == mesh->digest.high)
            return row;
    }
    return NO_ROW;
}

static ringfx_result store(Resources *resources, Mesh made, const void *data, size_t words,
                           ringfx_mesh *mesh) {
    ringfx_context *context = resources->device->context;
    Table *table = &resources->tables[RESOURCE_MESH];
    if (made.shared)
        made.digest = ringfx_digest(data, words * sizeof(uint32_t));
    const uint32_t twin = find_twin(resources, &made);
    if (twin != NO_ROW) {
        Resource *resource = resource_at(resources, RESOURCE_MESH, twin);
        resource->users++;
        resource->mesh.creations++;
        ringfx_table_name(table, twin);
        mesh->id = ringfx_table_id(table, twin);
        return RINGFX_OK;
    }
    TRY(ringfx_table_reserve(&context->host, table, 1));
    Arena *arena = &resources->pool->arena;
    ringfx_group_begin(context, "ringfx load mesh");
    const ringfx_result result =
        ringfx_arena_take(context, arena, "a mesh", words, 0, &made.vertices_at);
    if (result == RINGFX_OK)
        context->gl.NamedBufferSubData(arena->buffer.name, (GLintptr)word_bytes(made.vertices_at),
                                       (GLsizeiptr)word_bytes(words), data);
    ringfx_group_end(context);
    TRY(result);
    mesh->id = ringfx_resource_add(resources, RESOURCE_MESH, (Resource){.mesh = made});
    return RINGFX_OK;
}

ringfx_result ringfx_add_mesh(Resources *resources, const ringfx_mesh_desc *desc,
                              ringfx_mesh *mesh) {
    ringfx_context *context = resources->device->context;
    TRY(check_mesh(&context->host, desc));
    TRY(ringfx_context_check(context));
    if (desc->live)
        TRY(ringfx_live_meshes_prepare(resources));
    const size_t corners = corner_count(desc), shares_at = corners * VERTEX_WORDS;
    const size_t colors_at = shares_at + corners / 3;
    const size_t words = colors_at + (desc->live ? corners : desc->colors ? 2 * corners : 0);
    uint32_t *data = ringfx_allocate(&context->host, words, sizeof *data);
    if (!data)
        return RINGFX_OUT_OF_MEMORY;
    Mesh made = {.triangles = corner_count(desc) / 3,
                 .has_colors = desc->colors && !desc->live,
                 .shared = desc->shared && !desc->live,
                 .live = desc->live,
                 .vertex_count = desc->vertex_count,
                 .creations = 1};
    unpack(desc, (Vertex *)data, (float *)(data + shares_at), &made);
    made.has_area |= made.live;
    for (uint32_t i = 0; made.live && i < corners; i++)
        data[colors_at + i] = desc->indices ? desc->indices[i] : i;
    if (made.has_colors)
        pack_colors(desc, data + colors_at);
    const ringfx_result result = store(resources, made, data, words, mesh);
    ringfx_free(&context->host, data);
    return result;
}
