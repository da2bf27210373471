#include "unity/motion.h"

#include "draft/motion.h"

#define EARTH_GRAVITY 9.81F

/* The X, Y and Z of a module, as the channels of each of the two curves. */
static Amount axes_at(Job *job, const Value *module, const char *prefix, char first) {
    Amount all = {0};
    for (int i = 0; i < 3; i++) {
        const Amount axis = amount_at(job, module, job_format(job, "%s%c", prefix, first + i), 0);
        vec4s only = splat(0);
        only.raw[i] = 1;
        all.low = ramp_sum(job, all.low, ramp_times(job, axis.low, only));
        all.high = ramp_sum(job, all.high, ramp_times(job, axis.high, only));
    }
    return all;
}

static Ramp turned_ramp(Job *job, Ramp ramp, mat4s rotation) {
    ramp = ramp_times(job, ramp, splat(1));
    for (uint32_t i = 0; i < ramp.count; i++)
        ramp.keys[i].value = glms_vec4(turn(rotation, glms_vec3(ramp.keys[i].value)), 0);
    return ramp;
}

/* In the system's own axes. */
static Amount vectors_of(const System *system, const Value *module) {
    const Amount axes = axes_at(system->job, module, "", 'x');
    const mat4s back = glms_mat4_transpose(system->rotation);
    return flag_at(module, "inWorldSpace", false)
               ? (Amount){turned_ramp(system->job, axes.low, back),
                          turned_ramp(system->job, axes.high, back)}
               : axes;
}

static vec3s span_of(Amount vectors) {
    return glms_vec3(glms_vec4_sub(ramp_mean(vectors.high), ramp_mean(vectors.low)));
}

static bool is_along_one_axis(vec3s vector) {
    return glms_vec3_max(glms_vec3_abs(vector)) > 0.999F * glms_vec3_norm(vector);
}

/* A velocity over life is the same for all, so its random part becomes a velocity at birth. */
static void add_random_velocity(const System *system, const Value *module, vec3s span) {
    Layer *layer = system->layer;
    ringfx_velocity *velocity = &layer->desc.velocity;
    const float reach = glms_vec3_norm(span) / 2;
    if (has_amount(velocity->speed)) {
        approximate(layer, MOTION, "VelocityModule", "all particles take the middle of its range");
        return;
    }
    const bool line = is_along_one_axis(span_of(axes_at(system->job, module, "", 'x')));
    store(glms_vec3_normalize(span), velocity->direction);
    velocity->speed = line ? (ringfx_range){-reach, reach} : (ringfx_range){0, reach};
    velocity->spread_degrees = line ? 0 : 180;
    approximate(layer, MOTION, "VelocityModule", "its random part is given at birth");
}

static void set_velocity(const System *system, const Value *module) {
    Job *job = system->job;
    Layer *layer = system->layer;
    ringfx_orbit *orbit = &layer->desc.orbit;
    const Amount linear = vectors_of(system, module), turns = axes_at(job, module, "orbital", 'X');
    layer->flow = amount_middle(job, linear);
    if (!is_nothing(span_of(linear)))
        add_random_velocity(system, module, span_of(linear));
    const vec3s low = glms_vec3(ramp_mean(turns.low)), high = glms_vec3(ramp_mean(turns.high));
    const vec3s axis = unit_or(glms_vec3_add(low, high), unit_or(high, xyz(0, 1, 0)));
    store(axis, orbit->axis);
    orbit->degrees = range_times(
        (ringfx_range){glms_vec3_dot(low, axis), glms_vec3_dot(high, axis)}, glm_deg(1));
    if (!amount_is_flat(turns) ||
        (!is_nothing(span_of(turns)) && !is_along_one_axis(span_of(turns))))
        approximate(layer, MOTION, "VelocityModule",
                    "all particles orbit one axis, each at a steady rate");
    store(glms_vec3(ramp_mean(amount_middle(job, axes_at(job, module, "orbitalOffset", 'X')))),
          orbit->center);
    /* speed_over_life does not reach these, and Unity's modifier does. */
    const Amount modifier = amount_at(job, module, "speedModifier", 1);
    orbit->radial = steady_range(
        layer, MOTION, "VelocityModule",
        amount_times(job, amount_at(job, module, "radial", 0), amount_middle(job, modifier)));
    orbit->degrees = range_times(orbit->degrees, amount_mean(modifier));
    layer->flow = ramp_product(job, layer->flow, amount_middle(job, modifier));
    const bool carried =
        !ramp_is_zero(layer->flow) || has_amount(orbit->degrees) || has_amount(orbit->radial);
    if (carried && (module_of(system, "ClampVelocityModule") || !amount_is_flat(modifier) ||
                    amount_is_random(job, modifier)))
        approximate(layer, MOTION, "VelocityModule",
                    "no limit slows it, and it takes the mean of the speed modifier");
}

