/* A mesh lies in the arena without indices: three vertices a triangle, and then for each triangle
 * the share of the whole area that comes before it. */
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
    return desc->uvs ? check_vector(host, "uvs", desc->uvs, 2 * vertices) : RINGFX_OK;
}

/* Gives the triangle's area. */
static double unpack_triangle(const ringfx_mesh_desc *desc, size_t triangle, Vertex corners[3]) {
    size_t indices[3];
    for (size_t i = 0; i < 3; i++) {
        indices[i] = desc->indices ? desc->indices[3 * triangle + i] : 3 * triangle + i;
        copy3(desc->positions + 3 * indices[i], corners[i].position);
        if (desc->uvs)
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

static ringfx_result upload(ringfx_context *context, Arena *arena, const ringfx_mesh_desc *desc,
                            Mesh *mesh) {
    Host *host = &context->host;
    const size_t vertex_words = (size_t)corner_count(desc) * VERTEX_WORDS;
    const size_t words = vertex_words + mesh->triangles;
    float *data = ringfx_allocate(host, words, sizeof(float));
    if (!data)
        return RINGFX_OUT_OF_MEMORY;
    unpack(desc, (Vertex *)data, data + vertex_words, mesh);
    const ringfx_result result =
        ringfx_arena_take(context, arena, "a mesh", words, 0, &mesh->vertices_at);
    if (result == RINGFX_OK)
        context->gl.NamedBufferSubData(arena->buffer.name, (GLintptr)word_bytes(mesh->vertices_at),
                                       (GLsizeiptr)word_bytes(words), data);
    ringfx_free(host, data);
    return result;
}

ringfx_result ringfx_add_mesh(Resources *resources, const ringfx_mesh_desc *desc,
                              ringfx_mesh *mesh) {
    ringfx_context *context = resources->device->context;
    TRY(check_mesh(&context->host, desc));
    TRY(ringfx_context_check(context));
    TRY(ringfx_table_reserve(&context->host, &resources->tables[RESOURCE_MESH], 1));
    Resource resource = {.mesh.triangles = corner_count(desc) / 3};
    ringfx_group_begin(context, "ringfx load mesh");
    const ringfx_result result = upload(context, &resources->pool->arena, desc, &resource.mesh);
    ringfx_group_end(context);
    TRY(result);
    mesh->id = ringfx_resource_add(resources, RESOURCE_MESH, resource);
    return RINGFX_OK;
}
