/* Every message is "NAME: PLACE ..." or "NAME: warning: PLACE ...", so its place is read from it.
 */
#include "findings.h"

#include <ringfx/property.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LAYERS "layers["

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* NULL unless it has one that fits a line. */
static const char *name_of_layer(const Findings *findings, uint32_t index) {
    const cJSON *layer =
        index < RINGFX_MAX_EFFECT_LAYERS ? cJSON_GetArrayItem(findings->layers, (int)index) : NULL;
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(layer, "name"));
    size_t size = 0;
    while (name && (unsigned char)name[size] >= ' ')
        size++;
    return size > 0 && size <= RINGFX_MAX_NAME && !name[size] ? name : NULL;
}

static void pass_on(Findings *findings, uint32_t *count, uint32_t layer, const char *message) {
    enum {
        ROOM = MESSAGE_SIZE - sizeof " (layer \"\")" - RINGFX_MAX_NAME
    };
    if (++*count > MOST_FINDINGS + 1)
        return;
    char line[MESSAGE_SIZE];
    const char *name = name_of_layer(findings, layer);
    if (*count > MOST_FINDINGS)
        (void)snprintf(line, sizeof line, "%.*s: %sonly the first %d are listed", LONGEST_NAME,
                       ringfx_loader_name(findings->loader),
                       count == &findings->warnings ? WARNING : "", MOST_FINDINGS);
    else if (name)
        (void)snprintf(line, sizeof line, "%.*s (layer \"%.*s\")", ROOM, message, RINGFX_MAX_NAME,
                       name);
    else
        (void)snprintf(line, sizeof line, "%s", message);
    if (count == &findings->faults && *count == 1)
        memcpy(findings->first, line, strlen(line) + 1);
    if (findings->log.write)
        findings->log.write(findings->log.user, line);
}

void ringfx_findings_add(Findings *findings, uint32_t layer, const char *message) {
    pass_on(findings, &findings->faults, layer, message);
}

void ringfx_findings_doubt(Findings *findings, const char *place) {
    if (!findings->checking && findings->doubt_count < COUNT_OF(findings->doubts))
        (void)snprintf(findings->doubts[findings->doubt_count++], DOUBT_SIZE, "%.*s",
                       (int)MIN(strcspn(place, " "), DOUBT_SIZE - 1), place);
}

/* What follows the file's name, or "" if the message does not start with that. */
static const char *sentence_of(const Findings *findings, const char *message) {
    const size_t size = MIN(strlen(ringfx_loader_name(findings->loader)), LONGEST_NAME);
    return strlen(message) > size && starts_with(message + size, ": ") ? message + size + 2 : "";
}

const char *ringfx_findings_first_sentence(const Findings *findings) {
    return sentence_of(findings, findings->first);
}

uint32_t ringfx_findings_layer_in(const Findings *findings, const char *message) {
    const char *place = sentence_of(findings, message);
    place += starts_with(place, WARNING) ? strlen(WARNING) : 0;
    return starts_with(place, LAYERS) ? (uint32_t)strtoul(place + strlen(LAYERS), NULL, 10)
                                      : UINT32_MAX;
}

static void hear(void *user, const char *message) {
    Findings *findings = user;
    const char *sentence = sentence_of(findings, message);
    const bool warning = starts_with(sentence, WARNING);
    if (!warning)
        ringfx_findings_doubt(findings, sentence);
    pass_on(findings, warning ? &findings->warnings : &findings->faults,
            ringfx_findings_layer_in(findings, message), message);
}

void ringfx_findings_begin(Findings *findings, Loader *loader, const cJSON *root, bool review) {
    *findings = (Findings){.loader = loader,
                           .log = loader->log,
                           .layers = cJSON_GetObjectItemCaseSensitive(root, "layers"),
                           .review = review};
    loader->log = (ringfx_log){hear, findings};
}

ringfx_result ringfx_findings_end(Findings *findings, ringfx_result last) {
    findings->loader->log = findings->log;
    return findings->result != RINGFX_OK ? findings->result : last;
}

ringfx_result ringfx_findings_go_on(Findings *findings, ringfx_result result) {
    if (findings->result == RINGFX_OK)
        findings->result = result;
    const bool hopeless = result == RINGFX_OUT_OF_MEMORY || result == RINGFX_DEVICE_LOST;
    return findings->review && !hopeless && findings->faults <= MOST_FINDINGS ? RINGFX_OK : result;
}

static bool is_within(const char *inner, const char *outer) {
    return starts_with(inner, outer) && strchr(".[", inner[strlen(outer)]);
}

bool ringfx_findings_doubts(const Findings *findings, const char *place) {
    for (uint32_t i = 0; i < findings->doubt_count; i++)
        if (is_within(place, findings->doubts[i]) || is_within(findings->doubts[i], place))
            return true;
    return false;
}

static bool doubts_a_name(const Findings *findings) {
    for (int i = 0; i < RINGFX_MAX_EFFECT_LAYERS; i++) {
        char place[DOUBT_SIZE];
        (void)snprintf(place, sizeof place, LAYERS "%d].name", i);
        if (ringfx_findings_doubts(findings, place))
            return true;
    }
    return false;
}

/* A rule joins a key of the layer with others that it refuses by their own place, or the keys of
 * one small object, or a child with the layers' names. */
static bool follows_from_a_doubt(const Findings *findings, const char *sentence) {
    char place[DOUBT_SIZE];
    (void)snprintf(place, sizeof place, "%.*s", (int)MIN(strcspn(sentence, " "), DOUBT_SIZE - 1),
                   sentence);
    char *last = strrchr(place, '.');
    if (last && strcmp(last, ".layer") == 0 && doubts_a_name(findings))
        return true;
    if (last && last != strchr(place, '.'))
        *last = '\0';
    return ringfx_findings_doubts(findings, place);
}

typedef struct Hearing {
    Findings *findings;
    bool warn;
} Hearing;

/* Where a key could not be read, warnings would be about an effect that nobody wrote. */
static void hear_rule(void *user, const char *message) {
    const Hearing *hearing = user;
    const Findings *findings = hearing->findings;
    const char *sentence = message + strlen(": ");
    const bool wanted = starts_with(sentence, WARNING) ? hearing->warn && findings->doubt_count == 0
                                                       : !follows_from_a_doubt(findings, sentence);
    if (wanted)
        ringfx_loader_report(findings->loader, "%s", sentence);
}

ringfx_result ringfx_findings_check(Findings *findings, const ringfx_effect_desc *desc, bool warn) {
    findings->checking = true;
    const ringfx_effect_desc nameless = {"", desc->layers, desc->layer_count};
    const ringfx_log log = {hear_rule, &(Hearing){findings, warn}};
    return findings->review ? ringfx_effect_review(&nameless, &log)
                            : ringfx_effect_check(&nameless, &log);
}
