#include "draft/motion.h"

void add_burst(Layer *layer, const char *from, ringfx_burst burst) {
    if (burst.count == 0 && burst.count_max == 0)
        return;
    if (burst.count_max <= burst.count)
        burst.count_max = 0;
    if (layer->desc.spawn.burst_count < RINGFX_MAX_BURSTS)
        layer->bursts[layer->desc.spawn.burst_count++] = burst;
    else
        leave_out(layer, MOTION, from, "a layer has at most 16 bursts");
}

void add_force(Layer *layer, const char *from, ringfx_force_desc force, Amount strength) {
    if (amount_is_zero(strength))
        return;
    if (layer->desc.force_count == RINGFX_MAX_LAYER_FORCES) {
        leave_out(layer, MOTION, from, "a layer has at most four forces");
        return;
    }
    const Factors factors = amount_factors(layer->job, strength);
    const ringfx_range range = factors.range;
    /* A strength_max of zero would mean no range. */
    force.strength = range.max != 0 ? range.min : 0;
    force.strength_max = range.min == range.max ? 0 : range.max != 0 ? range.max : range.min;
    if (!ramp_is_flat(factors.curve))
        force.strength_over_life = ramp_curve(layer->job, factors.curve);
    if (!factors.exact)
        approximate(layer, MOTION, from, "its two curves are one curve times a range");
    layer->forces[layer->desc.force_count++] = force;
}

ringfx_range steady_range(Layer *layer, Aspect aspect, const char *from, Amount amount) {
    if (!amount_is_flat(amount))
        approximate(layer, aspect, from, "its mean over the life stands for its curve");
    return amount_range(amount);
}

static Ramp ramp_of_curve(Job *job, ringfx_curve curve) {
    Ramp ramp = {0};
    for (uint32_t i = 0; i < curve.key_count; i++)
        ramp_add(job, &ramp, curve.keys[i].time, splat(curve.keys[i].value));
    return curve.key_count ? ramp : ramp_flat(job, splat(1));
}

void scale_speed(Layer *layer, Amount factor) {
    Job *job = layer->job;
    ringfx_layer_desc *desc = &layer->desc;
    const Ramp low = ramp_of_curve(job, desc->speed_over_life);
    const Ramp high =
        desc->speed_over_life_max.key_count ? ramp_of_curve(job, desc->speed_over_life_max) : low;
    const Amount both = {ramp_product(job, low, factor.low), ramp_product(job, high, factor.high)};
    const bool plain = ramp_is_flat(both.low) && fabsf(ramp_at(both.low, 0).x - 1) < 1e-3F;
    desc->speed_over_life = plain ? (ringfx_curve){0} : ramp_curve(job, both.low);
    desc->speed_over_life_max =
        amount_is_random(job, both) ? ramp_curve(job, both.high) : (ringfx_curve){0};
}

static vec3s slowed(vec3s velocity, float loss) {
    const float speed = glms_vec3_norm(velocity);
    return speed > 0 ? glms_vec3_scale(velocity, fmaxf(speed - loss, 0) / speed) : velocity;
}

void fit_speed(Layer *layer, const char *from, Acceleration *along, const void *user) {
    enum {
        SPEEDS = 3,
        KEYS = 50,
        STEPS_A_KEY = 20
    };
    const ringfx_layer_desc *desc = &layer->desc;
    const ringfx_velocity *start = &desc->velocity;
    const vec3s gravity = vector_of(desc->gravity);
    const bool aimed = has_amount(start->speed) && start->spread_degrees < 90;
    const vec3s across = unit_or(glms_vec3_cross(gravity, xyz(0.6F, 0, 0.8F)), xyz(1, 0, 0));
    const vec3s way = aimed ? unit_or(vector_of(start->direction), xyz(0, 1, 0)) : across;
    vec3s with[SPEEDS], without[SPEEDS];
    for (int i = 0; i < SPEEDS; i++)
        with[i] = without[i] = glms_vec3_scale(way, glm_lerp(start->speed.min + start->outward.min,
                                                             start->speed.max + start->outward.max,
                                                             ((float)i + 0.5F) / SPEEDS));
    const float dt = middle_of(desc->lifetime) / (KEYS * STEPS_A_KEY);
    const float loss = middle_of(desc->damping) * dt;
    float pushed = 0; /* by forces, taken as along the way */
    for (uint32_t i = 0; i < desc->force_count; i++)
        pushed += fabsf(desc->forces[i].strength + desc->forces[i].strength_max) / 2;
    const vec3s gain = glms_vec3_scale(glms_vec3_muladds(way, pushed, gravity), dt);
    Ramp ratio = ramp_flat(layer->job, splat(1));
    for (int step = 1; step <= KEYS * STEPS_A_KEY; step++) {
        const float time = (float)step / (KEYS * STEPS_A_KEY);
        float fast = 1e-12F, plain = 1e-12F;
        for (int i = 0; i < SPEEDS; i++) {
            without[i] = slowed(glms_vec3_add(without[i], gain), loss);
            with[i] = glms_vec3_add(with[i], gain);
            with[i] = slowed(with[i], loss - dt * along(user, glms_vec3_norm(with[i]), time));
            fast += glms_vec3_norm(with[i]);
            plain += glms_vec3_norm(without[i]);
        }
        if (step % STEPS_A_KEY == 0)
            ramp_add(layer->job, &ratio, time, splat(fminf(fast / plain, 1e4F)));
    }
    scale_speed(layer, (Amount){ratio, ratio});
    approximate(layer, MOTION, from, "speed_over_life gives the speeds of a typical particle");
}

