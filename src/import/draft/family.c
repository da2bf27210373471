#include "draft/family.h"

void adopt(Layer *child) {
    ringfx_layer_desc *desc = &child->desc;
    desc->spawn = (ringfx_spawn){.bursts = child->bursts};
    desc->delay = desc->duration = desc->prewarm = 0;
    desc->loop = child->hidden = false;
}

/* Generations below the layer. It refuses to meet `forbidden`. */
static uint32_t depth_below(const Layer *layer, const Layer *forbidden) {
    const Draft *draft = layer->draft;
    uint32_t depth = 0;
    if (layer == forbidden)
        job_fail(layer->job, RINGFX_INVALID, "the sub-emitters of \"%s\" form a circle",
                 layer->desc.name);
    for (uint32_t i = 0; i < layer->desc.child_count; i++)
        for (uint32_t k = 0; k < draft->layer_count; k++)
            if (draft->layers[k]->desc.name == layer->children[i].layer) {
                const uint32_t below = 1 + depth_below(draft->layers[k], forbidden);
                depth = MAX(depth, below);
            }
    return depth;
}

void add_child(Layer *parent, const char *from, const Layer *child, ringfx_child rule) {
    const Draft *draft = parent->draft;
    depth_below(child, parent);
    if (rule.count == 0)
        return;
    if (parent->desc.child_count == RINGFX_MAX_CHILDREN) {
        leave_out(parent, MOTION, from, "a layer has at most four rules for children");
        return;
    }
    rule.layer = child->desc.name;
    parent->children[parent->desc.child_count++] = rule;
    for (uint32_t i = 0; i < draft->layer_count; i++)
        if (depth_below(draft->layers[i], NULL) > RINGFX_MAX_GENERATIONS)
            job_fail(parent->job, RINGFX_TOO_LARGE,
                     "its sub-emitters go more than %d generations deep", RINGFX_MAX_GENERATIONS);
}

void add_child_at_age(Layer *parent, const char *from, const Layer *child, ringfx_child rule,
                      float age) {
    const ringfx_layer_desc *own = &parent->desc;
    depth_below(child, parent);
    if (age >= own->lifetime.max || rule.count == 0)
        return;
    if (own->spawn.rate == 0 && own->spawn.per_distance == 0 && own->spawn.burst_count == 0) {
        /* A child has no births to copy. */
        rule.on = RINGFX_ON_INTERVAL;
        rule.interval = fmaxf(age, 0.51F * own->lifetime.max);
        add_child(parent, from, child, rule);
        approximate(parent, MOTION, from,
                    "its burst comes no sooner than half way through the parent's life");
        return;
    }
    Layer *carrier = copy_layer(parent, "carrier");
    carrier->desc.lifetime.min = carrier->desc.lifetime.max = fmaxf(age, 0.001F);
    carrier->desc.child_count = 0;
    carrier->desc.sprite = RINGFX_SPRITE_NONE;
    carrier->desc.strand = (ringfx_strand){0};
    carrier->desc.light = (ringfx_layer_light){0};
    carrier->desc.mesh.id = 0;
    rule.on = RINGFX_ON_DEATH;
    add_child(carrier, from, child, rule);
    approximate(parent, MOTION, from,
                "an unseen layer that is born as this one is fires its burst");
}
