#include "assets/mesh.h"

enum {
    LARGEST_FILE = 16 << 20,
    SIDES = 24,
    ARC_STEPS = 6 /* in a quarter turn */
};

void mesh_add_vertex(Job *job, Mesh *mesh, Vertex vertex) {
    *PUSH(job, Vertex, mesh->vertices, mesh->vertex_count) = vertex;
}

void mesh_add_triangle(Job *job, Mesh *mesh, uint32_t a, uint32_t b, uint32_t c) {
    const uint32_t corners[] = {a, b, c};
    for (int i = 0; i < 3; i++)
        *PUSH(job, uint32_t, mesh->indices, mesh->index_count) = corners[i];
}

void mesh_transform(Mesh *mesh, mat4s transform) {
    const mat4s for_normals = glms_mat4_transpose(glms_mat4_inv(transform));
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        Vertex *vertex = &mesh->vertices[i];
        vertex->position = glms_mat4_mulv3(transform, vertex->position, 1);
        vertex->normal = unit_or(turn(for_normals, vertex->normal), vertex->normal);
    }
    for (uint32_t i = 0; glms_mat4_det(transform) < 0 && i < mesh->index_count; i += 3) {
        const uint32_t first = mesh->indices[i];
        mesh->indices[i] = mesh->indices[i + 1];
        mesh->indices[i + 1] = first;
    }
}

static Mesh *smooth_mesh(Job *job, const char *name) {
    Mesh *mesh = NEW(job, Mesh);
    *mesh = (Mesh){.name = name, .has_normals = true, .has_uvs = true};
    return mesh;
}

/* Turns a point of an outline about Y. `slope` is its normal's angle above the level. */
static void add_ring(Job *job, Mesh *mesh, float radius, float y, float slope, float v,
                     bool joined) {
    for (uint32_t i = 0; i <= SIDES; i++) {
        const float u = (float)i / SIDES, x = sinf(2 * GLM_PIf * u), z = cosf(2 * GLM_PIf * u);
        const uint32_t at = mesh->vertex_count, below = at - SIDES - 1;
        mesh_add_vertex(job, mesh,
                        (Vertex){.position = xyz(radius * x, y, radius * z),
                                 .normal = xyz(cosf(slope) * x, sinf(slope), cosf(slope) * z),
                                 .uv = {{u, v}}});
        if (joined && i > 0) {
            mesh_add_triangle(job, mesh, below - 1, below, at);
            mesh_add_triangle(job, mesh, below - 1, at, at - 1);
        }
    }
}

Mesh *mesh_cylinder(Job *job, float bottom_radius, float top_radius, float height) {
    Mesh *mesh = smooth_mesh(job, "cylinder");
    const float slope = atan2f(bottom_radius - top_radius, height), top = height / 2;
    add_ring(job, mesh, 0, -top, -GLM_PI_2f, 0, false);
    add_ring(job, mesh, bottom_radius, -top, -GLM_PI_2f, 0, true);
    add_ring(job, mesh, bottom_radius, -top, slope, 0, false);
    add_ring(job, mesh, top_radius, top, slope, 1, true);
    add_ring(job, mesh, top_radius, top, GLM_PI_2f, 1, false);
    add_ring(job, mesh, 0, top, GLM_PI_2f, 1, true);
    return mesh;
}

Mesh *mesh_capsule(Job *job, float radius, float height) {
    Mesh *mesh = smooth_mesh(job, "capsule");
    const float reach = fmaxf(height / 2 - radius, 0);
    for (int i = 0; i <= 2 * ARC_STEPS + 1; i++) {
        const bool upper = i > ARC_STEPS;
        const float slope = (float)(i - upper - ARC_STEPS) * GLM_PI_2f / ARC_STEPS;
        add_ring(job, mesh, radius * cosf(slope), radius * sinf(slope) + (upper ? reach : -reach),
                 slope, (float)i / (2 * ARC_STEPS + 1), i > 0);
    }
    return mesh;
}

Mesh *mesh_torus(Job *job, float inner_radius, float radius) {
    Mesh *mesh = smooth_mesh(job, "torus");
    const float tube = (radius - inner_radius) / 2;
    for (int i = 0; i <= 2 * ARC_STEPS; i++) {
        const float v = (float)i / (2 * ARC_STEPS), slope = (2 * v - 1) * GLM_PIf;
        add_ring(job, mesh, radius - tube + tube * cosf(slope), tube * sinf(slope), slope, v,
                 i > 0);
    }
    return mesh;
}

Mesh *mesh_prism(Job *job, vec3s size, float tip) {
    Mesh *mesh = NEW(job, Mesh);
    *mesh = (Mesh){.name = "prism", .has_uvs = true};
    const vec2s corners[] = {{{0, 0}}, {{1, 0}}, {{tip, 1}}};
    for (uint32_t i = 0; i < 6; i++) {
        const vec2s at = corners[i % 3];
        mesh_add_vertex(job, mesh,
                        (Vertex){.position = glms_vec3_mul(
                                     xyz(at.x - 0.5F, at.y - 0.5F, i < 3 ? 0.5F : -0.5F), size),
                                 .uv = at});
    }
    mesh_add_triangle(job, mesh, 0, 1, 2);
    mesh_add_triangle(job, mesh, 5, 4, 3);
    for (uint32_t a = 0; a < 3; a++) {
        const uint32_t b = (a + 1) % 3;
        mesh_add_triangle(job, mesh, a, a + 3, b + 3);
        mesh_add_triangle(job, mesh, a, b + 3, b);
    }
    return mesh;
}

