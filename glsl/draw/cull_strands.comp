// Lists the segments of trails and ribbons that a view can see, along with the particles.
// Disjoint: listing. Particles and segments have places of their own, or take them by an atomic.
#if !SORTING
#define POOL_ACCESS
#endif
#define LIST_ACCESS
#include "draw/enlist.glsl"
#include "draw/segment.glsl"

void main() {
    uint index = invocation_index();
    bool spare = index >= where.strand_items;
    Segment segment = segment_of(spare ? 0u : index);
    Rung newer = rung_of(segment, false), older = rung_of(segment, true);
    vec3 center = 0.5 * (newer.center + older.center);
    float radius = max(length(newer.to_edge), length(older.to_edge));
    bool visible = !spare && segment.exists && in_view_mask(segment.owner) &&
                   in_frustum(center, older.center - center, vec3(0), radius);
    enlist(spare ? NONE : index, index | STRAND_ITEM, visible, segment.owner,
           depth_of(middle_of(segment)));
}
