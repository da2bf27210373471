/* What curves and gradients are between their keys. */
#include <ringfx/property.h>

#include <cglm/util.h>

static float share_between(float from, float to, float time) {
    return to > from ? glm_clamp_zo((time - from) / (to - from)) : 1;
}

/* The harmonic mean of the slopes on either side (Fritsch and Butland, 1984) keeps a cubic from
 * passing its keys. It is flat at an end, a peak or a step. */
static double slope_at(const ringfx_curve *curve, uint32_t index) {
    if (index == 0 || index + 1 == curve->key_count)
        return 0;
    const ringfx_curve_key *key = &curve->keys[index];
    if (key[-1].time == key->time || key[1].time == key->time)
        return 0;
    const double before = ((double)key->value - key[-1].value) / (key->time - key[-1].time);
    const double after = ((double)key[1].value - key->value) / (key[1].time - key->time);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

float ringfx_curve_at(const ringfx_curve *curve, bool smooth, float time) {
    if (!curve || curve->key_count == 0)
        return 1;
    uint32_t next = 0;
    while (next + 1 < curve->key_count && curve->keys[next].time <= time)
        next++;
    const ringfx_curve_key *to = &curve->keys[next];
    const ringfx_curve_key *from = next ? to - 1 : to;
    const float share = share_between(from->time, to->time, time), rest = 1 - share;
    if (!smooth || from == to)
        return glm_lerp(from->value, to->value, share);
    const double bend = rest * slope_at(curve, next - 1) - share * slope_at(curve, next);
    return glm_lerp(from->value, to->value, share * share * (3 - 2 * share)) +
           (float)(bend * share * rest * (to->time - from->time));
}

void ringfx_gradient_at(const ringfx_gradient *gradient, float time, float color[4]) {
    if (!gradient || gradient->key_count == 0) {
        color[0] = color[1] = color[2] = color[3] = 1;
        return;
    }
    uint32_t next = 0;
    while (next + 1 < gradient->key_count && gradient->keys[next].time <= time)
        next++;
    const ringfx_gradient_key *to = &gradient->keys[next];
    const ringfx_gradient_key *from = next ? to - 1 : to;
    for (size_t i = 0; i < 4; i++)
        color[i] =
            glm_lerp(from->color[i], to->color[i], share_between(from->time, to->time, time));
}
