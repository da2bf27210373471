/* What one reading of a file has found. It stands between the loader and the log, adds the layer's
 * name to each message, and leaves out what only follows from an earlier fault. */
#ifndef RINGFX_FILE_FINDINGS_H
#define RINGFX_FILE_FINDINGS_H

#include "io/loader.h"

#include <cJSON.h>

enum {
    MOST_FINDINGS = 100, /* of faults, and of warnings */
    DOUBT_SIZE = 64
};

typedef struct Findings {
    Loader *loader;
    ringfx_log log; /* that the loader had */
    const cJSON *layers;
    bool review;          /* the reading goes on past a fault */
    ringfx_result result; /* of the first fault */
    uint32_t faults, warnings;
    char first[MESSAGE_SIZE];
    /* Keys that could not be read, or were perhaps meant by a misspelt one. */
    char doubts[2 * MOST_FINDINGS][DOUBT_SIZE];
    uint32_t doubt_count;
    bool checking; /* the reading is over, and doubts with it */
} Findings;

/* Takes over the loader's log until the end, which gives the result of the first fault. */
void ringfx_findings_begin(Findings *findings, Loader *loader, const cJSON *root, bool review);
ringfx_result ringfx_findings_end(Findings *findings, ringfx_result last);

/* Notes the result of one part of the work. RINGFX_OK if the next part is to be done all the same.
 */
ringfx_result ringfx_findings_go_on(Findings *findings, ringfx_result result);

void ringfx_findings_doubt(Findings *findings, const char *place);

/* Whether this key, or one inside or around it, is in doubt. */
bool ringfx_findings_doubts(const Findings *findings, const char *place);

/* Checks what was read against the rules. With `warn`, a review also gives its warnings. */
ringfx_result ringfx_findings_check(Findings *findings, const ringfx_effect_desc *desc, bool warn);

/* The first fault's message, from its place on. */
const char *ringfx_findings_first_sentence(const Findings *findings);

/* The index of the layer that a message is about, or UINT32_MAX. */
uint32_t ringfx_findings_layer_in(const Findings *findings, const char *message);

/* For a whole message that does not start with its place, such as a compiler's. */
void ringfx_findings_add(Findings *findings, uint32_t layer, const char *message);

#endif
