// Builds the quads of particles and of strand segments from the list. There is no vertex buffer.
#include "draw/quad.glsl"
#include "draw/surface_out.glsl"
#include "pool/particle.glsl"
#if WITH_TRAIL || WITH_RIBBON
#include "draw/segment.glsl"
#endif

// A list that is not sorted by depth has no run for a depth range, so quads outside it collapse.
// Solids belong to no range.
layout(location = LOCATION_DEPTH_RANGE) uniform vec2 depth_range;

void keep_in_range(vec3 center) {
    float depth = depth_of(center);
    if (SOLID == 0 && !(depth >= depth_range.x && depth < depth_range.y))
        gl_Position = vec4(2, 2, 2, 1);
}

void particle_vertex(uint slot, vec2 corner) {
    Particle particle = load_particle(slot);
    Quad quad = quad_of(particle);
    emit_vertex(particle, quad.center + corner.x * quad.right + corner.y * quad.up, corner,
                premultiply(particle, color_of(particle)) * quad.fade, false);
    vec3 normal = direction_or(cross(quad.right, quad.up), vec3(0));
    emit_frame(quad.right, quad.up, towards_camera(normal, quad.center));
    keep_in_range(quad.center);
}

#if WITH_TRAIL || WITH_RIBBON
void strand_vertex(uint index, vec2 corner) {
    Segment segment = segment_of(index);
    Particle owner = segment.owner;
    Joint joint = corner.x < 0.0 ? segment.newer : segment.older;
    Rung rung = rung_of(segment, corner.x > 0.0);
    float place = curve_place(joint.along);
    vec4 color = premultiply(owner, joint.color * CURVE(owner, strand_color_curve, place));
    // Without a texture, a strand shows the middle column of a disc or a square.
    float along = LAYER(owner).strand_cells.count != 0u ? 2.0 * joint.along - 1.0 : 0.0;
    emit_vertex(owner, rung.center + corner.y * rung.to_edge, vec2(along, corner.y * rung.width),
                color * rung.fade, true);
    surface_point.w = rung.width;
    surface_sprite.x = surface_sprite.x == SPRITE_SQUARE ? SPRITE_SQUARE : SPRITE_DISC;
    emit_frame(vec3(0), rung.to_edge, towards_camera(rung.normal, rung.center));
    keep_in_range(middle_of(segment));
}
#endif

void main() {
#if INSTANCED
    uint item = nth_item(uint(gl_InstanceID)), bits = uint(gl_VertexID);
#else
    uint item = nth_item(uint(gl_VertexID) / 6u), bits = 0x312210u >> (uint(gl_VertexID) % 6u * 4u);
#endif
    vec2 corner = 2.0 * vec2(uvec2(bits, bits >> 1) & 1u) - 1.0;
#if WITH_TRAIL || WITH_RIBBON
    if (item >= STRAND_ITEM)
        strand_vertex(item - STRAND_ITEM, corner);
    else
#endif
        particle_vertex(item, corner);
}
