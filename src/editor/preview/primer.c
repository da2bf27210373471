#include "primer.h"

#include "model/edits.h"
#include "model/keys.h"

typedef struct Search {
    const ringfx_document *document;
    uint32_t wanted, seen;
    Key found;
    uint64_t outline;
} Search;

static bool is_dragged(ringfx_property_type type) {
    return type == RINGFX_PROPERTY_FLOAT || type == RINGFX_PROPERTY_RANGE ||
           type == RINGFX_PROPERTY_VEC2 || type == RINGFX_PROPERTY_VEC3;
}

static bool visit(void *user, const char *key, const ringfx_value *value) {
    Search *search = user;
    const uint32_t choice = value->type == RINGFX_PROPERTY_ENUM ? value->whole : value->on;
    search->outline = search->outline * 1000003 + 2 * choice + value->stated;
    if (is_dragged(value->type) &&
        !ringfx_effect_why_idle(ringfx_document_effect(search->document), key) &&
        search->seen++ == search->wanted)
        search->found = key_format("%s", key);
    return true;
}

static void stage_switched(ringfx_document *document, const char *key) {
    ringfx_value value = key_get(document, key);
    if (value.stated) {
        ringfx_document_reset(document, key);
        return;
    }
    const ringfx_property *property = value.property;
    const float other = property->default_value != 0 ? (float)property->default_value / 2 : 0.5F;
    value.number = value.vector[0] = value.range.min = value.range.max = other;
    edit_stage(document, key, &value);
}

static bool copy_document(Primer *primer, const Session *session) {
    const char *text = ringfx_document_text(session->document);
    if (primer->starts == session->starts &&
        ringfx_document_set_text(primer->copy, text, 0) == RINGFX_OK)
        return true;
    primer_destroy(primer);
    primer->starts = session->starts;
    return ringfx_document_open(&(ringfx_document_desc){.path = session->path.text, .text = text},
                                &primer->copy) == RINGFX_OK;
}

bool primer_step(Primer *primer, const Session *session, Stage *stage) {
    const bool same = primer->revision == session->revision && primer->layer == session->selected;
    if (!stage->world || (same && primer->done))
        return false;
    Search search = {.document = session->document,
                     .wanted = primer->next,
                     .outline = session->starts << 8 | session->selected};
    keys_visit(session->document, key_of_layer(session->selected).text, visit, &search);
    primer->revision = session->revision;
    primer->layer = session->selected;
    if (search.outline != primer->outline) {
        primer->outline = search.outline;
        primer->next = 0;
        primer->done = false;
        return true;
    }
    primer->done = !search.found.text[0] || !copy_document(primer, session);
    if (primer->done)
        return false;
    primer->next++;
    ringfx_document_begin(primer->copy);
    stage_switched(primer->copy, search.found.text);
    const ringfx_resolver resolver = stand_ins_resolver(&stage->stand_ins);
    ringfx_effect effect;
    if (ringfx_document_commit(primer->copy) == RINGFX_OK &&
        ringfx_document_upload(primer->copy, stage->world, &resolver, &effect) == RINGFX_OK) {
        if (primer->warms_for)
            (void)picture_warm_up(primer->warms_for, stage->world);
        ringfx_effect_release(stage->world, effect);
    }
    return true;
}

void primer_destroy(Primer *primer) {
    ringfx_document_destroy(primer->copy);
    primer->copy = NULL;
}
