// Where a moving sphere first touches one collider.
#include "common/math.glsl"
#include "motion/scene.glsl"

layout(binding = UNIT_DEPTH) uniform sampler2D collider_depth;

struct Probe {
    vec3 from, path;
    float radius;
    float skin; // a gap that rounding cannot close, which a resting particle keeps
    float slop; // what rounding may leave of a path into a surface that it runs along
};

struct Hit {
    float fraction; // of the path; above 1 for a miss
    vec3 position;  // of the sphere's centre as it touches
    vec3 normal;
};

const Hit MISS = Hit(2.0, vec3(0), vec3(0));
const float TOUCHING_SKINS = 2.0;
const int FIELD_MARCH_STEPS = 32;

// A path that starts inside, or that starts on the surface and heads into it, hits at fraction 0.
bool hits_at_once(Probe probe, float gap, vec3 normal) {
    return gap < 0.0 ||
           (gap < TOUCHING_SKINS * probe.skin && dot(probe.path, normal) < -probe.slop);
}

Hit sweep_plane(Probe probe, vec3 point, vec3 normal) {
    float gap = dot(probe.from - point, normal) - probe.radius, closing = -dot(probe.path, normal);
    if (hits_at_once(probe, gap, normal))
        return Hit(0.0, probe.from - gap * normal, normal);
    if (closing <= gap)
        return MISS;
    return Hit(gap / closing, probe.from + probe.path * (gap / closing), normal);
}

// The fraction at which a path enters a ball around the origin. The nearest approach is found
// first, which stays accurate when the path is long and the ball small.
float enter_ball(vec3 from, vec3 path, float radius) {
    float squared = dot(path, path), nearest = -dot(from, path) / max(squared, 1e-30);
    vec3 closest = from + nearest * path;
    float inside = radius * radius - dot(closest, closest);
    return nearest > 0.0 && inside > 0.0 ? max(nearest - sqrt(inside / squared), 0.0) : 2.0;
}

// A sphere is a capsule with no length.
Hit sweep_capsule(Probe probe, float radius, float half_length) {
    const vec3 across = vec3(1, 0, 1);
    vec3 from = probe.from, path = probe.path;
    vec3 core = vec3(0, clamp(from.y, -half_length, half_length), 0);
    float fraction = 0.0;
    if (!hits_at_once(probe, distance(from, core) - radius, direction_or(from - core, vec3(0)))) {
        bool over_an_end = length(from * across) < radius;
        fraction = over_an_end ? 0.0 : enter_ball(from * across, path * across, radius);
        float y = from.y + fraction * path.y;
        if (fraction <= 1.0 && (over_an_end || abs(y) > half_length))
            fraction = enter_ball(from - vec3(0, sign(y) * half_length, 0), path, radius);
    }
    vec3 position = from + fraction * path;
    core.y = clamp(position.y, -half_length, half_length);
    vec3 normal = direction_or(position - core, vec3(1, 0, 0));
    return Hit(fraction, core + radius * normal, normal);
}

float largest(vec3 v) {
    return max(v.x, max(v.y, v.z));
}

vec3 axis_of_largest(vec3 v) {
    return v.x > max(v.y, v.z) ? vec3(1, 0, 0) : v.y >= v.z ? vec3(0, 1, 0) : vec3(0, 0, 1);
}

vec3 sign_of(vec3 v) {
    return mix(vec3(1), vec3(-1), lessThan(v, vec3(0)));
}

// The fractions at which a path enters each slab of a box, and at which it leaves the box.
vec4 cross_slabs(Probe probe, vec3 extent) {
    vec3 rate = 1.0 / max(abs(probe.path), 1e-20), middle = -probe.from * sign_of(probe.path);
    return vec4((middle - extent) * rate, -largest(-(middle + extent) * rate));
}

Hit sweep_box(Probe probe, vec3 extent) {
    vec3 outside = abs(probe.from) - extent;
    vec3 face = axis_of_largest(outside), normal = face * sign_of(probe.from);
    // Beyond an edge it touches no face, so it slides from one box on to the next.
    bool over_the_face = largest(outside * (1.0 - face)) <= 0.0;
    if (over_the_face && hits_at_once(probe, largest(outside), normal))
        return Hit(0.0, probe.from - largest(outside) * normal, normal);
    vec4 slabs = cross_slabs(probe, extent);
    float enter = largest(slabs.xyz);
    if (enter > slabs.w || slabs.w <= 0.0 || enter > 1.0)
        return MISS;
    enter = max(enter, 0.0);
    return Hit(enter, probe.from + enter * probe.path,
               -axis_of_largest(slabs.xyz) * sign_of(probe.path));
}

#if WITH_FIELDS
float field_gap(ColliderRecord collider, vec3 position, float radius) {
    return sample_field(collider.field, 0.5 + 0.5 * position / collider.extent).x - radius;
}

// The normal at a point, and the gap there. The loop's bound keeps it from being unrolled.
vec4 field_surface(ColliderRecord collider, vec3 position, float radius) {
    vec3 gradient = vec3(0);
    float gap = 0.0;
    for (uint i = 0u; i < rows_for(7u); i++) {
        vec3 side = vec3(equal(uvec3(i / 2u), uvec3(0, 1, 2))) * (i % 2u == 0u ? 1.0 : -1.0);
        gap = field_gap(collider, position + side * collider.extent / 64.0, 0.0);
        gradient += side * gap;
    }
    return vec4(direction_or(gradient / collider.extent, vec3(0, 1, 0)), gap - radius);
}

