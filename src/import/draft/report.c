/* The report is built as JSON, and its text is read from that, so the two say the same. */
#include "draft/report.h"

#include <cJSON.h>

enum {
    LONGEST_STRING = 1000
};

static const char *const keys[FIDELITIES] = {"exact", "approximated", "left_out"};

static void add_text(Job *job, cJSON *to, const char *key, const char *text) {
    cJSON *string = cJSON_CreateString(job_plain(job, text, LONGEST_STRING));
    if (!(key ? cJSON_AddItemToObject(to, key, string) : cJSON_AddItemToArray(to, string))) {
        cJSON_Delete(string);
        job_fail(job, RINGFX_OUT_OF_MEMORY, "out of memory");
    }
}

static cJSON *add_object(cJSON *list) {
    cJSON *object = list ? cJSON_CreateObject() : NULL;
    cJSON_AddItemToArray(list, object);
    return object;
}

static void add_emitter_to(const Draft *draft, const Emitter *emitter, cJSON *json) {
    Job *job = draft->job;
    add_text(job, json, "name", emitter->path);
    add_text(job, json, "type", emitter->type);
    cJSON *layers = cJSON_AddArrayToObject(json, "layers"), *lists[FIDELITIES];
    for (uint32_t i = 0; i < draft->layer_count; i++)
        if (draft->layers[i]->emitter == emitter)
            add_text(job, layers, NULL, draft->layers[i]->desc.name);
    for (int i = 0; i < FIDELITIES; i++)
        lists[i] = cJSON_AddArrayToObject(json, keys[i]);
    for (uint32_t i = 0; i < emitter->note_count; i++) {
        const Note *note = &emitter->notes[i];
        if (note->fidelity == EXACT) {
            add_text(job, lists[EXACT], NULL, note->property);
            continue;
        }
        cJSON *entry = add_object(lists[note->fidelity]);
        add_text(job, entry, "property", note->property);
        add_text(job, entry, "affects", note->aspect == MOTION ? "motion" : "look");
        add_text(job, entry, "note", note->how);
    }
}

static const char *string_at(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
}

static void print_strings(Job *job, Text *text, const char *before, const cJSON *list,
                          const char *between) {
    const cJSON *item;
    cJSON_ArrayForEach(item, list)
        text_print(job, text, "%s%s%s", item == list->child ? before : between, item->valuestring,
                   item->next ? "" : "\n");
}

static void print_emitter(Job *job, Text *text, const cJSON *emitter) {
    const cJSON *layers = cJSON_GetObjectItem(emitter, "layers"), *note;
    text_print(job, text, "\n%s (%s)\n", string_at(emitter, "name"), string_at(emitter, "type"));
    print_strings(job, text, "  layers: ", layers, ", ");
    if (cJSON_GetArraySize(layers) == 0)
        text_print(job, text, "  no layer, since it emits nothing or draws nothing\n");
    print_strings(job, text, "  exact: ", cJSON_GetObjectItem(emitter, keys[EXACT]), ", ");
    for (int i = APPROXIMATED; i < FIDELITIES; i++) {
        const cJSON *notes = cJSON_GetObjectItem(emitter, keys[i]);
        cJSON_ArrayForEach(note, notes)
            text_print(job, text, "  %s: %s: %s\n", i == LEFT_OUT ? "left out" : keys[i],
                       string_at(note, "property"), string_at(note, "note"));
    }
}

static void delete_json(void *json) {
    cJSON_Delete(json);
}

const char *write_report(const Draft *draft) {
    Job *job = draft->job;
    cJSON *json = cJSON_CreateObject();
    job_hold(job, delete_json, json);
    add_text(job, json, "source", draft->desc->source);
    add_text(job, json, "format", draft->format);
    cJSON *files = cJSON_AddArrayToObject(json, "files"),
          *warnings = cJSON_AddArrayToObject(json, "warnings");
    cJSON *emitters = cJSON_AddArrayToObject(json, "emitters");
    add_text(job, files, NULL, last_part(draft->desc->output));
    for (uint32_t i = 0; i < draft->asset_count; i++)
        if (draft->assets[i].file)
            add_text(job, files, NULL, draft->assets[i].file);
    for (uint32_t i = 0; i < draft->warning_count; i++)
        add_text(job, warnings, NULL, draft->warnings[i]);
    for (uint32_t i = 0; i < draft->emitter_count; i++)
        add_emitter_to(draft, draft->emitters[i], add_object(emitters));
    if (draft->desc->json) {
        char *printed = cJSON_Print(json);
        if (!printed)
            job_fail(job, RINGFX_OUT_OF_MEMORY, "out of memory");
        job_hold(job, cJSON_free, printed);
        return job_format(job, "%s\n", printed);
    }
    Text text = {0};
    const cJSON *emitter;
    text_print(job, &text, "%s (%s)\n", string_at(json, "source"), draft->format);
    print_strings(job, &text, "  wrote ", files, ", ");
    print_strings(job, &text, "  warning: ", warnings, "\n  warning: ");
    cJSON_ArrayForEach(emitter, emitters) print_emitter(job, &text, emitter);
    return text.bytes;
}
