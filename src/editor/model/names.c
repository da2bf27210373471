#include "names.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

Name layer_name(const ringfx_effect_desc *effect, uint32_t layer) {
    Name name;
    if (effect->layers[layer].name)
        snprintf(name.text, sizeof name.text, "%s", effect->layers[layer].name);
    else
        snprintf(name.text, sizeof name.text, "%" PRIu32, layer);
    return name;
}

uint32_t layer_named(const ringfx_effect_desc *effect, const char *name) {
    uint32_t layer = 0;
    while (layer < effect->layer_count && strcmp(layer_name(effect, layer).text, name) != 0)
        layer++;
    return layer;
}

/* It is never a bare number, which an unnamed layer could come to answer to. */
Name free_name(const ringfx_effect_desc *effect, const ringfx_effect_desc *other,
               const char *wanted) {
    enum {
        LONGEST_STEM = RINGFX_MAX_NAME - sizeof "_999"
    };
    size_t stem = strlen(wanted);
    while (stem > 0 && (strchr("_0123456789", wanted[stem - 1]) || stem > LONGEST_STEM ||
                        (wanted[stem] & 0xC0) == 0x80))
        stem--;
    Name name;
    snprintf(name.text, sizeof name.text, "%s", stem > 0 ? wanted : "layer");
    for (uint8_t number = 2; layer_named(effect, name.text) < effect->layer_count ||
                             (other && layer_named(other, name.text) < other->layer_count);
         number++)
        snprintf(name.text, sizeof name.text, "%.*s_%u",
                 stem > 0 ? (int)stem : (int)strlen("layer"), stem > 0 ? wanted : "layer", number);
    return name;
}