// Sphere tracing through the part of the path that lies in the field's box.
Hit sweep_field(ColliderRecord collider, Probe probe) {
    vec4 slabs = cross_slabs(probe, collider.extent);
    float fraction = max(largest(slabs.xyz), 0.0), end = min(slabs.w, 1.0);
    if (fraction > end)
        return MISS;
    vec3 position = probe.from + fraction * probe.path;
    float gap = field_gap(collider, position, probe.radius);
    float reach = max(length(probe.path), 1e-20), sinking = 0.0;
    if (gap < TOUCHING_SKINS * probe.skin) {
        vec3 normal = field_surface(collider, position, probe.radius).xyz;
        // A straight slide along a hollow must cut into it a little. It is put back at the end.
        sinking = 0.05 * reach;
        end = hits_at_once(probe, gap, normal) ? -1.0 : end;
    }

    // A least stride keeps a path that grazes the surface from using up its steps.
    float least = (end - fraction) / float(FIELD_MARCH_STEPS), crossing = fraction;
    for (int i = 0; i <= FIELD_MARCH_STEPS && gap >= -sinking && fraction < end; i++) {
        float next = min(fraction + max((gap + sinking) / reach, least), end);
        float next_gap = field_gap(collider, probe.from + next * probe.path, probe.radius);
        crossing = next_gap < -sinking ? mix(fraction, next, (gap + sinking) / (gap - next_gap)) : next;
        fraction = next;
        gap = next_gap;
    }
    if (gap >= 0.0 && end >= 0.0)
        return MISS;
    position = probe.from + crossing * probe.path;
    vec4 surface = field_surface(collider, position, probe.radius);
    return Hit(crossing, position - surface.w * surface.xyz, surface.xyz);
}
#endif

// The bound on w keeps the sky of a projection with no far plane at a finite distance.
vec3 depth_surface(ivec2 texel, ivec2 size) {
    float depth = texelFetch(collider_depth, texel, 0).x;
    vec4 surface = this_step.from_depth * vec4((vec2(texel) + 0.5) / vec2(size), depth, 1);
    return surface.xyz / max(surface.w, 1e-7);
}

// Of the two neighbours, the nearer is the one on the same surface at an edge.
vec3 depth_tangent(vec3 surface, ivec2 texel, ivec2 offset, ivec2 size) {
    ivec2 next = min(texel + offset, size - 1), previous = max(texel - offset, 0);
    vec3 after = depth_surface(next, size) - surface;
    vec3 before = surface - depth_surface(previous, size);
    bool nearer = dot(after, after) < dot(before, before);
    return previous == texel || (next != texel && nearer) ? after : before;
}

// The surface seen where the path ends is taken as a plane, solid to the thickness.
Hit sweep_depth(Probe probe) {
    vec3 end = probe.from + probe.path;
    vec4 seen = this_step.to_depth * vec4(end, 1);
    if (!(seen.w > 0.0 && min(seen.x, seen.y) >= 0.0 && max(seen.x, seen.y) < seen.w))
        return MISS;
    vec2 place = seen.xy / seen.w;
    ivec2 size = textureSize(collider_depth, 0);
    ivec2 texel = clamp(ivec2(place * vec2(size)), ivec2(0), size - 1);
    if (texelFetch(collider_depth, texel, 0).x == 0.5 - 0.5 * this_step.depth_nearer)
        return MISS;
    vec3 surface = depth_surface(texel, size);
    vec3 across = depth_tangent(surface, texel, ivec2(1, 0), size);
    vec3 along = depth_tangent(surface, texel, ivec2(0, 1), size);
    vec4 nearest = this_step.from_depth * vec4(place, 0.5 + 0.5 * this_step.depth_nearer, 1);
    vec3 to_camera = direction_or(nearest.xyz / nearest.w - surface, vec3(0, 1, 0));
    vec3 normal = direction_or(cross(across, along), to_camera);
    normal = dot(normal, to_camera) < 0.0 ? -normal : normal;
    if (dot(surface - probe.from, normal) > this_step.depth_thickness ||
        dot(end - surface, normal) > probe.radius + TOUCHING_SKINS * probe.skin)
        return MISS;
    return sweep_plane(probe, surface, normal);
}

// GPUs filter a field in steps of 1/256 of a texel, which its skin has to span.
float skin_of(ColliderRecord collider, vec3 from, vec3 path) {
    float rounding = dot(abs(from) + abs(from - collider.position) + abs(path), vec3(4e-7));
    float filtering = collider.type == COLLIDER_FIELD ? largest(collider.extent) / 2048.0 : 0.0;
    return 2e-5 + rounding + filtering;
}

// Any collider but the depth.
Hit sweep(ColliderRecord collider, Probe probe) {
    probe.from = unrotate(collider.rotation, probe.from - collider.position);
    probe.path = unrotate(collider.rotation, probe.path);
    Hit hit = MISS;
    if (collider.type == COLLIDER_PLANE)
        hit = sweep_plane(probe, vec3(0), collider.extent);
    else if (collider.type == COLLIDER_SPHERE || collider.type == COLLIDER_CAPSULE)
        hit = sweep_capsule(probe, collider.extent.x + probe.radius, collider.extent.y);
    else if (collider.type == COLLIDER_BOX)
        hit = sweep_box(probe, collider.extent + probe.radius);
#if WITH_FIELDS
    else
        hit = sweep_field(collider, probe);
#endif
    return Hit(hit.fraction, collider.position + rotate(collider.rotation, hit.position),
               rotate(collider.rotation, hit.normal));
}
