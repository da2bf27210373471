#include "particles/effects/quality.h"

static ChildRule thinned(ChildRule rule, double share) {
    const uint64_t parts = (uint64_t)llround(rule.count * fmin(share, 1) * 65536);
    rule.count = (uint32_t)(parts >> 16);
    rule.fraction = parts & 0xffff;
    return rule;
}

/* A layer of children has no more of its full count than its parents have of theirs. */
void ringfx_quality_apply(Effect *effect, float quality, ChildRule rules[][CHILD_RULE_ROWS]) {
    const uint32_t count = effect->info.layer_count;
    float reached[RINGFX_MAX_EFFECT_LAYERS];
    for (uint32_t i = 0; i < count; i++)
        reached[i] = effect->layers[i].quality = fmaxf(quality, effect->layers[i].min_quality);
    for (uint32_t round = 0; round <= effect->needs.generations; round++)
        for (uint32_t i = 0; i < count; i++)
            for (uint32_t k = 0; k < effect->layers[i].rule_count; k++) {
                const ChildRule *rule = &effect->layers[i].rules[k];
                const double own = effect->layers[rule->index].quality;
                rules[i][k] = thinned(*rule, reached[i] > 0 ? own / reached[i] : own > 0);
                if (rule->count)
                    reached[rule->index] = fminf(reached[rule->index], reached[i]);
            }
}
