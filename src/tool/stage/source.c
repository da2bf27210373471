#include "source.h"

#include <ringfx/document.h>

#include <stdio.h>
#include <string.h>

static bool load(Source *source, const char *text) {
    source->stand_ins.world = source->world;
    source->stand_ins.path = source->path;
    const ringfx_load_desc desc = {
        .path = source->path,
        .text = text,
        .file_system = {.watch = watch_add, .user = &source->watch},
        .resolver = stand_ins_resolver(&source->stand_ins),
        .review = source->review,
    };
    if (source->effect.id)
        return ringfx_effect_reload(source->world, source->effect, &desc) == RINGFX_OK;
    return ringfx_effect_load_with(source->world, &desc, &source->effect) == RINGFX_OK;
}

static void report(void *source, const char *message) {
    ringfx_context_report(ringfx_world_context(((Source *)source)->world), message);
}

static bool find_layer(Source *source, const ringfx_effect_desc *effect) {
    char message[2048];
    snprintf(message, sizeof message, "%s: --layer names \"%s\", but its layers are", source->path,
             source->layer);
    for (uint32_t i = 0; i < effect->layer_count; i++) {
        char digits[16];
        snprintf(digits, sizeof digits, "%u", i);
        const char *name = effect->layers[i].name ? effect->layers[i].name : digits;
        if (strcmp(name, source->layer) == 0) {
            source->layer_index = i;
            return true;
        }
        const size_t used = strlen(message);
        snprintf(message + used, sizeof message - used, "%s \"%s\"", i ? "," : "", name);
    }
    report(source, message);
    return false;
}

/* The others still play, since they may be its parents. One that draws nothing is left as it is,
 * or a review would warn of its mask. */
static bool hide_others(Source *source, ringfx_document *document) {
    const ringfx_effect_desc *effect = ringfx_document_effect(document);
    ringfx_document_begin(document);
    for (uint32_t i = 0; i < effect->layer_count; i++) {
        const ringfx_layer_desc *layer = &effect->layers[i];
        const ringfx_value mask = {.type = RINGFX_PROPERTY_UINT,
                                   .whole = i == source->layer_index ? SHOWN_MASK : HIDDEN_MASK};
        char key[32];
        snprintf(key, sizeof key, "layers[%u].view_mask", i);
        if (layer->sprite != RINGFX_SPRITE_NONE || layer->mesh.id || layer->strand.type)
            ringfx_document_set(document, key, &mask);
    }
    if (ringfx_document_commit(document) == RINGFX_OK)
        return true;
    report(source, "there is no room to hide the other layers");
    return false;
}

bool source_load(Source *source) {
    watch_clear(&source->watch);
    const ringfx_document_desc desc = {.path = source->path,
                                       .file_system = {.watch = watch_add, .user = &source->watch},
                                       .defer_files = true};
    ringfx_document *document = NULL;
    /* The plain load tells what is wrong with a file that cannot be opened. */
    if (!source->layer || ringfx_document_open(&desc, &document) != RINGFX_OK)
        return load(source, NULL);
    const bool loaded = find_layer(source, ringfx_document_effect(document)) &&
                        hide_others(source, document) &&
                        load(source, ringfx_document_text(document));
    ringfx_document_destroy(document);
    return loaded;
}

void source_close(Source *source) {
    watch_clear(&source->watch);
    ringfx_world_destroy(source->world);
    stand_ins_destroy(&source->stand_ins);
    *source = (Source){0};
}
