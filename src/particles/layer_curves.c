#include "particles/layer_record.h"

static float share_between(float from, float to, float time) {
    return to > from ? glm_clamp_zo((time - from) / (to - from)) : 1;
}

static float sample_curve(const ringfx_curve *curve, float time) {
    if (curve->key_count == 0)
        return 1;
    uint32_t next = 0;
    while (next + 1 < curve->key_count && curve->keys[next].time <= time)
        next++;
    const ringfx_curve_key *to = &curve->keys[next];
    const ringfx_curve_key *from = next ? to - 1 : to;
    return glm_lerp(from->value, to->value, share_between(from->time, to->time, time));
}

static void sample_gradient(const ringfx_gradient *gradient, float time, vec4 color) {
    glm_vec4_one(color);
    if (gradient->key_count == 0)
        return;
    uint32_t next = 0;
    while (next + 1 < gradient->key_count && gradient->keys[next].time <= time)
        next++;
    const ringfx_gradient_key *to = &gradient->keys[next];
    const ringfx_gradient_key *from = next ? to - 1 : to;
    for (size_t i = 0; i < 4; i++)
        color[i] =
            glm_lerp(from->color[i], to->color[i], share_between(from->time, to->time, time));
}

void ringfx_layer_curves(const ringfx_layer_desc *desc, Layer *record) {
    /* Opacity fades a premultiplied colour as a whole. */
    const size_t first_faded = desc->blend == RINGFX_BLEND_PREMULTIPLIED ? 0 : 3;
    for (size_t step = 0; step <= CURVE_STEPS; step++) {
        const float time = (float)step / CURVE_STEPS;
        const float opacity = sample_curve(&desc->opacity_over_life, time);
        sample_gradient(&desc->color_over_life, time, record->color_curve[step]);
        for (size_t i = first_faded; i < 4; i++)
            record->color_curve[step][i] *= opacity;
        sample_gradient(&desc->strand.color_over_length, time, record->strand_color_curve[step]);
        record->scalar_curves[step][0] = sample_curve(&desc->size_over_life, time);
        record->scalar_curves[step][1] = sample_curve(&desc->speed_over_life, time);
        record->scalar_curves[step][2] = sample_curve(&desc->strand.width_over_length, time);
    }
}