/* Gravity is in the world's axes. */
static void set_forces(const System *system) {
    Job *job = system->job;
    Layer *layer = system->layer;
    const Value *module = module_of(system, "ForceModule");
    const ringfx_range weight = start_range(system, MOTION, "gravityModifier", 0);
    vec3s low = xyz(0, -EARTH_GRAVITY * weight.min, 0),
          high = xyz(0, -EARTH_GRAVITY * weight.max, 0);
    const Amount force = vectors_of(system, module);
    const bool varies = !is_nothing(span_of(force)) && !flag_at(module, "randomizePerFrame", false);
    const vec3s reach =
        varies ? turn(system->rotation, glms_vec3_scale(span_of(force), 0.5F)) : xyz(0, 0, 0);
    layer->push = amount_middle(job, force);
    if (flag_at(module, "inWorldSpace", false) && ramp_is_flat(layer->push)) {
        const vec3s steady = turn(system->rotation, glms_vec3(ramp_mean(layer->push)));
        low = glms_vec3_add(low, steady);
        high = glms_vec3_add(high, steady);
        layer->push = (Ramp){0};
    }
    low = glms_vec3_sub(low, reach);
    high = glms_vec3_add(high, reach);
    if (!is_nothing(span_of(force)))
        approximate(layer, MOTION, "ForceModule",
                    varies ? "one random number serves all its axes"
                           : "all particles take the middle of its range");
    /* A gravity_max of zero would mean no range. */
    store(is_nothing(high) ? high : low, layer->desc.gravity);
    store(glms_vec3_eqv(low, high) ? xyz(0, 0, 0)
          : is_nothing(high)       ? low
                                   : high,
          layer->desc.gravity_max);
}

typedef struct Brakes {
    Ramp limit, drag;
    float rate; /* at which the speed above the limit decays */
    bool by_speed;
} Brakes;

static float brakes_at(const void *user, float speed, float time) {
    const Brakes *brakes = user;
    return -brakes->rate * fmaxf(speed - ramp_at(brakes->limit, time).x, 0) -
           ramp_at(brakes->drag, time).x * (brakes->by_speed ? speed * speed : 1);
}

/* Unity takes `dampen` of the speed above the limit in each thirtieth of a second. */
static void set_brakes(const System *system, const Value *module) {
    Job *job = system->job;
    ringfx_layer_desc *desc = &system->layer->desc;
    const float dampen = glm_clamp_zo(number_at(module, "dampen", 0));
    const float size = amount_mean(amount_at(job, system->initial, "startSize", 1));
    const bool by_axis = flag_at(module, "separateAxis", false);
    const Amount limit = amount_at(job, module, by_axis ? "x" : "magnitude", 1);
    const Amount drag = amount_scaled(
        job, amount_at(job, module, "drag", 0),
        flag_at(module, "multiplyDragByParticleSize", true) ? GLM_PIf * size * size / 4 : 1);
    Brakes brakes = {amount_middle(job, limit), amount_middle(job, drag),
                     -30 * logf(fmaxf(1 - dampen, 1e-3F)),
                     flag_at(module, "multiplyDragByParticleVelocity", true)};
    if (by_axis && dampen > 0)
        approximate(system->layer, MOTION, "ClampVelocityModule",
                    "the limit along X serves for the whole speed");
    if (!brakes.by_speed && amount_is_flat(drag)) {
        desc->damping = amount_range(drag);
        brakes.drag = (Ramp){0};
    }
    if (ramp_is_zero(brakes.limit) && ramp_is_zero(brakes.drag)) {
        desc->drag = brakes.rate;
        return;
    }
    if (dampen >= 1 && amount_is_flat(limit) && !amount_is_random(job, limit)) {
        desc->speed_limit = amount_mean(limit);
        brakes.rate = 0;
    }
    if (brakes.rate > 0 || !ramp_is_zero(brakes.drag))
        fit_speed(system->layer, "ClampVelocityModule", brakes_at, &brakes);
}

