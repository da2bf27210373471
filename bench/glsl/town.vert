// A scene with depth, a box an instance: the ground, then houses along a sunflower's spiral.

layout(location = 0) uniform mat4 to_clip;

flat out vec4 quad_color;

const float GOLDEN_ANGLE = 2.39996;
const vec3 FACE_SHADES = vec3(0.5, 1.0, 0.75); // by the axis that a face looks along

void main() {
    const int axis = gl_VertexID / 12, bits = 0x312210 >> gl_VertexID % 6 * 4;
    vec3 corner;
    corner[axis] = float(gl_VertexID / 6 % 2);
    corner[(axis + 1) % 3] = float(bits & 1);
    corner[(axis + 2) % 3] = float(bits >> 1 & 1);
    corner -= vec3(0.5, 0.0, 0.5);

    const bool ground = gl_InstanceID == 0;
    const float house = float(gl_InstanceID), turn = GOLDEN_ANGLE * house;
    const vec3 size = ground ? vec3(200, 1, 200) : 4.0 + sin(house * vec3(3, 5, 7)) * vec3(1, 2, 1);
    const vec3 base = ground ? vec3(0, -1, 0) : 7.0 * sqrt(house) * vec3(sin(turn), 0, cos(turn));
    const vec3 paint = ground ? vec3(0.025, 0.03, 0.025) : vec3(0.1, 0.08, 0.07);
    quad_color = vec4(paint * FACE_SHADES[axis], 1.0);
    gl_Position = to_clip * vec4(base + corner * size, 1.0);
}
