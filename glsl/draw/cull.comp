// Lists the particles that a view can see, and splats the tiny ones. With SURVEYING, it is the walk
// that may come before that.
// Disjoint: listing. Particles and segments have places of their own, or take them by an atomic.
#define POOL_ACCESS
#define LIST_ACCESS
#if SURVEYING
layout(location = LOCATION_PURPOSE) uniform uint purpose;
#else
const uint purpose = PURPOSE_LIST;
#endif
#include "draw/item.glsl"
#include "draw/quad.glsl"
#include "draw/splat.glsl"
#include "pool/walk.glsl"

// Of a mesh; 0 for a quad.
float radius_of(Particle particle) {
#if WITH_MESH
    if (uses(particle, LAYER_MESH)) {
        vec3 sizes = proportions_of(particle);
        float reach =
            LOOK(particle, mesh_radius) + (WITH_POSED != 0 ? length(STYLE(particle, pivot)) : 0.0);
        return reach * max(sizes.x, max(sizes.y, sizes.z)) * width_of(particle) * view.scale;
    }
#endif
    return 0.0;
}

bool is_visible(Particle particle, Quad quad, float radius) {
    bool shows = all(bvec4(particle.age >= 0.0, in_view_mask(particle), quad.fade > 0.0,
                           HOT_LAYER(particle).sprite != SPRITE_NONE));
#if WITH_TRIANGLES
    // A mesh has sides of its own, and the triangles of one that blends are listed by themselves.
    if (uses(particle, LAYER_MESH | LAYER_TRIANGLES))
        return particle.age >= 0.0 && in_view_mask(particle) && !uses(particle, LAYER_TRIANGLES) &&
               in_frustum(to_view(particle.position), vec3(0), vec3(0), radius) &&
               (quad.fade > 0.0 || is_one_sided(particle));
#endif
    return in_frustum(quad.center, quad.right, quad.up, radius) && shows;
}

Item item_of(Particle particle, Quad quad, float radius) {
    Quad shown = trimmed(quad, trim_of(particle, quad));
    mat3 axes = radius > 0.0 ? mat3(radius) : mat3(shown.right, shown.up, vec3(0));
    return Item(particle, shown.center, axes, depth_of(quad.center),
                random(particle.seed, RANDOM_DITHER));
}

uint place_of(uint slot) {
    return slot == NONE ? NONE : strand_items() + invocation_index();
}

#if SURVEYING
void main() {
    uint slot = walked_slot();
    // Most need no more than their layer to be passed over.
    Particle particle =
        Particle(vec3(0), vec3(0), DEAD, 0u, POOL_WORD(slot == NONE ? 0u : slot), 0u);
    bool listed = false;
    if (any(bvec2(needs_survey(particle), is_listed_now(particle)))) {
        particle = load_earlier(slot, view.lag);
        Quad quad = quad_of(particle, 0.0);
        float radius = radius_of(particle);
        bool visible = is_visible(particle, quad, radius);
        if (visible && needs_survey(particle))
            survey(item_of(particle, quad, radius));
        listed = visible && is_listed_now(particle);
    }
    if (lists())
        enlist(place_of(slot), slot, listed, particle, 0.0);
}
#else
void main() {
    uint slot = walked_slot();
    Particle particle = load_earlier(slot, view.lag);
    Quad quad = quad_of(particle, 0.0);
    bool visible = is_visible(particle, quad, radius_of(particle));
    float copies = stands_for(particle, false);
    visible = visible && stays(particle, copies);
    vec4 color =
        premultiply(particle, color_of(particle)) * (quad.fade * HOT_EMITTER(particle).opacity);

    Splat splat = splat_of(particle, quad, color.rgb * copies, visible);
    bool listed = visible && !splat.fits && is_listed_now(particle);
    if (SORTING != 0 && view.slicing != 0u && listed)
        tally(item_of(particle, quad, 0.0), color, copies);
    enlist(place_of(slot), slot, listed, particle, depth_of(quad.center));
    // Last, so that nothing else holds registers through its loop.
    if (splat.block != NONE)
        rasterize(particle, splat);
}
#endif