static void set_noise(const System *system, const Value *module) {
    Job *job = system->job;
    ringfx_noise *noise = &system->layer->desc.noise;
    noise->strength = fabsf(amount_mean(amount_at(job, module, "strength", 1)) *
                            amount_mean(amount_at(job, module, "positionAmount", 1)));
    noise->frequency = fmaxf(number_at(module, "frequency", 0.5F), 0.01F);
    noise->scroll = amount_mean(amount_at(job, module, "scrollSpeed", 0));
    approximate(system->layer, MOTION, "NoiseModule",
                "our curl noise, at its mean strength, stands for Unity's");
    if (!amount_is_zero(amount_at(job, module, "rotationAmount", 0)) ||
        !amount_is_zero(amount_at(job, module, "sizeAmount", 0)))
        leave_out(system->layer, LOOK, "NoiseModule", "noise does not change rotation or size");
}

static void set_collision(const System *system, const Value *module) {
    Job *job = system->job;
    ringfx_collision *collision = &system->layer->desc.collision;
    const float kept = 1 - amount_mean(amount_at(job, module, "m_Dampen", 0));
    const float size = amount_mean(amount_at(job, system->initial, "startSize", 1));
    *collision = (ringfx_collision){
        .enabled = true,
        .radius = size / 2 * number_at(module, "radiusScale", 1),
        .kill = amount_mean(amount_at(job, module, "m_EnergyLossOnCollision", 0)) >= 1};
    if (!collision->kill) {
        collision->bounce = kept * amount_mean(amount_at(job, module, "m_Bounce", 1));
        collision->friction = 1 - kept;
    }
    approximate(system->layer, MOTION, "CollisionModule",
                "all particles meet the world's colliders alike, and keep their lifetimes");
    warn(system->draft, "colliders belong to the world, so the host has to make them");
}

void unity_motion(const System *system) {
    Layer *layer = system->layer;
    const Value *velocity = module_of(system, "VelocityModule"),
                *inherited = module_of(system, "InheritVelocityModule");
    if (velocity)
        set_velocity(system, velocity);
    set_forces(system);
    if (module_of(system, "ClampVelocityModule"))
        set_brakes(system, module_of(system, "ClampVelocityModule"));
    if (velocity)
        scale_speed(layer, amount_at(system->job, velocity, "speedModifier", 1));
    if (module_of(system, "NoiseModule"))
        set_noise(system, module_of(system, "NoiseModule"));
    if (module_of(system, "CollisionModule"))
        set_collision(system, module_of(system, "CollisionModule"));
    if (inherited && layer->desc.space == RINGFX_SPACE_WORLD) {
        layer->desc.velocity.inherit =
            middle_of(steady_range(layer, MOTION, "InheritVelocityModule",
                                   amount_at(system->job, inherited, "m_Curve", 0)));
        if (choice_at(inherited, "m_Mode", 0) != 0)
            approximate(layer, MOTION, "InheritVelocityModule",
                        "a particle keeps the velocity that its emitter had at its birth");
    }
    if (module_of(system, "LifetimeByEmitterSpeedModule"))
        leave_out(layer, MOTION, "LifetimeByEmitterSpeedModule",
                  "no key stands for it; a drive of the lifetime can");
    if (choice_at(system->own, "ringBufferMode", 0) != 0)
        leave_out(layer, MOTION, "ringBufferMode", "particles die at the end of their lifetime");
}
