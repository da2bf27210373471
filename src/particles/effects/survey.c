#include "particles/effects/survey.h"
#include "particles/describe/effect_check.h"

#include <float.h>

/* Ages add up in floats on the GPU, and may fall a little behind the CPU's clock. */
#define AGE_MARGIN 1.001

/* A hitch still reports the events of this many seconds, and counts the children of this many. */
#define EVENT_REACH 1.0
#define CHILD_REACH 0.1

/* How a layer's particles arrive: `lump` at once, on top of `rate` a second, `total` in all. */
typedef struct Supply {
    double lump, rate, total;
} Supply;

static uint32_t child_of(const ringfx_effect_desc *desc, const ringfx_child *rule) {
    return ringfx_find_layer(desc, rule->layer);
}

static double longest_life(const ringfx_layer_desc *layer) {
    return layer->lifetime.max;
}

static double most_children(const ringfx_layer_desc *parent, const ringfx_child *rule) {
    if (rule->on == RINGFX_ON_INTERVAL)
        return rule->count * (1 + longest_life(parent) / rule->interval);
    const bool repeats = rule->on == RINGFX_ON_COLLISION && !parent->collision.kill;
    return repeats ? UINT32_MAX : rule->count;
}

/* A layer's depth is the length of its longest line of ancestors. */
static void link_families(const ringfx_effect_desc *desc, Effect *effect, uint32_t *depths) {
    for (uint32_t round = 0; round <= RINGFX_MAX_GENERATIONS; round++)
        for (uint32_t i = 0; i < desc->layer_count; i++) {
            const ringfx_layer_desc *parent = &desc->layers[i];
            double after_death = 0, family = 1;
            bool reports = effect->layers[i].features & WITH(EVENTS);
            if (parent->strand.type == RINGFX_STRAND_TRAIL)
                after_death = parent->strand.duration + trail_interval(&parent->strand);
            for (uint32_t k = 0; k < parent->child_count; k++) {
                if (parent->children[k].count == 0)
                    continue;
                const uint32_t child = child_of(desc, &parent->children[k]);
                Layer *layer = &effect->layers[child];
                after_death = fmax(after_death, layer->horizon);
                family += most_children(parent, &parent->children[k]) * fmax(layer->family, 1);
                layer->is_child = true;
                layer->lead = fmax(layer->lead, fmax(effect->layers[i].lead, parent->prewarm));
                reports |= layer->reports;
                layer->features |= layer->features & WITH(RIBBON) ? WITH(SEEDS_REPEAT) : 0;
                depths[child] = MAX(depths[child], depths[i] + 1);
                effect->needs.generations = MAX(effect->needs.generations, depths[child]);
                effect->needs.child_ranks |= 1U << layer->rank;
                layer->features |= parent->children[k].inherit_color ? WITH(INHERITS_COLOR) : 0;
            }
            effect->layers[i].horizon = longest_life(parent) + after_death;
            effect->layers[i].family = family;
            effect->layers[i].reports = reports;
        }
}

static void add_own_supply(const Timing *timing, Supply *supply) {
    const double periods = timing->loop ? INFINITY : 1;
    if (timing->rate > 0) {
        supply->rate += timing->rate * timing->pace.peak;
        supply->total += timing->rate * timing->pace.mean * fmin(timing->duration * periods, 1e30);
    }
    for (uint32_t i = 0; i < timing->burst_count; i++) {
        const BurstTiming *burst = &timing->bursts[i];
        supply->lump += burst->count;
        supply->total += burst->count * burst->per_period * periods;
        if (burst->per_period > 1)
            supply->rate += burst->count / burst->interval;
        else if (timing->loop)
            supply->rate += burst->count / timing->duration;
    }
}

static void add_child_supply(const ringfx_child *rule, const Supply *parent, double life,
                             double alive, Supply *supply) {
    const double count = rule->count;
    if (count == 0)
        return;
    const bool repeats = rule->on == RINGFX_ON_INTERVAL;
    supply->lump += count * parent->lump;
    supply->rate += count * (repeats ? alive / rule->interval : parent->rate);
    supply->total += count * parent->total * (repeats ? ceil(life / rule->interval) : 1);
}

