// Hands on one vertex of a mesh particle.
#include "draw/meshes/mesh.glsl"
#include "draw/surface_out.glsl"

void emit_mesh_vertex(Particle particle, Placement place, uint vertex) {
    uint at = vertex_at(particle, vertex);
    vec4 color = color_of(particle);
#if WITH_MATERIAL
    uint colors = STYLE(particle).mesh_colors;
    if (colors != 0u) {
        vec4 own = arena_halves(LAYER(particle).mesh_vertices + colors + 2u * vertex);
        color *= vec4(own.rgb * (HOT_LAYER(particle).blend == BLEND_PREMULTIPLIED ? own.a : 1.0), own.a);
    }
#endif
    vec2 uv = vec2(arena_float(at + 6u), arena_float(at + 7u));
    emit_vertex(particle, vertex_position(particle, place, vertex), 2.0 * uv - 1.0,
                Paint(color, 1.0, life_fraction(particle), width_of(particle)), BODY_MESH);
    emit_frame(vec3(0), vec3(0), direction_or(vertex_normal(particle, place, vertex), vec3(0)));
}
