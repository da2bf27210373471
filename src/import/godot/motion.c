#include "godot/motion.h"

#include "draft/motion.h"

/* Along the path. */
typedef struct Thrust {
    Ramp gain, friction;
} Thrust;

static float thrust_at(const void *user, float speed, float time) {
    const Thrust *thrust = user;
    return ramp_at(thrust->gain, time).x -
           0.05F * ramp_at(thrust->friction, time).x * speed * speed;
}

/* A steady loss of speed is damping, and the rest is fitted. */
static void set_thrust(const System *system) {
    Job *job = system->job;
    Layer *layer = system->layer;
    ringfx_layer_desc *desc = &layer->desc;
    Amount damping = parameter(system, "damping", 0, 0),
           gain = parameter(system, "linear_accel", 0, 0);
    Thrust thrust = {0};
    if (particle_flag(system, "damping_as_friction")) {
        thrust.friction = amount_middle(job, damping);
        damping = (Amount){0};
    }
    const ringfx_range lost = amount_range(damping), gained = amount_range(gain);
    const ringfx_range net = {lost.min - gained.max, lost.max - gained.min};
    if (amount_is_flat(damping) && amount_is_flat(gain) && net.min >= 0) {
        desc->damping = net;
        if (lost.min != lost.max && gained.min != gained.max)
            approximate(layer, MOTION, "linear_accel", "it and damping are one range");
    } else {
        thrust.gain = ramp_sum(job, amount_middle(job, gain),
                               amount_middle(job, amount_scaled(job, damping, -1)));
    }
    if (!ramp_is_zero(thrust.gain) || !ramp_is_zero(thrust.friction))
        fit_speed(layer, amount_is_zero(gain) ? "damping" : "linear_accel", thrust_at, &thrust);
}

static void set_orbit(const System *system) {
    Job *job = system->job;
    Layer *layer = system->layer;
    ringfx_orbit *orbit = &layer->desc.orbit;
    Amount turns = parameter(system, "orbit_velocity", 0, 0);
    vec3s axis = xyz(0, 0, -1);
    if (!system->no_z) {
        /* Only Godot 4 orbits in 3D, about each axis by a curve. */
        const Ramp curves =
            system->version > 3 ? life_ramp(system, "orbit_velocity_curve") : (Ramp){0};
        axis = glms_vec3(ramp_mean(curves));
        const float low = number_at(system->process, "orbit_velocity_min", 0);
        turns = amount_times(
            job, amount_between(job, low, number_at(system->process, "orbit_velocity_max", low)),
            ramp_flat(job, splat(glms_vec3_norm(axis))));
        if (!amount_is_zero(turns) && !ramp_is_flat(curves))
            approximate(layer, MOTION, "orbit_velocity",
                        "its mean over the life stands for its curve");
    }
    store(unit_or(axis, xyz(0, 1, 0)), orbit->axis);
    store(vector_at(system->process, "velocity_pivot", xyz(0, 0, 0)), orbit->center);
    orbit->degrees = range_times(steady_range(layer, MOTION, "orbit_velocity", turns), 360);
    orbit->radial =
        steady_range(layer, MOTION, "radial_velocity", parameter(system, "radial_velocity", 0, 0));
}

static void set_directional_velocity(const System *system) {
    const Ramp curves = life_ramp(system, "directional_velocity_curve");
    const float low = number_at(system->process, "directional_velocity_min", 1);
    const float high = number_at(system->process, "directional_velocity_max", fmaxf(low, 1));
    const float mean = (low + high) / 2;
    system->layer->flow =
        ramp_times(system->job, curves, (vec4s){{mean, mean, system->no_z ? 0 : mean, 0}});
    if (curves.count && low != high)
        approximate(system->layer, MOTION, "directional_velocity",
                    "all particles take the middle of its range");
}