/* Each triangle is large enough to survive the file's six digits with an equal area. */
Mesh *mesh_of_points(Job *job, const vec3s *points, const vec3s *normals, uint32_t count) {
    Mesh *mesh = NEW(job, Mesh);
    *mesh = (Mesh){.name = "points", .has_normals = normals != NULL};
    float reach = 1e-3F;
    for (uint32_t i = 0; i < count; i++)
        reach = fmaxf(reach, glms_vec3_max(glms_vec3_abs(points[i])));
    const float side = powf(10, floorf(log10f(reach)) - 3);
    for (uint32_t i = 0; i < 3 * count; i++) {
        const vec3s corner = xyz(i % 3 == 1 ? side : 0, i % 3 == 2 ? side : 0, 0);
        mesh_add_vertex(job, mesh,
                        (Vertex){.position = glms_vec3_add(points[i / 3], corner),
                                 .normal = normals ? normals[i / 3] : corner});
        if (i % 3 == 2)
            mesh_add_triangle(job, mesh, i - 2, i - 1, i);
    }
    return mesh;
}

static void print_rows(Job *job, Text *text, const char *key, const Mesh *mesh, size_t offset,
                       int width, int digits) {
    text_print(job, text, ",\n  \"%s\": [", key);
    for (uint32_t i = 0; i < mesh->vertex_count && text->size <= LARGEST_FILE; i++) {
        const float *row = (const float *)((const char *)&mesh->vertices[i] + offset);
        text_print(job, text, "%s%s", i ? "," : "", i % 3 ? "" : "\n   ");
        for (int k = 0; k < width; k++)
            text_print(job, text, "%s%.*g", k ? ", " : " ", digits,
                       fabsf(row[k]) < 1e-7F ? 0 : bounded(row[k]));
    }
    text_print(job, text, "\n  ]");
}

const char *mesh_text(Job *job, const Mesh *mesh) {
    if (mesh->index_count == 0 || mesh->index_count / 3 > MOST_TRIANGLES)
        return NULL;
    Text text = {0};
    text_print(job, &text, "{\n  \"version\": 1");
    print_rows(job, &text, "positions", mesh, offsetof(Vertex, position), 3, 6);
    if (mesh->has_normals)
        print_rows(job, &text, "normals", mesh, offsetof(Vertex, normal), 3, 3);
    if (mesh->has_uvs)
        print_rows(job, &text, "uvs", mesh, offsetof(Vertex, uv), 2, 5);
    if (mesh->has_colors)
        print_rows(job, &text, "colors", mesh, offsetof(Vertex, color), 4, 3);
    text_print(job, &text, ",\n  \"indices\": [");
    for (uint32_t i = 0; i < mesh->index_count; i++)
        text_print(job, &text, "%s%s%u", i ? "," : "", i % 15 ? " " : "\n    ", mesh->indices[i]);
    text_print(job, &text, "\n  ]\n}\n");
    return text.size <= LARGEST_FILE ? text.bytes : NULL;
}

ringfx_mesh mesh_asset(Draft *draft, const Mesh *mesh, uint32_t most_triangles) {
    const char *text = mesh->index_count / 3 <= most_triangles ? mesh_text(draft->job, mesh) : NULL;
    if (text)
        return (ringfx_mesh){add_asset(draft, (Asset){.name = mesh->name,
                                                      .extension = "mesh.json",
                                                      .bytes = text,
                                                      .size = strlen(text)})};
    warn(draft, job_format(draft->job,
                           "the mesh %s has %u triangles; there is room for 1 to %u, in 16 MiB",
                           mesh->name, mesh->index_count / 3, most_triangles));
    return (ringfx_mesh){0};
}

ringfx_mesh built_in_mesh(Draft *draft, const char *name) {
    return (ringfx_mesh){
        add_asset(draft, (Asset){.name = name, .bytes = name, .size = strlen(name)})};
}

void set_mesh(Layer *layer, const char *from, const Mesh *mesh) {
    ringfx_layer_desc *desc = &layer->desc;
    const bool solid = desc->blend == RINGFX_BLEND_OPAQUE || desc->blend == RINGFX_BLEND_CUTOUT;
    if (mesh)
        desc->mesh =
            mesh_asset(layer->draft, mesh, solid ? MOST_TRIANGLES : RINGFX_MAX_BLENDED_TRIANGLES);
    if (desc->mesh.id)
        return;
    desc->mesh = built_in_mesh(layer->draft, "sphere");
    leave_out(layer, LOOK, from, "its mesh could not be had, so a sphere stands for it");
}
