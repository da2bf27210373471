#include "spans.h"

#include "names.h"

#include <math.h>

static float last_firing(const ringfx_burst *burst) {
    if (burst->interval == 0)
        return burst->time;
    return burst->cycles ? burst->time + (float)(burst->cycles - 1) * burst->interval : INFINITY;
}

static float longest_life(const ringfx_layer_desc *layer) {
    const float trail = layer->strand.duration > 0 ? layer->strand.duration : 0.5F;
    return (layer->lifetime.max > 0 ? layer->lifetime.max : 1) +
           (layer->strand.type == RINGFX_STRAND_TRAIL ? trail : 0);
}

static Span own_span(const ringfx_layer_desc *layer) {
    const ringfx_spawn *spawn = &layer->spawn;
    const bool flows = spawn->rate > 0 || spawn->per_distance > 0;
    if (layer->disabled || (!flows && spawn->burst_count == 0))
        return (Span){.start = INFINITY};
    float length = flows ? INFINITY : 0;
    for (uint32_t i = 0; i < spawn->burst_count; i++)
        length = fmaxf(length, last_firing(&spawn->bursts[i]));
    if (layer->duration > 0)
        length = layer->loop ? INFINITY : fminf(length, layer->duration);
    const float end = layer->delay + length - layer->prewarm;
    return (Span){fmaxf(layer->delay - layer->prewarm, 0), fmaxf(end, 0),
                  fmaxf(end + longest_life(layer), 0), true};
}

static void pass_to_child(const ringfx_effect_desc *effect, uint32_t parent,
                          const ringfx_child *child, Span *spans) {
    const uint32_t index = layer_named(effect, child->layer);
    const ringfx_layer_desc *layer = &effect->layers[parent];
    if (effect->layers[index].disabled)
        return;
    const bool waits = child->on == RINGFX_ON_DEATH && !layer->collision.kill;
    const float shortest = layer->lifetime.max > 0 ? layer->lifetime.min : 1;
    Span *span = &spans[index];
    span->start = fminf(span->start, spans[parent].start + (waits ? shortest : 0));
    span->end = fmaxf(span->end, spans[parent].last_death);
    span->last_death = fmaxf(span->last_death, span->end + longest_life(&effect->layers[index]));
}

void spans_find(const ringfx_effect_desc *effect, Span spans[RINGFX_MAX_EFFECT_LAYERS]) {
    for (uint32_t i = 0; i < effect->layer_count; i++)
        spans[i] = own_span(&effect->layers[i]);
    for (int generation = 0; generation < RINGFX_MAX_GENERATIONS; generation++)
        for (uint32_t i = 0; i < effect->layer_count; i++)
            for (uint32_t k = 0; isfinite(spans[i].start) && k < effect->layers[i].child_count; k++)
                pass_to_child(effect, i, &effect->layers[i].children[k], spans);
}

uint32_t spans_list_firings(const ringfx_layer_desc *layer, float from, float to, Firing *firings,
                            uint32_t capacity) {
    const double origin = (double)layer->delay - layer->prewarm,
                 period = layer->loop ? layer->duration : 0;
    const double first_round = period > 0 ? fmax(floor((from - origin) / period), 0) : 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < (period > 0 ? capacity : 1); i++) {
        const double start = origin + (first_round + i) * period;
        for (uint32_t k = 0; start <= to && k < layer->spawn.burst_count; k++) {
            const ringfx_burst *burst = &layer->spawn.bursts[k];
            const double last =
                fmin(last_firing(burst), layer->duration > 0 ? layer->duration : INFINITY);
            const double skipped =
                burst->interval > 0 ? fmax(ceil((from - start - burst->time) / burst->interval), 0)
                                    : 0;
            for (uint32_t cycle = 0; count < capacity && (cycle == 0 || burst->interval > 0);
                 cycle++) {
                const double time = burst->time + (skipped + cycle) * burst->interval;
                if (time > last * (1 + 1e-6) || start + time > to || start + time < from)
                    break;
                firings[count++] =
                    (Firing){(float)(start + time), k, first_round + i + skipped + cycle == 0};
            }
        }
    }
    return count;
}
