// One segment of a trail or a ribbon. Segments that meet work their shared joint out from the same
// three points, so the strip has no gap.
#include "draw/quad.glsl"
#include "strands/ribbon_table.glsl"
#include "strands/trail_record.glsl"

struct Joint {
    vec3 newer, position, older; // world space; a missing neighbour is the position itself
    float along;                 // 0 at the strand's newest end, 1 at its oldest
    float width;                 // the particle's
    vec4 color;
};

struct Segment {
    bool exists;
    Particle owner;
    Joint newer, older;
};

Segment no_segment() {
    Joint joint = Joint(vec3(0), vec3(0), vec3(0), 0.0, 0.0, vec4(0));
    return Segment(false, Particle(vec3(0), vec3(0), 0.0, 0u, 0u, 0u), joint, joint);
}

#if WITH_TRAIL
Joint trail_joint(uint at, uint count, uint back, Particle owner) {
    uint point = trail_point_at(at, count, back), oldest = min(count, TRAIL_POINTS) - 1u;
    // A trail that is still growing has its whole gradient and taper too.
    float span = clamp(owner.age, 1e-30, max(LAYER(owner).strand_duration, 1e-30));
    return Joint(arena_vec3(trail_point_at(at, count, max(back, 1u) - 1u)), arena_vec3(point),
                 arena_vec3(trail_point_at(at, count, min(back + 1u, oldest))),
                 (owner.age - arena_float(point + 3u)) / span,
                 arena_float(at + TRAIL_WIDTH) * HOT_EMITTER(owner).size,
                 arena_halves(at + TRAIL_COLOR) * HOT_EMITTER(owner).tint);
}

Segment trail_segment(uint index) {
    uint at = trail_at(arena[where.living_trails_at + index / TRAIL_POINTS]), back = index % TRAIL_POINTS;
    uint count = arena[at + TRAIL_COUNT];
    if (back + 1u >= min(count, TRAIL_POINTS))
        return no_segment();
    Particle owner = trail_owner(at);
    Joint newer = trail_joint(at, count, back, owner),
          older = trail_joint(at, count, back + 1u, owner);
    if (older.along > 1.0) {
        // The tail slides along its last segment instead of losing it at once.
        older.position =
            mix(newer.position, older.position, (1.0 - newer.along) / (older.along - newer.along));
        older.older = older.position;
        older.along = 1.0;
    }
    return Segment(newer.along < 1.0, owner, newer, older);
}
#endif

#if WITH_RIBBON
Joint ribbon_joint(uint slot, Particle particle, uint newer, uint older) {
    return Joint(positions[newer == NONE ? slot : newer].xyz, particle.position,
                 positions[older == NONE ? slot : older].xyz, life_fraction(particle),
                 width_of(particle), color_of(particle));
}

Segment ribbon_segment(uint entry) {
    uint slot = ~arena[where.ribbons_at + entry];
    Particle particle = load_particle(slot);
    uint older_slot = particle.age < 0.0 ? NONE : ribbon_neighbor(particle, -1);
    if (older_slot == NONE || !uses(particle, LAYER_RIBBON))
        return no_segment();
    return Segment(
        true, particle, ribbon_joint(slot, particle, ribbon_neighbor(particle, 1), older_slot),
        ribbon_joint(older_slot, load_particle(older_slot), slot, ribbon_neighbor(particle, -2)));
}
#endif

// After the gap blocks come the entries of the ribbon table, the triangles, and then the segments of living trails.
Segment segment_of(uint index) {
    index -= view.gap_items;
#if WITH_RIBBON
    if (index < view.ribbon_items)
        return ribbon_segment(index);
#endif
#if WITH_TRAIL
    return trail_segment(index - view.ribbon_items - view.triangle_items);
#else
    return no_segment();
#endif
}

vec4 color_at(Particle owner, Joint joint) {
    float place = strand_place(owner, joint.along);
    return joint.color * CURVE(owner, strand_color_curve, place);
}

// What its depth is measured at, in view space.
vec3 middle_of(Segment segment) {
    return to_view(0.5 * (segment.newer.position + segment.older.position));
}

// The line across the strip at a joint, in view space.
struct Rung {
    vec3 center, to_edge, normal;
    float width, fade;
};

// A joint is mitred. Past a turn of 120 degrees a mitre would be a spike, so the strip folds over
// instead, half its width beyond the joint.
Rung rung_of(Segment segment, bool at_older_end, float pixels) {
    Particle owner = segment.owner;
    Joint joint = at_older_end ? segment.older : segment.newer;
    vec3 center = to_view(joint.position);
    vec3 normal = LAYER(owner).facing == FACING_PLANE ? axis_in_view(owner, LAYER(owner).axis)
                                                      : to_camera(center);
    vec3 before =
        direction_or(cross(normal, direction_to_view(joint.position - joint.newer)), vec3(0));
    vec3 after =
        direction_or(cross(normal, direction_to_view(joint.older - joint.position)), vec3(0));
    bool folds = dot(before, after) < -0.5;
    after = folds ? -after : after;
    vec3 side = direction_or(before + after, before);
    float mitre = 1.0 / max(max(dot(side, before), dot(side, after)), 0.5);

    float place = strand_place(owner, joint.along),
          own = LAYER(owner).strand_width * HOT_EMITTER(owner).size;
    float width =
        (own > 0.0 ? own : joint.width) * CURVE(owner, scalar_curves, place).z * view.scale;
    float fade = near_fade(owner, center) * widen(max(pixels, LAYER(owner).min_pixels), center, width);
    if (folds) {
        center += cross(side, normal) * (0.5 * width);
        side = at_older_end ? side : -side;
    }
    return Rung(center, side * (0.5 * width * mitre), normal, width, fade);
}
