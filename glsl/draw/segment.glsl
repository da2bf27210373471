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
    vec3 span; // of a blade, from the position to its other edge
};

struct Segment {
    bool exists;
    Particle owner;
    Joint newer, older;
};

Segment no_segment() {
    Joint joint = Joint(vec3(0), vec3(0), vec3(0), 0.0, 0.0, vec4(0), vec3(0));
    return Segment(false, Particle(vec3(0), vec3(0), 0.0, 0u, 0u, 0u), joint, joint);
}

#if WITH_TRAIL
Joint trail_joint(uint at, uint count, uint back, Particle owner) {
    uint point = trail_point_at(at, count, back), oldest = min(count, TRAIL_POINTS) - 1u;
    // A trail that is still growing has its whole gradient and taper too.
    float span = clamp(owner.age, 1e-30, max(LOOK(owner, strand_duration), 1e-30));
    float age = arena_float(point + 3u);
    return Joint(arena_vec3(trail_point_at(at, count, max(back, 1u) - 1u)), arena_vec3(point),
                 arena_vec3(trail_point_at(at, count, min(back + 1u, oldest))),
                 has_option(owner, OPTION_BEAM) ? age : (owner.age - age) / span,
                 arena_float(at + TRAIL_WIDTH) * enlargement_of(owner),
                 arena_halves(at + TRAIL_COLOR) * tint_of(owner), vec3(0));
}

Segment trail_segment(uint index) {
    uint at = trail_at(arena_word(where.living_trails_at + index / TRAIL_POINTS)),
         back = index % TRAIL_POINTS;
    uint count = arena_word(at + TRAIL_COUNT);
    if (back + 1u >= min(count, TRAIL_POINTS))
        return no_segment();
    Particle owner = trail_owner(at);
    owner.age -= view.lag * HOT_EMITTER(owner).time_scale;
    Joint newer = trail_joint(at, count, back, owner),
          older = trail_joint(at, count, back + 1u, owner);
    if (older.along > 1.0) {
        // The tail slides along its last segment instead of losing it at once.
        older.position =
            mix(newer.position, older.position, (1.0 - newer.along) / (older.along - newer.along));
        older.older = older.position;
        older.along = 1.0;
    }
    if (newer.along < 0.0) {
        // Between two steps, so does the head.
        newer.position =
            mix(newer.position, older.position, newer.along / (newer.along - older.along));
        newer.newer = newer.position;
        newer.along = 0.0;
    }
    return Segment(newer.along < 1.0 && (older.along > 0.0 || view.lag == 0.0), owner, newer,
                   older);
}
#endif

#if WITH_RIBBON
vec3 blade_span(Particle particle) {
#if WITH_BIRTH_FRAME
    if (has_option(particle, OPTION_BLADE))
        return unpack_direction(arena_word(birth_frame_at(particle))) *
               arena_float(birth_frame_at(particle) + 1u);
#endif
    return vec3(0);
}

Joint ribbon_joint(uint slot, uint newer, uint older) {
    Particle particle = load_earlier(slot, view.lag);
    return Joint(positions[newer == NONE ? slot : newer].xyz, particle.position,
                 positions[older == NONE ? slot : older].xyz, life_fraction(particle),
                 width_of(particle), color_of(particle), blade_span(particle));
}

Segment ribbon_segment(uint entry) {
    uint slot = ~arena_word(where.ribbons_at + entry);
    Particle particle = load_particle(slot);
    uint older_slot = particle.age < 0.0 ? NONE : ribbon_neighbor(particle, -1);
    if (older_slot == NONE || !uses(particle, LAYER_RIBBON))
        return no_segment();
    Joint newer = ribbon_joint(slot, ribbon_neighbor(particle, 1), older_slot);
    return Segment(newer.along >= 0.0, particle, newer,
                   ribbon_joint(older_slot, slot, ribbon_neighbor(particle, -2)));
}
#endif

// After the gap blocks come the entries of the ribbon table, the triangles, and then the segments
// of living trails.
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
    return to_view(0.5 * (segment.newer.position + segment.older.position) +
                   0.25 * (segment.newer.span + segment.older.span));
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
    vec3 normal = LOOK(owner, facing) == FACING_PLANE ? axis_in_view(owner, LOOK(owner, axis))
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
          own = LOOK(owner, strand_width) * enlargement_of(owner);
    float width =
        (own > 0.0 ? own : joint.width) * CURVE(owner, scalar_curves, place).z * view.scale;
    float fade =
        near_fade(owner, center) * widen(max(pixels, LOOK(owner, min_pixels)), center, width);
#if WITH_BIRTH_FRAME
    // A blade narrows towards its far edge.
    if (has_option(owner, OPTION_BLADE)) {
        vec3 span = direction_to_view(joint.span),
             to_edge = 0.5 * span * CURVE(owner, scalar_curves, place).z;
        vec3 way = direction_to_view(segment.older.position + segment.older.span -
                                     segment.newer.position - segment.newer.span);
        return Rung(center + span - to_edge, to_edge, direction_or(cross(span, way), normal),
                    2.0 * length(to_edge), near_fade(owner, center));
    }
#endif
    if (folds) {
        center += cross(side, normal) * (0.5 * width);
        side = at_older_end ? side : -side;
    }
    return Rung(center, side * (0.5 * width * mitre), normal, width, fade);
}
