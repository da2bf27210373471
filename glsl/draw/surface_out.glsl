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

struct Paint {
    vec4 color; // not yet premultiplied
    float fade;
    float life, width;
};

vec2 mirrored = vec2(1);

// Slices run from near to far.
uint nth_item(uint nth) {
    return items[pool.draws[draw_row].w + (draw_row >= DRAW_SLICES ? -nth : nth)];
}

void emit_vertex(Particle particle, vec3 position, vec2 point, Paint paint, uint body) {
    bool strand = body == BODY_STRAND;
    vec4 color = premultiply(particle, paint.color) * paint.fade;
#if WITH_MATERIAL
    float opacity = HOT_LAYER(particle).blend == BLEND_OPAQUE ? 1.0 : min(paint.color.a, 1.0);
    mirrored = emit_material(particle, body, opacity * paint.fade, paint.life, paint.width);
    point *= mirrored;
#endif
    gl_Position = view.projection * vec4(position, 1);
    if (stratum == STRATUM_BETWEEN)
        gl_Position = halved(gl_Position);
    float copies = SOLID != 0 ? 1.0 : stands_for(particle, strand);
    surface_color = clamp(color, -BRIGHTEST_FLOAT, BRIGHTEST_FLOAT);
    surface_point = vec4(point, float(HOT_LAYER(particle).sprite) + 0.5, PLAIN ? copies : 1.0);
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
    float softness = LAYER(particle).softness;
    if (softness > 0.0)
        softness *= EMITTER(particle).pose.scale * view.scale;
    surface_factors = vec3(softness, LAYER(particle).alpha_cutoff, 0);
#endif
    uint frame = 0u;
#if WITH_TEXTURE
    Cells cells = strand ? LAYER(particle).strand_cells : LAYER(particle).texture_cells;
    float place = flipbook_place(particle, cells);
    frame = uint(place);
    surface_frames = frames_at(cells, place);
    surface_factors.z = frame_blend_at(particle, place);
#endif
#if WITH_LIT
    Cells normals = LAYER(particle).normal_cells;
    surface_normals = uvec3(strand ? NONE : frame_cell(normals, frame), normals.shape,
                            uses(particle, LAYER_LIT));
#endif
}

// With zero for right and up, the normal is used as it is.
void emit_frame(vec3 right, vec3 up, vec3 normal) {
#if WITH_LIT
    surface_right = direction_or(right, vec3(0)) * mirrored.x;
    surface_up = direction_or(up, vec3(0)) * mirrored.y;
    surface_normal = normal;
#endif
}
