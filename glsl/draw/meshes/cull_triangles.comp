// The same as cull.comp, for the triangles of meshes that blend. Each is sorted by its centroid.
// Disjoint: listing. Particles and pieces have places of their own, or take them by an atomic.
#define POOL_ACCESS
#define LIST_ACCESS
layout(location = LOCATION_PURPOSE) uniform uint purpose;
#include "draw/item.glsl"
#include "draw/meshes/mesh.glsl"

void main() {
    uint entry = invocation_index(), triangle;
    bool spare = entry >= view.triangle_items;
    Particle owner = load_earlier(triangle_owner(entry, triangle), view.lag);
    bool visible =
        !spare && owner.age >= 0.0 && uses(owner, LAYER_TRIANGLES) && in_view_mask(owner);
    float depth = 0.0;
    if (visible) {
        mat3 corners = triangle_corners(owner, placement_of(owner), triangle);
        // The first two axes span its area, and with the third they hold it.
        vec3 base = 0.25 * (corners[2] - corners[1]),
             height = 0.25 * (corners[1] + corners[2]) - 0.5 * corners[0];
        depth = depth_of(centroid_of(corners));
        Item item =
            Item(owner, corners[0] + height, mat3(base, height, base), depth, random(entry, 0u));
        visible = in_frustum(item.center, 2.0 * base, height, 0.0) &&
                  !(is_one_sided(owner) && is_seen_from_behind(corners)) &&
                  take_piece(item, premultiply(owner, color_of(owner)), false);
    }
    uint index = view.gap_items + view.ribbon_items + entry;
    if (lists())
        enlist(spare ? NONE : index, index | STRAND_ITEM, visible, owner, depth);
}
