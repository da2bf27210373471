/* Follows a mesh that the host moves in a buffer of its own. */
#include "core/check.h"
#include "particles/assets/resources.h"

enum {
    VECTOR_BYTES = 3 * sizeof(float),
    BINDING_ALIGNMENT = 256 /* the most that GL may ask for */
};

ringfx_result ringfx_live_meshes_prepare(Resources *resources) {
    static const Shader shader = {.file = "spawn/refresh_mesh.comp", .group = GROUP_FULL};
    ringfx_context *context = resources->device->context;
    ProgramSet programs = {0};
    ringfx_result result =
        ringfx_require(&(Loading){resources->device, &programs}, &shader, 0, &resources->refresh);
    if (result == RINGFX_OK)
        result = ringfx_programs_build(context, &programs, NO_DEADLINE);
    ringfx_programs_release(context, &programs);
    return result;
}

static uint32_t stride_of(const ringfx_mesh_vertices *vertices) {
    return vertices->stride ? vertices->stride : VECTOR_BYTES;
}

/* The part of the buffer that is read. */
static ringfx_result find_range(ringfx_context *context, const Mesh *mesh,
                                const ringfx_mesh_vertices *vertices, BufferRange *range) {
    Host *host = &context->host;
    const uint64_t positions = vertices->position_offset;
    const uint64_t normals = vertices->has_normals ? vertices->normal_offset : positions;
    if ((positions | normals | vertices->stride) % 4 || stride_of(vertices) < VECTOR_BYTES)
        return FAIL(host, RINGFX_INVALID,
                    "position_offset, normal_offset and stride must be multiples of 4, and the "
                    "stride at least 12");
    const uint64_t begin = MIN(positions, normals) / BINDING_ALIGNMENT * BINDING_ALIGNMENT;
    const uint64_t end = MAX(positions, normals) +
                         (uint64_t)(mesh->vertex_count - 1) * stride_of(vertices) + VECTOR_BYTES;
    if (MAX(positions, normals) > PTRDIFF_MAX / 2 ||
        end - begin > MIN(context->info.max_storage_block, INT32_MAX))
        return FAIL(host, RINGFX_TOO_LARGE,
                    "the vertices span more than this driver's largest storage block");
    TRY(ringfx_check_host_buffer(context, vertices->gl_buffer, end));
    *range = (BufferRange){vertices->gl_buffer, (GLintptr)begin, (GLsizeiptr)(end - begin)};
    return RINGFX_OK;
}

static void copy(const Resources *resources, const Mesh *mesh, const ringfx_mesh_vertices *vertices,
                 BufferRange range) {
    const GladGLContext *gl = resources->device->gl;
    const GLuint program = only_variant(&resources->refresh);
    const size_t begin = (size_t)range.offset;
    const bool moves = mesh->refreshed && vertices->seconds > 1e-9F;
    ringfx_bind_storage(gl, BINDING_ARENA, &resources->pool->arena.buffer);
    ringfx_bind_range(gl, GL_SHADER_STORAGE_BUFFER, BINDING_PASS, range);
    gl->ProgramUniform3ui(
        program, LOCATION_MESH_SOURCE, (GLuint)((vertices->position_offset - begin) / 4),
        vertices->has_normals ? (GLuint)((vertices->normal_offset - begin) / 4) : NONE,
        stride_of(vertices) / 4);
    gl->ProgramUniform1f(program, LOCATION_PER_SECOND, moves ? 1 / vertices->seconds : 0);
    for (GLuint adds_up = 0; adds_up < 2; adds_up++) {
        gl->ProgramUniform3ui(program, LOCATION_MESH, mesh->vertices_at, mesh->triangles, adds_up);
        gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
        ringfx_run(gl, &resources->refresh, 0, adds_up ? 1 : mesh->triangles);
    }
}

ringfx_result ringfx_refresh_mesh(Resources *resources, ringfx_mesh mesh,
                                  const ringfx_mesh_vertices *vertices) {
    ringfx_context *context = resources->device->context;
    uint32_t row;
    TRY(ringfx_table_find(&context->host, &resources->tables[RESOURCE_MESH], mesh.id, &row));
    Mesh *found = &resource_at(resources, RESOURCE_MESH, row)->mesh;
    if (!found->live)
        return FAIL(&context->host, RINGFX_INVALID, "the mesh was not made with live set");
    TRY(check_value(&context->host, "seconds", vertices->seconds, 0, LARGEST_VALUE));
    TRY(ringfx_context_check(context));
    BufferRange range;
    TRY(find_range(context, found, vertices, &range));
    SavedBindings saved = {0};
    ringfx_group_begin(context, "ringfx refresh mesh");
    ringfx_bindings_save(context, &saved);
    copy(resources, found, vertices, range);
    ringfx_bindings_restore(context, &saved);
    ringfx_group_end(context);
    found->refreshed = true;
    return RINGFX_OK;
}