/* Godot turns each velocity towards the noise, and keeps its speed. */
static void set_turbulence(const System *system) {
    Value *process = system->process;
    ringfx_layer_desc *desc = &system->layer->desc;
    if (!flag_at(process, "turbulence_enabled", false)) {
        pass_over(process, "turbulence_*");
        return;
    }
    pass_over(process, "turbulence_noise_speed");
    const float influence = (number_at(process, "turbulence_influence_min", 0.1F) +
                             number_at(process, "turbulence_influence_max", 0.1F)) /
                            2;
    const float rate = 30 * glm_clamp_zo(influence),
                turned = 1 - expf(-rate * system->lifetime / 2);
    const float fall = glms_vec3_norm(vector_of(desc->gravity)) * system->lifetime / 2;
    const float scale = fmaxf(number_at(process, "turbulence_noise_scale", 9), 0);
    desc->noise.strength = turned * (fabsf(middle_of(desc->velocity.speed)) + fall);
    desc->noise.frequency = fmaxf(4 * fabsf(powf(scale / 10, 0.25F) - 1), 0.01F);
    desc->noise.scroll = number_at(process, "turbulence_noise_speed_random", 0.2F);
    desc->drag = rate / 2;
    approximate(system->layer, MOTION, "turbulence_enabled",
                "drag takes a particle's own velocity, and noise carries it as fast");
    if (value_get(process, "turbulence_noise_strength"))
        approximate(system->layer, MOTION, "turbulence_noise_strength",
                    "our noise has one sharpness");
}

static void set_collision(const System *system) {
    enum {
        RIGID = 1,
        HIDE_ON_CONTACT = 2
    };
    const Value *process = system->process;
    const int mode = choice_at(process, "collision_mode", 0);
    ringfx_collision *collision = &system->layer->desc.collision;
    if (mode == RIGID || mode == HIDE_ON_CONTACT)
        *collision = (ringfx_collision){
            .enabled = true,
            .kill = mode == HIDE_ON_CONTACT,
            .radius = number_at(system->own, "collision_base_size", system->flat ? 1 : 0.01F) / 2};
    if (mode == RIGID) {
        collision->bounce = number_at(process, "collision_bounce", 0);
        collision->friction = number_at(process, "collision_friction", 0);
    }
    if (collision->enabled && flag_at(process, "collision_use_scale", false))
        approximate(system->layer, MOTION, "collision_use_scale",
                    "all particles collide with one radius");
    pass_over(system->process, "collision_*");
    pass_over(system->own, "collision_base_size");
}

static vec3s gravity_of(const System *system) {
    const vec3s usual = xyz(0, -9.8F, 0);
    const vec3s absent =
        system->flat && system->cpu ? xyz(0, system->version == 3 ? 98 : 980, 0) : usual;
    const vec3s gravity = vector_at(system->process, "gravity", absent);
    /* A 2D node takes a material with the defaults of 3D for a new one, and sets it up. */
    if (system->flat && !system->cpu && !particle_flag(system, "disable_z") &&
        glms_vec3_eqv(gravity, usual))
        return xyz(0, 98, 0);
    return xyz(gravity.x, gravity.y, system->no_z ? 0 : gravity.z);
}

void godot_motion(const System *system) {
    Layer *layer = system->layer;
    const vec3s gravity = gravity_of(system);
    store(gravity, layer->desc.gravity);
    add_force(layer, "radial_accel", (ringfx_force_desc){.type = RINGFX_FORCE_BLAST},
              parameter(system, "radial_accel", 0, 0));
    ringfx_force_desc vortex = {.type = RINGFX_FORCE_VORTEX};
    store(system->no_z ? xyz(0, 0, 1) : unit_or(glms_vec3_negate(gravity), xyz(0, 1, 0)),
          vortex.direction);
    add_force(layer, "tangential_accel", vortex, parameter(system, "tangential_accel", 0, 0));
    set_thrust(system);
    set_orbit(system);
    set_directional_velocity(system);
    set_turbulence(system);
    set_collision(system);
    const Ramp limit = life_ramp(system, "velocity_limit_curve");
    if (limit.count)
        layer->desc.speed_limit =
            fmaxf(steady_range(layer, MOTION, "velocity_limit", (Amount){limit, limit}).max, 1e-6F);
}
