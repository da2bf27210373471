// The same as cull.comp, for the segments of ribbons and of the living trails.
// Disjoint: listing. Particles and segments have places of their own, or take them by an atomic.
#define POOL_ACCESS
#define LIST_ACCESS
layout(location = LOCATION_PURPOSE) uniform uint purpose;
#include "draw/item.glsl"
#include "draw/segment.glsl"

layout(location = LOCATION_TRAILS) uniform bool trails;

void main() {
    uint ribbons_end = view.gap_items + view.ribbon_items;
    uint index = invocation_index() + (trails ? ribbons_end + view.triangle_items : view.gap_items);
    bool spare = index >= (trails ? strand_items() : ribbons_end);
    Segment segment = spare ? no_segment() : segment_of(index);
    Rung newer = rung_of(segment, false, 0.0), older = rung_of(segment, true, 0.0);
    vec3 center = 0.5 * (newer.center + older.center);
    float radius = max(length(newer.to_edge), length(older.to_edge));
    float depth = depth_of(middle_of(segment));
    bool visible = segment.exists && in_view_mask(segment.owner) &&
                   in_frustum(center, older.center - center, vec3(0), radius);
    if (visible) {
        vec3 other = older.to_edge * (dot(newer.to_edge, older.to_edge) < 0.0 ? -1.0 : 1.0);
        mat3 axes = mat3(older.center - center, 0.5 * (newer.to_edge + other),
                         0.5 * (newer.to_edge - other));
        vec4 color = max(premultiply(segment.owner, color_at(segment.owner, segment.newer)),
                         premultiply(segment.owner, color_at(segment.owner, segment.older)));
        visible = take_piece(Item(segment.owner, center, axes, depth, random(index, 0u)), color, true);
    }
    if (lists())
        enlist(spare ? NONE : index, index | STRAND_ITEM, visible, segment.owner, depth);
}
