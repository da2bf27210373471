// The part of a vertex that quads, strands and meshes have in common.
#define VARYING out
#include "common/look.glsl"
#include "common/storable.glsl"
#include "draw/flipbook.glsl"
#include "draw/shed.glsl"
#include "draw/strata.glsl"
#include "draw/surface.glsl"
#include "pool/list.glsl"
#if WITH_MATERIAL
#include "draw/style/material_out.glsl"
#endif

layout(location = LOCATION_DRAW) uniform uint draw_row;

const vec4 COLLAPSED = vec4(2, 2, 2, 1);

// What a quad, a strand or a mesh has worked out. Positions and directions are in view space.
struct Vertex {
    Particle particle;
    uint body;
    vec3 position;
    vec2 point;  // in the sprite
    float taper; // that the point's Y has been multiplied by
    vec4 color;  // not yet premultiplied
    float fade, life, width;
    mat3 frame; // right, up and the normal; with zero for the first two, that is used as it is
};

// Slices run from near to far.
uint nth_item(uint nth) {
    return items[pool.draws[draw_row].w + (draw_row >= DRAW_SLICES ? -nth : nth)];
}

#if MOTION_VECTORS
// A trail's points stay where they were laid.
vec2 motion_on_screen(Particle particle, bool strand, vec3 position) {
    vec3 motion = strand && uses(particle, LAYER_TRAIL) ? vec3(0) : true_motion(particle);
    vec3 moved = direction_to_view(motion) * (view.frame_time * HOT_EMITTER(particle).time_scale);
    vec4 now = view.projection * vec4(position, 1),
         before = view.to_previous * vec4(position - moved, 1);
    return min(now.w, before.w) > 0.0
               ? 0.5 * (now.xy / now.w - before.xy / before.w) * vec2(1, view.window_up)
               : vec2(0);
}
#endif

void emit_vertex(Vertex vertex) {
    Particle particle = vertex.particle;
    bool strand = vertex.body == BODY_STRAND;
    vec3 position = vertex.position;
    // The fragments of a solid, or after a hook, apply the emitter's opacity themselves.
    float faded = HOT_EMITTER(particle).opacity;
    vertex.fade *= SOLID != 0 || WITH_PIXEL_HOOK != 0 ? 1.0 : faded;
    vec4 color = premultiply(particle, vertex.color) * vertex.fade;
    vec2 mirrored = vec2(1);
#if WITH_MATERIAL
    float opacity = HOT_LAYER(particle).blend == BLEND_OPAQUE ? 1.0 : min(vertex.color.a, 1.0);
    mirrored =
        emit_material(particle, vertex.body, opacity * vertex.fade, vertex.life, vertex.width);
#endif
    gl_Position = view.projection * vec4(position, 1);
#if MOTION_VECTORS
    surface_motion =
        view.shows == OUTPUT_MOTION ? motion_on_screen(particle, strand, position) : vec2(0);
#endif
    if (stratum == STRATUM_BETWEEN)
        gl_Position = halved(gl_Position);
    float copies = SOLID != 0 ? faded : stands_for(particle, strand);
    surface_color = clamp(color, -BRIGHTEST_FLOAT, BRIGHTEST_FLOAT);
    uint sprite = HOT_LAYER(particle).sprite;
    sprite = strand && sprite != SPRITE_SQUARE ? SPRITE_DISC : sprite;
    surface_point =
        vec4(vertex.point * mirrored, float(sprite) + 0.5, PLAIN ? copies : vertex.taper);
#if !PLAIN
    surface_item = uvec3(particle.seed, floatBitsToUint(copies), 0);
#endif
#if WITH_SMOKE
    surface_life = life_fraction(particle);
#endif
#if WITH_SOFT || WITH_LIT
    surface_position = position;
#endif
#if WITH_SOFT || SOLID || WITH_TEXTURE
    float softness = LOOK(particle, softness);
    if (softness > 0.0)
        softness *= POSE(particle).scale * view.scale;
    surface_factors =
        vec3(softness, WITH_PIXEL_HOOK != 0 ? faded : LOOK(particle, alpha_cutoff), 0);
#endif
    uint frame = 0u;
#if WITH_TEXTURE
    Cells cells = strand ? LOOK(particle, strand_cells) : LOOK(particle, texture_cells);
    float place = flipbook_place(particle, cells);
    frame = uint(place);
    surface_frames = frames_at(cells, place);
    surface_factors.z = frame_blend_at(particle, place);
#endif
#if WITH_LIT
    Cells normals = LOOK(particle, normal_cells);
    surface_normals =
        uvec3(strand ? NONE : frame_cell(normals, frame), normals.shape, uses(particle, LAYER_LIT));
    surface_right = direction_or(vertex.frame[0], vec3(0)) * mirrored.x;
    surface_up = direction_or(vertex.frame[1], vec3(0)) * mirrored.y;
    surface_normal = vertex.frame[2];
#endif
}
