// A mesh particle's vertices, in view space. They come from the arena, three for each triangle.
#include "draw/style/pose.glsl"
#include "draw/view.glsl"
#include "pool/motion.glsl"

// Facing the camera means tumbling about a random axis. Otherwise the mesh's +Y lies along its motion
// or the layer's axis, and it turns about that.
vec4 mesh_rotation(Particle particle) {
    uint facing = LAYER(particle).facing;
    vec3 axis = vec3(0, 1, 0);
    vec4 aim = frame_of(particle);
    if (facing == FACING_CAMERA)
        axis = cap_direction(2.0, random(particle.seed, RANDOM_TUMBLE), random(particle.seed, RANDOM_TUMBLE + 1u));
    else if (facing == FACING_VELOCITY)
        aim = turn_from_y(direction_or(true_motion(particle), axis));
    else
        aim = turned(aim, turn_from_y(LAYER(particle).axis));
    float half_angle = 0.5 * angle_of(particle);
    vec4 rotation = turned(aim, vec4(axis * sin(half_angle), cos(half_angle)));
#if WITH_POSED
    if (uses(particle, LAYER_POSED))
        rotation = turned(rotation, tilt_of(particle));
#endif
    return rotation;
}

struct Placement {
    vec3 origin, sizes;
    vec4 rotation;
};

Placement placement_of(Particle particle) {
    Placement place = Placement(to_view(particle.position), proportions_of(particle) * width_of(particle),
                                mesh_rotation(particle));
#if WITH_POSED
    if (uses(particle, LAYER_POSED))
        place.origin -= direction_to_view(rotate(place.rotation, vec3(STYLE(particle).pivot, 0) * place.sizes));
#endif
    return place;
}

uint vertex_at(Particle particle, uint vertex) {
    return LAYER(particle).mesh_vertices + vertex * VERTEX_WORDS;
}

vec3 vertex_position(Particle particle, Placement place, uint vertex) {
    return place.origin + direction_to_view(rotate(place.rotation, arena_vec3(vertex_at(particle, vertex)) * place.sizes));
}

// Not of unit length. A mesh that is flat on one axis still has one.
vec3 vertex_normal(Particle particle, Placement place, uint vertex) {
    vec3 sizes = direction_or(place.sizes, vec3(1));
    return direction_to_view(rotate(place.rotation, arena_vec3(vertex_at(particle, vertex) + 3u) * sizes.yzx * sizes.zxy));
}

mat3 triangle_corners(Particle particle, Placement place, uint triangle) {
    return mat3(vertex_position(particle, place, 3u * triangle), vertex_position(particle, place, 3u * triangle + 1u),
                vertex_position(particle, place, 3u * triangle + 2u));
}

vec3 centroid_of(mat3 corners) {
    return corners * vec3(1.0 / 3.0);
}

#if WITH_POSED
// A triangle's front is where it runs anticlockwise, in the mesh's own axes.
bool is_seen_from_behind(mat3 corners) {
    vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    return dot(normal, to_camera(corners[0])) * determinant(mat3(view.from_world)) < 0.0;
}
#endif

#if WITH_TRIANGLES
// The particle of an entry in the list of triangles; dead if there is none.
Particle triangle_owner(uint entry, out uint triangle) {
    uint at = where.triangles_at + min(entry, where.triangle_capacity - 1u) * TRIANGLE_WORDS;
    triangle = arena[at + 1u];
    return load_particle(entry < pool.counters.triangles ? arena[at] : NONE);
}
#endif
