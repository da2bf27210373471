// One instance a solid mesh particle.
#include "draw/meshes/vertex.glsl"

void main() {
    Particle particle = load_earlier(nth_item(uint(gl_InstanceID)), view.lag);
    Placement place = placement_of(particle);
    emit_vertex(mesh_vertex(particle, color_of(particle), place, uint(gl_VertexID)));
#if WITH_POSED
    if (is_one_sided(particle) &&
        is_seen_from_behind(triangle_corners(particle, place, uint(gl_VertexID) / 3u)))
        gl_Position = COLLAPSED;
#endif
}