/* The angle up to which an even spread has that mean cosine. */
static float angle_for(float mean_cosine) {
    float low = 0, high = GLM_PIf;
    for (int i = 0; i < 20; i++) {
        const float middle = (low + high) / 2;
        *(sinf(middle) / middle > mean_cosine ? &low : &high) = middle;
    }
    return (low + high) / 2;
}

static float tenths_of_degrees(float radians) {
    return roundf(10 * glm_deg(radians)) / 10;
}

void fit_spread(ringfx_velocity *velocity, const vec3s *rays, uint32_t count, vec3s nominal) {
    const float share = 1 / (float)count;
    vec3s mean = xyz(0, 0, 0);
    for (uint32_t i = 0; i < count; i++)
        mean = glms_vec3_muladds(rays[i], share, mean);
    const vec3s middle = glms_vec3_norm(mean) > 0.02F ? glms_vec3_normalize(mean) : nominal;
    const mat4s frame = rotation_in(frame_of(xyz(0, 0, 0), middle, xyz(0, 0, 0), xyz(0, 0, 0)));
    const vec3s u = axis_of(frame, 0), v = axis_of(frame, 2);
    float uu = 0, uv = 0, vv = 0;
    for (uint32_t i = 0; i < count; i++) {
        const float a = glms_vec3_dot(rays[i], u), b = glms_vec3_dot(rays[i], v);
        uu += share * a * a;
        uv += share * a * b;
        vv += share * b * b;
    }
    /* The least and the most variance across the middle, and the angle of the most. */
    const float gap = hypotf((uu - vv) / 2, uv), angle = atan2f(2 * uv, uu - vv) / 2;
    const float variances[] = {fmaxf((uu + vv) / 2 - gap, 0), (uu + vv) / 2 + gap};
    const float forward = fmaxf(glms_vec3_dot(mean, middle), 0), edge = fminf(2 * forward - 1, 1);
    const float of_cone = (2 - edge - edge * edge) / 6;
    store(middle, velocity->direction);
    velocity->spread_degrees = tenths_of_degrees(acosf(edge));
    /* A cone is the easier to edit, so a fan has to be clearly nearer. */
    float miss =
        fabsf(of_cone - variances[0]) + fabsf(of_cone - variances[1]) - 0.15F * of_cone - 1e-5F;
    for (int i = 0; i < 2; i++) {
        const float depth = angle_for(1 - 2 * variances[i]) / 2;
        const float spread = angle_for(forward * depth / sinf(depth));
        const float of_fan = (1 - variances[i]) * (1 - sinf(2 * spread) / (2 * spread)) / 2;
        const float normal = i ? angle : angle + GLM_PI_2f;
        if (fabsf(of_fan - variances[1 - i]) >= miss)
            continue;
        miss = fabsf(of_fan - variances[1 - i]) - 0.01F * of_fan;
        store(glms_vec3_muladds(v, sinf(normal), glms_vec3_scale(u, cosf(normal))),
              velocity->fan_normal);
        velocity->fan_depth_degrees = tenths_of_degrees(depth);
        velocity->spread_degrees = tenths_of_degrees(spread);
    }
}
