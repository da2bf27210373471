// Lists the segments of trails and ribbons that a view can see, along with the particles.
#define POOL_ACCESS
#define LIST_ACCESS
#include "enlist.glsl"
#include "segment.glsl"

void main() {
    uint index = invocation_index();
    bool spare = index >= where.strand_items;
    Segment segment = segment_of(spare ? 0u : index);
    Quad newer = joint_quad(segment.owner, segment.newer), older = joint_quad(segment.owner, segment.older);
    vec3 center = 0.5 * (newer.center + older.center);
    bool visible = !spare && segment.exists && in_view_mask(segment.owner) &&
                   in_frustum(center, older.center - center, vec3(0), max(length(newer.up), length(older.up)));
    enlist(spare ? NONE : index, index | STRAND_ITEM, visible, segment.owner, depth_of(center));
}
