// Where a moving sphere first touches one collider.
#include "math.glsl"
#include "scene.glsl"

layout(binding = UNIT_DEPTH) uniform sampler2D collider_depth;

struct Hit {
    float fraction; // of the path; above 1 for a miss
    vec3 position;  // of the sphere's centre as it touches
    vec3 normal;
};

const Hit MISS = Hit(2.0, vec3(0), vec3(0));
const int FIELD_MARCH_STEPS = 32;

// In all of these, a path that starts inside is put on the surface at fraction 0.
Hit sweep_plane(vec3 from, vec3 path, vec3 normal, float height) {
    float above = dot(from, normal) - height, closing = -dot(path, normal);
    if (above < 0.0)
        return Hit(0.0, from - above * normal, normal);
    if (closing <= above)
        return MISS;
    return Hit(above / closing, from + path * (above / closing), normal);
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
Hit sweep_capsule(vec3 from, vec3 path, float radius, float half_length) {
    const vec3 across = vec3(1, 0, 1);
    vec3 core = vec3(0, clamp(from.y, -half_length, half_length), 0);
    float fraction = 0.0;
    if (distance(from, core) >= radius) {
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

vec3 axis_of_largest(vec3 v) {
    return v.x > max(v.y, v.z) ? vec3(1, 0, 0) : v.y >= v.z ? vec3(0, 1, 0) : vec3(0, 0, 1);
}

vec3 sign_of(vec3 v) {
    return mix(vec3(1), vec3(-1), lessThan(v, vec3(0)));
}

// The fractions at which a path enters each slab of a box, and at which it leaves the box.
vec4 cross_slabs(vec3 from, vec3 path, vec3 extent) {
    vec3 rate = sign_of(path) / max(abs(path), 1e-20);
    vec3 middle = -from * rate, reach = extent * abs(rate);
    vec3 leave = middle + reach;
    return vec4(middle - reach, min(leave.x, min(leave.y, leave.z)));
}

Hit sweep_box(vec3 from, vec3 path, vec3 extent) {
    vec3 outside = abs(from) - extent;
    if (all(lessThan(outside, vec3(0)))) {
        vec3 face = axis_of_largest(outside), normal = face * sign_of(from);
        return Hit(0.0, from - dot(outside, face) * normal, normal);
    }
    vec4 slabs = cross_slabs(from, path, extent);
    float enter = max(slabs.x, max(slabs.y, slabs.z));
    if (enter > slabs.w || slabs.w <= 0.0 || enter > 1.0)
        return MISS;
    enter = max(enter, 0.0);
    return Hit(enter, from + enter * path, -axis_of_largest(slabs.xyz) * sign_of(path));
}

#if WITH_FIELDS
float field_distance(Collider collider, vec3 position) {
    return sample_field(collider.field, 0.5 + 0.5 * position / collider.extent).x;
}

// Sphere tracing through the part of the path that lies in the field's box.
Hit sweep_field(Collider collider, vec3 from, vec3 path, float radius) {
    vec4 slabs = cross_slabs(from, path, collider.extent);
    float fraction = max(max(slabs.x, slabs.y), max(slabs.z, 0.0)), end = min(slabs.w, 1.0);
    if (fraction > end)
        return MISS;
    // A least stride keeps a path that grazes the surface from using up its steps.
    float least = (end - fraction) / float(FIELD_MARCH_STEPS), reach = max(length(path), 1e-20);
    float gap = field_distance(collider, from + fraction * path) - radius;
    for (int i = 0; i <= FIELD_MARCH_STEPS && gap >= 0.0 && fraction < end; i++) {
        fraction = min(fraction + max(gap / reach, least), end);
        gap = field_distance(collider, from + fraction * path) - radius;
    }
    if (gap >= 0.0)
        return MISS;
    vec3 position = from + fraction * path, gradient;
    for (int axis = 0; axis < 3; axis++) {
        vec3 offset = vec3(equal(ivec3(axis), ivec3(0, 1, 2))) * collider.extent / 64.0;
        gradient[axis] = (field_distance(collider, position + offset) -
                          field_distance(collider, position - offset)) / offset[axis];
    }
    vec3 normal = direction_or(gradient, vec3(0, 1, 0));
    return Hit(fraction, position - gap * normal, normal);
}
#endif

vec3 depth_surface(ivec2 texel, ivec2 size) {
    float depth = texelFetch(collider_depth, clamp(texel, ivec2(0), size - 1), 0).x;
    vec4 surface = scene.from_depth * vec4((vec2(texel) + 0.5) / vec2(size), depth, 1);
    return surface.xyz / surface.w;
}

// Of the two neighbours, the nearer is the one on the same surface at an edge.
vec3 depth_tangent(vec3 surface, ivec2 texel, ivec2 offset, ivec2 size) {
    vec3 after = depth_surface(texel + offset, size) - surface;
    vec3 before = surface - depth_surface(texel - offset, size);
    return dot(after, after) < dot(before, before) ? after : before;
}

// The surface seen where the path ends is taken as a plane, solid to the thickness.
Hit sweep_depth(vec3 from, vec3 path, float radius) {
    vec4 seen = scene.to_depth * vec4(from + path, 1);
    vec2 place = seen.xy / seen.w;
    if (!(seen.w > 0.0 && all(greaterThanEqual(place, vec2(0))) && all(lessThan(place, vec2(1)))))
        return MISS;
    ivec2 size = textureSize(collider_depth, 0), texel = ivec2(place * vec2(size));
    if (texelFetch(collider_depth, texel, 0).x == 0.5 - 0.5 * scene.depth_nearer)
        return MISS;
    vec3 surface = depth_surface(texel, size);
    vec4 nearest = scene.from_depth * vec4(place, 0.5 + 0.5 * scene.depth_nearer, 1);
    vec3 to_camera = nearest.xyz / nearest.w - surface;
    vec3 normal = direction_or(cross(depth_tangent(surface, texel, ivec2(1, 0), size),
                                     depth_tangent(surface, texel, ivec2(0, 1), size)),
                               normalize(to_camera));
    normal = dot(normal, to_camera) < 0.0 ? -normal : normal;
    if (dot(surface - from, normal) > scene.depth_thickness ||
        dot(from + path - surface, normal) > radius)
        return MISS;
    Hit hit = sweep_plane(from - surface, path, normal, radius);
    hit.position += surface;
    return hit;
}

Hit sweep(Collider collider, vec3 from, vec3 path, float radius) {
    from = unrotate(collider.rotation, from - collider.position);
    path = unrotate(collider.rotation, path);
    Hit hit = MISS;
    if (collider.type == COLLIDER_PLANE)
        hit = sweep_plane(from, path, collider.extent, radius);
    else if (collider.type == COLLIDER_SPHERE || collider.type == COLLIDER_CAPSULE)
        hit = sweep_capsule(from, path, collider.extent.x + radius, collider.extent.y);
    else if (collider.type == COLLIDER_BOX)
        hit = sweep_box(from, path, collider.extent + radius);
    else if (collider.type == COLLIDER_DEPTH)
        hit = sweep_depth(from, path, radius);
#if WITH_FIELDS
    else
        hit = sweep_field(collider, from, path, radius);
#endif
    return Hit(hit.fraction, collider.position + rotate(collider.rotation, hit.position),
               rotate(collider.rotation, hit.normal));
}
