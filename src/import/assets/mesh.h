/* Meshes on their way to mesh files. */
#ifndef RINGFX_IMPORT_MESH_H
#define RINGFX_IMPORT_MESH_H

#include "draft/draft.h"

enum {
    MOST_TRIANGLES = 262144
};

typedef struct Vertex {
    vec3s position, normal;
    vec2s uv;
    vec4s color;
} Vertex;

typedef struct Mesh {
    const char *name;
    Vertex *vertices;
    uint32_t *indices;
    uint32_t vertex_count, index_count;
    bool has_normals, has_uvs, has_colors;
} Mesh;

void mesh_add_vertex(Job *job, Mesh *mesh, Vertex vertex);
void mesh_add_triangle(Job *job, Mesh *mesh, uint32_t a, uint32_t b, uint32_t c);

/* If it mirrors, the triangles keep facing out. */
void mesh_transform(Mesh *mesh, mat4s transform);

/* A cylinder with caps, which is a cone if one radius is zero. All three are centred, along Y. */
Mesh *mesh_cylinder(Job *job, float bottom_radius, float top_radius, float height);
Mesh *mesh_capsule(Job *job, float radius, float height);
Mesh *mesh_torus(Job *job, float inner_radius, float radius);

/* A triangle in XY, drawn out along Z. `tip` goes from 0 at the left to 1 at the right. */
Mesh *mesh_prism(Job *job, vec3s size, float tip);

/* A tiny triangle at each point, for a shape. The normals may be NULL. */
Mesh *mesh_of_points(Job *job, const vec3s *points, const vec3s *normals, uint32_t count);

/* NULL if a mesh file cannot hold it. */
const char *mesh_text(Job *job, const Mesh *mesh);

/* Warns, and gives a zero id, if it has more triangles than that or a mesh file cannot hold it. */
ringfx_mesh mesh_asset(Draft *draft, const Mesh *mesh, uint32_t most_triangles);
ringfx_mesh built_in_mesh(Draft *draft, const char *name);

/* For the particles of a layer whose blend is set. A sphere stands in for NULL. */
void set_mesh(Layer *layer, const char *from, const Mesh *mesh);

#endif
