// One vertex of a mesh particle.
#include "draw/meshes/mesh.glsl"
#include "draw/surface_out.glsl"

Vertex mesh_vertex(Particle particle, vec4 color, Placement place, uint vertex) {
    uint at = vertex_at(particle, vertex);
#if WITH_MATERIAL
    uint colors = STYLE(particle, mesh_colors);
    if (colors != 0u) {
        vec4 own = arena_halves(LOOK(particle, mesh_vertices) + colors + 2u * vertex);
        color *= vec4(own.rgb * (HOT_LAYER(particle).blend == BLEND_PREMULTIPLIED ? own.a : 1.0), own.a);
    }
#endif
    vec2 uv = vec2(arena_float(at + 6u), arena_float(at + 7u));
    vec3 normal = direction_or(vertex_normal(particle, place, vertex), vec3(0));
    return Vertex(particle, BODY_MESH, vertex_position(particle, place, vertex), 2.0 * uv - 1.0, 1.0, color,
                  1.0, life_fraction(particle), place.sizes.x, mat3(vec3(0), vec3(0), normal));
}
