#include "godot/birth.h"

#include "assets/mesh.h"
#include "draft/motion.h"
#include "godot/texture.h"

/* As Godot 4 numbers them. */
typedef enum Shape {
    POINT,
    SPHERE,
    SPHERE_SURFACE,
    BOX,
    POINTS,
    DIRECTED_POINTS,
    RING
} Shape;

/* Each lifetime, `amount` particles are born evenly within its first 1 - explosiveness. */
static void set_timing(const System *system) {
    Layer *layer = system->layer;
    ringfx_layer_desc *desc = &layer->desc;
    const float life = system->lifetime;
    const float amount = roundf(number_at(system->own, "amount", 8)) *
                         glm_clamp_zo(number_at(system->own, "amount_ratio", 1));
    const float share = 1 - glm_clamp_zo(number_at(system->own, "explosiveness", 0));
    const bool once = flag_at(system->own, "one_shot", false);
    desc->lifetime = (ringfx_range){
        life * (1 - glm_clamp_zo(number_at(system->process, "lifetime_randomness", 0))), life};
    desc->prewarm = fmaxf(number_at(system->own, "preprocess", 0), 0);
    if (number_at(system->own, "randomness", 0) > 0 && share > 0)
        approximate(layer, MOTION, "randomness",
                    "births are evenly spaced, where Godot delays each by up to one space");
    if (share * life < 0.004F || amount <= 1) {
        add_burst(layer, "amount",
                  (ringfx_burst){.count = whole(ceilf(amount)), .interval = once ? 0 : life});
        return;
    }
    desc->spawn.rate = amount / (share * life);
    desc->duration = once ? share * life : life;
    desc->loop = !once;
    /* A rate bears each particle in the middle of its space, and Godot at its start. */
    if (desc->spawn.rate < 30)
        desc->prewarm += 0.5F / desc->spawn.rate;
    if (!once && share < 1) {
        Ramp gate = ramp_flat(system->job, splat(1));
        ramp_add(system->job, &gate, share - STEP_WIDTH / 2, splat(1));
        ramp_add(system->job, &gate, share + STEP_WIDTH / 2, splat(0));
        desc->spawn.rate_over_duration = ramp_curve(system->job, gate);
    }
}

static const vec3s *vectors_at(const System *system, const char *key, uint32_t count) {
    const Value *array = value_get(system->process, key);
    const uint32_t width = system->flat ? 2 : 3;
    if (!array || !array->numbers || array->count / width < count)
        return NULL;
    vec3s *vectors = job_take(system->job, count, sizeof *vectors);
    for (uint32_t i = 0; i < count; i++)
        memcpy(vectors[i].raw, array->numbers + i * width, width * sizeof(float));
    return vectors;
}

/* True if they have normals. */
static bool set_points(const System *system, bool directed) {
    const Value *process = system->process, *listed = value_get(process, "emission_points");
    const uint32_t count = listed ? listed->count / (system->flat ? 2 : 3)
                                  : whole(number_at(process, "emission_point_count", 1));
    const vec3s *points =
        listed ? vectors_at(system, "emission_points", count)
               : vectors_in(system->job, resource_at(process, "emission_point_texture"), count);
    const vec3s *normals =
        listed ? vectors_at(system, "emission_normals", count)
               : vectors_in(system->job, resource_at(process, "emission_normal_texture"), count);
    ringfx_shape *shape = &system->layer->desc.shape;
    if (points && count <= MOST_TRIANGLES)
        shape->mesh = mesh_asset(
            system->draft, mesh_of_points(system->job, points, directed ? normals : NULL, count),
            MOST_TRIANGLES);
    if (shape->mesh.id)
        shape->type = RINGFX_SHAPE_MESH;
    else
        leave_out(system->layer, MOTION, "emission_shape",
                  "its points could not be had, so all are born at one");
    if (*value_text(value_get(process, "emission_color_texture")) ||
        value_get(process, "emission_colors"))
        leave_out(system->layer, LOOK, "emission_colors", "the points of a shape have no colours");
    return shape->mesh.id && directed && normals;
}

static void set_ring(const System *system) {
    const Value *process = system->process;
    Layer *layer = system->layer;
    const float radius = number_at(process, "emission_ring_radius", 1);
    const float inner =
        glm_clamp(number_at(process, "emission_ring_inner_radius", 0), 0, fmaxf(radius, 0));
    const float height =
        system->flat && system->cpu ? 0 : number_at(process, "emission_ring_height", 1);
    const vec3s axis =
        unit_or(vector_at(process, "emission_ring_axis", xyz(0, 0, 1)), xyz(0, 0, 1));
    const bool thin = height <= 0 || (system->no_z && fabsf(axis.z) > 0.999F);
    layer->desc.shape =
        thin ? (ringfx_shape){.type = RINGFX_SHAPE_RING, .radius = radius, .inner_radius = inner}
             : (ringfx_shape){.type = RINGFX_SHAPE_CYLINDER,
                              .radius = radius,
                              .length = height,
                              .hollow = radius > 0 ? inner / radius : 0};
    layer->shape_frame =
        glms_translate(rotation_in(frame_of(xyz(0, 0, 0), axis, xyz(0, 0, 0), xyz(0, 0, 0))),
                       xyz(0, thin ? 0 : -height / 2, 0));
    if (!thin && number_at(process, "emission_ring_cone_angle", 90) < 90)
        approximate(layer, MOTION, "emission_ring_cone_angle", "the ring does not narrow");
}