static uint64_t estimate_peak(const ringfx_effect_desc *desc, const Effect *effect,
                              const uint32_t *depths) {
    Supply supplies[RINGFX_MAX_EFFECT_LAYERS] = {0};
    double peak = 0;
    for (uint32_t depth = 0; depth <= effect->needs.generations; depth++)
        for (uint32_t i = 0; i < desc->layer_count; i++) {
            if (depths[i] != depth)
                continue;
            const ringfx_layer_desc *layer = &desc->layers[i];
            Supply *supply = &supplies[i];
            add_own_supply(&effect->layers[i].timing, supply);
            const double life = longest_life(layer);
            const double alive = fmin(supply->total, supply->lump + supply->rate * life);
            for (uint32_t k = 0; k < layer->child_count; k++)
                add_child_supply(&layer->children[k], supply, life, alive,
                                 &supplies[child_of(desc, &layer->children[k])]);
            peak += alive;
        }
    return (uint64_t)fmin(ceil(peak), 1e18);
}

static void add_to_duration(const Layer *layer, ringfx_effect_info *info) {
    const Timing *timing = &layer->timing;
    double end = fmax(timing->flow_end, timing->last_burst);
    if (end < 0)
        return;
    if (end == INFINITY) {
        info->endless = true;
        end = timing->delay - fmin(timing->prewarm, layer->horizon);
    }
    info->duration = fmaxf(info->duration, (float)(end + layer->horizon));
}

/* It marks the layers that take over. */
static bool hands_over(Effect *effect, const Layer *layer) {
    bool found = false;
    for (uint32_t i = 0;
         layer->lifetime.min == layer->lifetime.max && i < layer->timing.burst_count; i++) {
        const Timing *own = &layer->timing;
        const double death = own->delay - own->prewarm + own->bursts[i].time + layer->lifetime.max;
        for (uint32_t k = 0; k < effect->info.layer_count; k++)
            if (ringfx_timing_bursts_at(&effect->layers[k].timing, death))
                found = effect->layers[k].timing.takes_over = true;
    }
    return found;
}

static void set_reach(const ringfx_layer_desc *desc, Layer *layer) {
    const double least = layer->reports ? EVENT_REACH : desc->child_count ? CHILD_REACH : 0;
    layer->timing.reach = fmax(layer->horizon * (1 + 1e-6) + overtime_of(layer), least);
    layer->aftermath =
        layer->features & WITH(EVENTS) ? FLT_MAX : fmax(layer->horizon - longest_life(desc), least);
}

/* Motion needs a colour or a size only to pass it on. */
static bool is_steered(const ringfx_layer_desc *desc, Features features) {
    const bool trails = features & WITH(TRAIL);
    bool passes_color = trails;
    for (uint32_t i = 0; i < desc->child_count; i++)
        passes_color |= desc->children[i].inherit_color && desc->children[i].count;
    return features & ANY_STEERING || (passes_color && features & WITH(RECOLORED)) ||
           (trails && features & WITH(RESIZED));
}

/* A burst that is drawn takes a record for each firing, and one for those past the most. */
static uint32_t rows_in_a_step(const Layer *layer) {
    const Timing *timing = &layer->timing;
    const uint32_t asked_by_host = 1, flow = layer->features & WITH(NUMBERED) ? 2 : 1;
    uint32_t rows =
        asked_by_host + flow * (uint32_t)((timing->flow_end >= 0) + (layer->backlog > 0));
    for (uint32_t i = 0; i < timing->burst_count; i++) {
        const BurstTiming *burst = &timing->bursts[i];
        rows += 1 + (is_drawn(burst) ? ringfx_separate_firings(timing, burst)
                                     : has_periods(timing, burst));
    }
    return rows;
}

void ringfx_effect_survey(const ringfx_effect_desc *desc, Effect *effect) {
    uint32_t depths[RINGFX_MAX_EFFECT_LAYERS] = {0};
    link_families(desc, effect, depths);
    effect->info.peak_particles = estimate_peak(desc, effect, depths);
    for (uint32_t i = 0; i < desc->layer_count; i++) {
        Layer *layer = &effect->layers[i];
        add_to_duration(layer, &effect->info);
        layer->hands_over = hands_over(effect, layer);
        layer->lead = desc->layers[i].prewarm > 0 ? desc->layers[i].prewarm : layer->lead;
        set_reach(&desc->layers[i], layer);
        effect->requests += rows_in_a_step(layer);
        layer->steered = is_steered(&desc->layers[i], layer->features);
        layer->after_death = (layer->horizon - longest_life(&desc->layers[i])) * AGE_MARGIN;
        layer->horizon = layer->horizon * AGE_MARGIN + overtime_of(layer);
    }
}
