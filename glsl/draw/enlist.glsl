// How a cull pass lists what is visible. With SORTING, the list is the sort's keys: every
// invocation writes one at its own place and the sort packs them, so equal keys keep the order of
// their slots. Without, order does not matter and items are appended.
#include "common/dispatch.glsl"
#include "draw/quad.glsl"
#include "draw/tally.glsl"
#include "pool/list.glsl"
#include "pool/particle.glsl"

bool in_view_mask(Particle particle) {
    bool muted = is_muted(particle);
    return all(bvec3(HOT_LAYER(particle).view_mask & view.mask,
                     view.blends >> HOT_LAYER(particle).blend & 1u, !muted));
}

// How many places the gap blocks, the segments and the triangles take, before those of the
// particles.
uint strand_items() {
    return view.gap_items +
           (WITH_TRAIL != 0 ? view.ribbon_items + view.triangle_items + pool.trail_segments : 0u);
}

#if SORTING
// Solids come first, by bucket; then the blended from far to near; and then what is drawn apart.
uint sort_key(Particle particle, float depth) {
    uint bucket = HOT_LAYER(particle).bucket;
    uint key = bucket != BUCKET_BLENDED || view.by_depth == 0u ? bucket : order_of(particle, depth);
#if WITH_MATERIAL
    if (uses(particle, LAYER_MULTIPLY | LAYER_PIXEL_HOOK)) {
        RAISE(pool.tally.nearest_inner, key);
        RAISE(pool.tally.furthest_inner, ~key);
    }
    if (uses(particle, LAYER_DISTORT | LAYER_PIXEL_HOOK))
        key = APART_KEYS | STYLE(particle, apart) << APART_SHIFT | key >> APART_DROPS;
#endif
    return key;
}

// `place` is NONE for a spare invocation.
void enlist(uint place, uint item, bool visible, Particle particle, float depth) {
    if (place != NONE)
        items[place] = visible ? sort_key(particle, depth) : NONE;
}
#elif GROUP_ATOMICS
shared uint group_listed, group_first;

void enlist(uint place, uint item, bool visible, Particle particle, float depth) {
    if (gl_LocalInvocationID.x == 0u)
        group_listed = 0u;
    barrier();
    uint nth = visible ? atomicAdd(group_listed, 1u) : 0u;
    barrier();
    if (gl_LocalInvocationID.x == 0u)
        group_first = atomicAdd(pool.tally.listed, group_listed);
    barrier();
    if (visible)
        items[group_first + nth] = item;
}
#else
void enlist(uint place, uint item, bool visible, Particle particle, float depth) {
    if (visible)
        items[atomicAdd(pool.tally.listed, 1u)] = item;
}
#endif
