// One instance a mesh particle. The vertices come from the arena.
#include "draw/surface_out.glsl"
#include "pool/motion.glsl"

// Facing the camera means tumbling about a random axis. Otherwise the mesh's +Y lies along the
// velocity or the layer's axis, and it turns about that.
vec4 orientation(Particle particle, out vec3 axis) {
    uint facing = LAYER(particle).facing;
    axis = facing == FACING_CAMERA ? cap_direction(2.0, random(particle.seed, RANDOM_TUMBLE),
                                                   random(particle.seed, RANDOM_TUMBLE + 1u))
                                   : vec3(0, 1, 0);
    if (facing == FACING_CAMERA)
        return NO_ROTATION;
    return turn_from_y(facing == FACING_VELOCITY ? direction_or(true_motion(particle), axis)
                                                 : LAYER(particle).axis);
}

vec3 orient(Particle particle, vec3 v) {
    vec3 axis;
    vec4 aim = orientation(particle, axis);
    float half_angle = 0.5 * angle_of(particle);
    v = rotate(aim, rotate(vec4(axis * sin(half_angle), cos(half_angle)), v));
    bool turns = uses(particle, LAYER_FOLLOWS) && LAYER(particle).facing != FACING_VELOCITY;
    return direction_to_view(turns ? rotate(EMITTER(particle).pose.rotation, v) : v);
}

void main() {
    uint slot = nth_item(uint(gl_InstanceID));
    Particle particle = load_particle(slot);
    uint at = LAYER(particle).mesh_vertices + uint(gl_VertexID) * VERTEX_WORDS;
    vec3 proportions = vec3(1, LAYER(particle).aspect, 1);
    vec3 offset = orient(particle, arena_vec3(at) * proportions * width_of(particle));
    vec2 uv = vec2(arena_float(at + 6u), arena_float(at + 7u));
    emit_vertex(particle, to_view(particle.position) + offset, 2.0 * uv - 1.0,
                premultiply(particle, color_of(particle)), false);
    emit_frame(vec3(0), vec3(0), orient(particle, arena_vec3(at + 3u) / proportions));
}
