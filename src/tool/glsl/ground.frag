#version 450 core
// The reversed depth of an endless level plane, seen from above. It has no colour.

// The plane in clip space: its dot product with a point of the plane is zero.
layout(location = 0) uniform vec4 plane;

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 color;

// Sets the plane back a little, so that what lies flat on it is seen.
const float SET_BACK = 0.9995;

void main() {
    gl_FragDepth = clamp(-(dot(plane.xy, clip) + plane.w) / plane.z * SET_BACK, 0.0, 1.0);
    color = vec4(0.0);
}
