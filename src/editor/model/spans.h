/* When each layer emits and lives, for the timeline. */
#ifndef RINGFX_EDITOR_SPANS_H
#define RINGFX_EDITOR_SPANS_H

#include <ringfx/effect.h>

/* In seconds, and infinite for what has no end. */
typedef struct Span {
    float start, end; /* of its births; a child's are those that its parents allow */
    float last_death;
    bool own_clock; /* it has a rate or bursts, so its delay and duration count */
} Span;

typedef struct Firing {
    float time;
    uint32_t burst;
    bool first; /* the one that the burst's own time gives */
} Firing;

void spans_find(const ringfx_effect_desc *effect, Span spans[RINGFX_MAX_EFFECT_LAYERS]);

/* The bursts of a layer between two times, up to `capacity` of them. Gives their number. */
uint32_t spans_list_firings(const ringfx_layer_desc *layer, float from, float to, Firing *firings,
                            uint32_t capacity);

#endif
