#include "draft/draft.h"

enum {
    MOST_WARNINGS = 200
};

static bool is_taken(const Draft *draft, const char *name) {
    for (uint32_t i = 0; i < draft->layer_count; i++)
        if (same(draft->layers[i]->desc.name, name))
            return true;
    return false;
}

static Layer *add_layer(Draft *draft, const Layer *model, const char *wanted) {
    Job *job = draft->job;
    if (draft->layer_count == RINGFX_MAX_EFFECT_LAYERS)
        job_fail(job, RINGFX_TOO_LARGE,
                 "it needs more than the %d layers that an effect can have; import a part of it "
                 "with --only NAME",
                 RINGFX_MAX_EFFECT_LAYERS);
    Layer *layer = NEW(job, Layer);
    *layer = *model;
    layer->desc.name = job_plain(job, *wanted ? wanted : "particles", RINGFX_MAX_NAME);
    const char *start = job_plain(job, layer->desc.name, RINGFX_MAX_NAME - 3);
    for (int number = 2; is_taken(draft, layer->desc.name); number++)
        layer->desc.name = job_format(job, "%s %d", start, number);
    layer->desc.spawn.bursts = layer->bursts;
    layer->desc.forces = layer->forces;
    layer->desc.children = layer->children;
    draft->layers[draft->layer_count++] = layer;
    return layer;
}

Layer *add_emitter(Draft *draft, const char *path, const char *type) {
    Emitter *emitter = NEW(draft->job, Emitter);
    *emitter = (Emitter){.path = path, .type = type};
    const Layer model = {.draft = draft,
                         .job = draft->job,
                         .emitter = emitter,
                         .desc = {.size = {1, 1}, .size_by_axis = {1, 1, 1}},
                         .shape_frame = glms_mat4_identity()};
    Layer *layer = add_layer(draft, &model, last_part(path));
    draft->emitters[draft->emitter_count++] = emitter;
    return layer;
}

Layer *copy_layer(const Layer *layer, const char *suffix) {
    return add_layer(layer->draft, layer,
                     job_format(layer->job, "%s %s", layer->desc.name, suffix));
}

uint64_t add_asset(Draft *draft, Asset asset) {
    for (uint32_t i = 0; i < draft->asset_count; i++)
        if (draft->assets[i].size == asset.size &&
            memcmp(draft->assets[i].bytes, asset.bytes, asset.size) == 0)
            return i + 1;
    *PUSH(draft->job, Asset, draft->assets, draft->asset_count) = asset;
    return draft->asset_count;
}

void warn(Draft *draft, const char *text) {
    if (draft->warning_count >= MOST_WARNINGS)
        text = "there are more warnings than these";
    if (index_find(&draft->warned, text))
        return;
    index_put(draft->job, &draft->warned, text, draft);
    *PUSH(draft->job, const char *, draft->warnings, draft->warning_count) = text;
}

static void add_note(Layer *layer, Note note) {
    Emitter *emitter = layer->emitter;
    const char *whole_note = job_format(layer->job, "%s\n%s", note.property, note.how);
    if (index_find(&emitter->noted, note.fidelity == EXACT ? note.property : whole_note))
        return;
    index_put(layer->job, &emitter->noted, note.property, emitter);
    index_put(layer->job, &emitter->noted, whole_note, emitter);
    *PUSH(layer->job, Note, emitter->notes, emitter->note_count) = note;
}

void approximate(Layer *layer, Aspect aspect, const char *property, const char *how) {
    add_note(layer, (Note){APPROXIMATED, aspect, property, how});
}

void leave_out(Layer *layer, Aspect aspect, const char *property, const char *why) {
    add_note(layer, (Note){LEFT_OUT, aspect, property, why});
}

void note_exact(Layer *layer, const char *property) {
    add_note(layer, (Note){EXACT, MOTION, property, ""});
}
