// Lists the particles that a view can see. With SPLATTING, it draws the tiny ones itself.
// Disjoint: listing. Particles and segments have places of their own, or take them by an atomic.
#if !SORTING
#define POOL_ACCESS
#endif
#define LIST_ACCESS
#include "draw/enlist.glsl"
#include "draw/quad.glsl"
#include "pool/particle.glsl"
#include "pool/walk.glsl"
#if SPLATTING
#include "draw/splat.glsl"
#endif

layout(location = LOCATION_STRAND_ITEMS) uniform uint strand_items;

void main() {
    uint slot = walked_slot();
    Particle particle = load_particle(slot);
    Quad quad = quad_of(particle);
    float radius = 0.0;
#if WITH_MESH
    radius = LAYER(particle).mesh_radius * max(LAYER(particle).aspect, 1.0) * width_of(particle) *
             view.scale;
#endif
    bool visible = particle.age >= 0.0 && in_view_mask(particle) &&
                   HOT_LAYER(particle).sprite != SPRITE_NONE && quad.fade > 0.0 &&
                   in_frustum(quad.center, quad.right, quad.up, radius);
#if SPLATTING
    visible = visible && !splat(particle, quad);
#endif
    enlist(slot == NONE ? NONE : strand_items + invocation_index(), slot, visible, particle,
           depth_of(quad.center));
}
