// The part of a vertex that quads, strands and meshes have in common.
#define VARYING out
#include "common/look.glsl"
#include "draw/surface.glsl"
#include "draw/view.glsl"
#include "pool/list.glsl"

layout(location = LOCATION_BUCKET) uniform uint bucket;

uint nth_item(uint nth) {
    return items[pool.draws[bucket].w + nth];
}

uint frame_address(Cells cells, uint frame) {
    return cells.count == 0u ? NONE : cells.first + (frame % cells.count << 2u * cells.level);
}

// In frames. Played once over life, it stays on the last; at a rate, or from a random start, it
// loops.
float flipbook_place(Particle particle, float count) {
    float rate = LAYER(particle).frame_rate;
    float span = has_option(particle, OPTION_BLEND_FRAMES) ? count - 1.0 : count;
    float place =
        rate > 0.0 ? particle.age * rate : min(life_fraction(particle) * span, count - 1.0);
    if (has_option(particle, OPTION_RANDOM_START))
        place += floor(random(particle.seed, RANDOM_FRAME) * count);
    return place;
}

void emit_vertex(Particle particle, vec3 position, vec2 point, vec4 color, bool strand) {
    gl_Position = view.projection * vec4(position, 1);
#if PLAIN
    surface_color = fogged(color, visibility(position));
    surface_point = vec4(point, float(HOT_LAYER(particle).sprite) + 0.5, 1);
#else
    surface_color = color;
    surface_point = vec4(point, visibility(position), 1);
    surface_sprite = uvec2(HOT_LAYER(particle).sprite, particle.seed);
#endif
#if WITH_SMOKE
    surface_life = life_fraction(particle);
#endif
#if WITH_SOFT || WITH_LIT
    surface_position = position;
#endif
#if WITH_SOFT || SOLID || WITH_TEXTURE
    surface_factors = vec3(LAYER(particle).softness * view.scale, LAYER(particle).alpha_cutoff, 0);
#endif
    uint frame = 0u;
#if WITH_TEXTURE
    Cells cells = strand ? LAYER(particle).strand_cells : LAYER(particle).texture_cells;
    float place = flipbook_place(particle, float(max(cells.count, 1u)));
    frame = uint(place);
    surface_frames =
        uvec3(frame_address(cells, frame), frame_address(cells, frame + 1u), cells.level);
    surface_factors.z = has_option(particle, OPTION_BLEND_FRAMES) ? fract(place) : 0.0;
#endif
#if WITH_LIT
    Cells normals = LAYER(particle).normal_cells;
    surface_normals = uvec3(strand ? NONE : frame_address(normals, frame), normals.level,
                            uses(particle, LAYER_LIT));
#endif
}

// With zero for right and up, the normal is used as it is.
void emit_frame(vec3 right, vec3 up, vec3 normal) {
#if WITH_LIT
    surface_right = direction_or(right, vec3(0));
    surface_up = direction_or(up, vec3(0));
    surface_normal = normal;
#endif
}