/* True if the velocity is relative to the shape's normals. */
static bool set_shape(const System *system) {
    Layer *layer = system->layer;
    Value *process = system->process;
    const int stated = choice_at(process, "emission_shape", POINT);
    const int kind = stated + (system->version == 3 && stated > POINT);
    const float radius = number_at(process, "emission_sphere_radius", 1);
    const vec3s extents = vector_at(process, "emission_box_extents",
                                    vector_at(process, "emission_rect_extents", xyz(1, 1, 1)));
    bool directed = false;
    if (kind == SPHERE || kind == SPHERE_SURFACE)
        layer->desc.shape = (ringfx_shape){.type = RINGFX_SHAPE_SPHERE,
                                           .radius = fabsf(radius),
                                           .surface = kind == SPHERE_SURFACE};
    if (kind == SPHERE)
        approximate(layer, MOTION, "emission_shape",
                    "the sphere is filled evenly, where Godot crowds its middle");
    if (kind == BOX) {
        layer->desc.shape.type = RINGFX_SHAPE_BOX;
        store(glms_vec3_scale(glms_vec3_abs(extents), 2), layer->desc.shape.size);
    }
    if (kind == POINTS || kind == DIRECTED_POINTS)
        directed = set_points(system, kind == DIRECTED_POINTS);
    if (kind == RING)
        set_ring(system);
    if (kind < POINT || kind > RING)
        leave_out(layer, MOTION, "emission_shape",
                  "this shape is unknown, so all are born at one point");
    const vec3s depth = xyz(1, 1, system->no_z || system->flat ? 0 : 1);
    const mat4s moved = glms_translate_make(
        glms_vec3_mul(vector_at(process, "emission_shape_offset", xyz(0, 0, 0)), depth));
    layer->shape_frame = glms_mat4_mul(
        glms_scale(moved,
                   glms_vec3_mul(vector_at(process, "emission_shape_scale", xyz(1, 1, 1)), depth)),
        layer->shape_frame);
    pass_over(process, "emission_ring_* emission_point* emission_normal* emission_color*");
    return directed;
}

/* Godot draws a bearing and an elevation, each evenly within the spread. Godot 3 adds them to those
 * of the direction, and Godot 4 turns the result to the direction. */
static vec3s ray_for(int version, vec3s direction, float bearing, float elevation) {
    if (version == 3) {
        bearing += atan2f(direction.x, direction.z);
        elevation += atan2f(direction.y, fabsf(direction.z != 0 ? direction.z : direction.x));
    }
    const float level = copysignf(sqrtf(fabsf(cosf(elevation))), cosf(elevation));
    const vec3s ray =
        glms_vec3_normalize(xyz(sinf(bearing) * level, sinf(elevation), cosf(bearing) * level));
    const vec3s side = unit_or(glms_vec3_cross(xyz(0, 1, 0), direction), xyz(0, 0, 1));
    return version == 3
               ? ray
               : turn(frame_of(side, glms_vec3_cross(side, direction), direction, xyz(0, 0, 0)),
                      ray);
}

static void set_spread(const System *system, vec3s direction, float spread) {
    enum {
        ACROSS = 48
    };
    ringfx_velocity *velocity = &system->layer->desc.velocity;
    const float flatness = number_at(system->process, "flatness", 0);
    velocity->spread_degrees = spread;
    if (system->no_z) {
        store(unit_or(xyz(direction.x, direction.y, 0), xyz(1, 0, 0)), velocity->direction);
        velocity->fan_normal[2] = 1;
        return;
    }
    /* All the way round, Godot 3 forgets the direction. */
    direction = system->version == 3 && spread >= 180 && flatness == 0
                    ? xyz(1, 0, 0)
                    : unit_or(direction, xyz(0, 0, 1));
    vec3s *rays = job_take(system->job, ACROSS * ACROSS, sizeof *rays);
    for (int i = 0; i < ACROSS * ACROSS; i++)
        rays[i] =
            ray_for(system->version, direction,
                    glm_rad(spread) * ((float)(i % ACROSS * 2 + 1) / ACROSS - 1),
                    glm_rad(spread) * (1 - flatness) * ((float)(i / ACROSS * 2 + 1) / ACROSS - 1));
    fit_spread(velocity, rays, ACROSS * ACROSS, direction);
    if (spread > 0 && flatness < 1 && has_amount(velocity->speed))
        approximate(system->layer, MOTION, "spread",
                    "a cone or a fan with the same mean and spread stands for Godot's pattern");
}

void godot_birth(const System *system) {
    ringfx_velocity *velocity = &system->layer->desc.velocity;
    set_timing(system);
    const bool directed = set_shape(system);
    const vec3s direction = vector_at(system->process, "direction", xyz(1, 0, 0));
    const float spread = glm_clamp(number_at(system->process, "spread", 45), 0, 180);
    velocity->speed = amount_range(parameter(system, "initial_velocity", 0, 0));
    velocity->inherit = system->local ? 0 : number_at(system->process, "inherit_velocity_ratio", 0);
    pass_over(system->process, "inherit_velocity_ratio");
    set_spread(system, direction, spread);
    if (!directed || !has_amount(velocity->speed))
        return;
    /* The normal takes the place of +X in 2D, and of +Z in 3D. */
    const float mean = spread > 0 ? sinf(glm_rad(spread)) / glm_rad(spread) : 1;
    const float along = mean * velocity->direction[system->no_z ? 0 : 2];
    velocity->outward = range_times(velocity->speed, along);
    velocity->speed = range_times(velocity->speed, sqrtf(fmaxf(1 - along * along, 0)));
    velocity->spread_degrees = 180;
    if (fabsf(along) < 1)
        approximate(system->layer, MOTION, "spread",
                    "what is not along a point's normal goes any way");
}
