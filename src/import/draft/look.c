#include "draft/look.h"

enum {
    PALETTE_SIZE = 16
};

static vec4s magnitude(vec4s value) {
    return glms_vec4_maxv(value, glms_vec4_negate(value));
}

static ringfx_curve curve_unless_one(Job *job, Ramp ramp) {
    const bool one = ramp_is_flat(ramp) && fabsf(ramp_at(ramp, 0).x - 1) < 1e-3F;
    return one ? (ringfx_curve){0} : ramp_curve(job, ramp);
}

static bool is_multiple(Job *job, Ramp a, Ramp b) {
    return amount_factors(job, (Amount){a, b}).exact;
}

static void set_width(Layer *layer, ringfx_range birth, Amount life) {
    Job *job = layer->job;
    ringfx_layer_desc *desc = &layer->desc;
    const Factors factors = amount_factors(job, life);
    const bool folds =
        factors.exact && (birth.min == birth.max || factors.range.min == factors.range.max);
    desc->size = folds
                     ? (ringfx_range){birth.min * factors.range.min, birth.max * factors.range.max}
                     : birth;
    desc->size_over_life = curve_unless_one(job, folds ? factors.curve : life.low);
    if (!folds)
        desc->size_over_life_max = ramp_curve(job, life.high);
}

void set_size(Layer *layer, const char *from, const ringfx_range birth[3], const Amount life[3]) {
    Job *job = layer->job;
    ringfx_range ranges[3];
    Amount sizes[3];
    Ramp means[3];
    int widest = 0;
    for (int i = 0; i < 3; i++) {
        const float a = fabsf(birth[i].min), b = fabsf(birth[i].max);
        ranges[i] = (ringfx_range){birth[i].min * birth[i].max < 0 ? 0 : fminf(a, b), fmaxf(a, b)};
        sizes[i] =
            (Amount){ramp_map(job, life[i].low, magnitude), ramp_map(job, life[i].high, magnitude)};
        means[i] = ramp_times(job, amount_middle(job, sizes[i]), splat(middle_of(ranges[i])));
        widest = ramp_is_zero(means[widest]) ? i : widest;
        if (birth[i].min < 0 || ramp_least(life[i].low).x < -0.01F)
            approximate(layer, LOOK, from, "a size below zero does not mirror the particle");
    }
    const int axes = layer->desc.mesh.id ? 3 : 2;
    bool alike = true;
    for (int i = 0; i < axes; i++) {
        alike &= is_multiple(job, means[widest], means[i]);
        if (i != widest && ranges[i].min != ranges[i].max &&
            (ranges[i].min != ranges[widest].min || ranges[i].max != ranges[widest].max))
            approximate(layer, LOOK, from, "one random number serves all its axes");
    }
    const Ramp *main = &means[widest];
    const float peak = fmaxf(ramp_most(*main).x, 1e-12F);
    if (alike) {
        set_width(layer, ranges[widest], sizes[widest]);
        stretch_body(layer, glms_vec3_divs(xyz(ramp_most(means[0]).x, ramp_most(means[1]).x,
                                               ramp_most(means[2]).x),
                                           peak));
        return;
    }
    ringfx_axis_curves *curves = &layer->desc.size_by_axis_over_life;
    ringfx_curve *each[] = {&curves->x, &curves->y, &curves->z};
    layer->desc.size = range_times(ranges[widest], peak / fmaxf(middle_of(ranges[widest]), 1e-12F));
    for (int i = 0; i < axes; i++) {
        *each[i] = curve_unless_one(job, ramp_times(job, means[i], splat(1 / peak)));
        if (amount_is_random(job, sizes[i]))
            approximate(layer, LOOK, from, "the mean of its two curves stands for them");
    }
}

void stretch_body(Layer *layer, vec3s factors) {
    for (int i = 0; i < 3; i++)
        layer->desc.size_by_axis[i] *= fabsf(factors.raw[i]);
}

ringfx_range *axis_range(ringfx_axis_ranges *ranges, int axis) {
    return axis == 0 ? &ranges->x : axis == 1 ? &ranges->y : &ranges->z;
}

