// Small geometry that several passes need.

const float TAU = 6.28318530718;
const vec4 NO_ROTATION = vec4(0, 0, 0, 1);

vec3 rotate(vec4 quaternion, vec3 v) {
    return v + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, v) + quaternion.w * v);
}

vec3 unrotate(vec4 quaternion, vec3 v) {
    return rotate(vec4(-quaternion.xyz, quaternion.w), v);
}

// The rotation that does `inner` first.
vec4 turned(vec4 outer, vec4 inner) {
    return vec4(outer.w * inner.xyz + inner.w * outer.xyz + cross(outer.xyz, inner.xyz),
                outer.w * inner.w - dot(outer.xyz, inner.xyz));
}

// The shortest turn that takes +Y to a unit vector.
vec4 turn_from_y(vec3 to) {
    // 1 + y cancels near -Y, where the other form of it does not.
    vec4 turn = vec4(to.z, 0, -to.x, to.y > 0.0 ? 1.0 + to.y : dot(to.xz, to.xz) / (1.0 - to.y));
    return dot(turn, turn) < 1e-30 ? vec4(1, 0, 0, 0) : normalize(turn);
}

vec3 direction_or(vec3 v, vec3 fallback) {
    float squared = dot(v, v);
    return squared > 1e-30 ? v * inversesqrt(squared) : fallback;
}

// Uniform over the cap around +Y whose height is 1 - cos(half angle), for uniform u and v.
vec3 cap_direction(float height, float u, float v) {
    float drop = height * u;
    float radius = sqrt(max(drop * (2.0 - drop), 0.0));
    return vec3(radius * cos(TAU * v), 1.0 - drop, radius * sin(TAU * v));
}

// By the bits, because a compiler may assume that isnan is never true.
bool finite(vec3 v) {
    return all(lessThan(floatBitsToUint(v) & 0x7fffffffu, uvec3(0x7f800000u)));
}