void set_spin(Layer *layer, const char *from, int axis, Amount spin) {
    ringfx_layer_desc *desc = &layer->desc;
    if (amount_is_zero(spin))
        return;
    ringfx_axis_ranges *spins = &desc->spin_by_axis_degrees;
    const bool first = !has_amount(spins->x) && !has_amount(spins->y) && !has_amount(spins->z);
    const Factors factors = amount_factors(layer->job, spin);
    *(axis < 0 ? &desc->spin_degrees : axis_range(spins, axis)) = factors.range;
    if (first)
        desc->spin_over_life = curve_unless_one(layer->job, factors.curve);
    if (!factors.exact ||
        (!first && (desc->spin_over_life.key_count || !ramp_is_flat(factors.curve))))
        approximate(layer, LOOK, from, "one curve serves all its spins");
}

/* A mesh is turned the shortest way from +Y to the axis, and a quad has the axis as its normal and
 * a level right. rotation_degrees about the axis does the rest. */
void orient(Layer *layer, mat4s rotation, bool fixed) {
    ringfx_layer_desc *desc = &layer->desc;
    vec3s axis = axis_of(rotation, desc->mesh.id ? 1 : 2), right = xyz(1, 0, 0);
    if (hypotf(axis.x, axis.z) < 1e-3F)
        axis = xyz(0, copysignf(1, axis.y), 0);
    else if (desc->mesh.id)
        right = glms_vec3_rotate(right, acosf(glm_clamp(axis.y, -1, 1)), xyz(axis.z, 0, -axis.x));
    else
        right = glms_vec3_normalize(xyz(axis.z, 0, -axis.x));
    const vec3s wanted = axis_of(rotation, 0);
    const float degrees = glm_deg(
        atan2f(glms_vec3_dot(glms_vec3_cross(right, wanted), axis), glms_vec3_dot(right, wanted)));
    desc->facing =
        fixed || desc->space == RINGFX_SPACE_EMITTER ? RINGFX_FACING_PLANE : RINGFX_FACING_EMITTER;
    store(axis, desc->axis);
    desc->rotation_degrees.min += roundf(100 * degrees) / 100;
    desc->rotation_degrees.max += roundf(100 * degrees) / 100;
}

static void set_birth_color(Layer *layer, Ramp birth) {
    ringfx_layer_desc *desc = &layer->desc;
    /* A colour of all zeros would mean white. */
    const ringfx_gradient keys = ramp_gradient(
        layer->job,
        ramp_is_zero(birth) ? ramp_flat(layer->job, (vec4s){{1e-6F, 1e-6F, 1e-6F, 0}}) : birth);
    if (keys.key_count <= 2) {
        memcpy(desc->color.min, keys.keys[0].color, sizeof desc->color.min);
        memcpy(desc->color.max, keys.keys[keys.key_count - 1].color, sizeof desc->color.max);
        return;
    }
    float(*palette)[4] = job_take(layer->job, PALETTE_SIZE, sizeof *palette);
    for (int i = 0; i < PALETTE_SIZE; i++)
        memcpy(palette[i], ramp_at(birth, ((float)i + 0.5F) / PALETTE_SIZE).raw, sizeof *palette);
    memcpy(desc->color.min, splat(1).raw, sizeof desc->color.min);
    memcpy(desc->color.max, splat(1).raw, sizeof desc->color.max);
    desc->palette = (const float(*)[4])palette;
    desc->palette_count = PALETTE_SIZE;
}

void set_color(Layer *layer, Ramp birth, Amount life) {
    Job *job = layer->job;
    ringfx_layer_desc *desc = &layer->desc;
    const Amount tints = {ramp_map(job, life.low, opaque), ramp_map(job, life.high, opaque)};
    const Amount alphas = {ramp_channel(job, life.low, 3), ramp_channel(job, life.high, 3)};
    if (ramp_is_flat(tints.low) && !amount_is_random(job, tints)) {
        birth = ramp_times(job, birth, ramp_at(tints.low, 0));
    } else {
        desc->color_over_life = ramp_gradient(job, tints.low);
        if (amount_is_random(job, tints))
            desc->color_over_life_max = ramp_gradient(job, tints.high);
    }
    if (desc->blend == RINGFX_BLEND_OPAQUE) {
        birth = ramp_map(job, birth, opaque);
    } else if (ramp_is_flat(alphas.low) && !amount_is_random(job, alphas)) {
        birth = ramp_times(job, birth, (vec4s){{1, 1, 1, ramp_at(alphas.low, 0).x}});
    } else {
        desc->opacity_over_life = ramp_curve(job, alphas.low);
        if (amount_is_random(job, alphas))
            desc->opacity_over_life_max = ramp_curve(job, alphas.high);
    }
    set_birth_color(layer, birth);
}
