#ifndef RINGFX_EDITOR_NAMES_H
#define RINGFX_EDITOR_NAMES_H

#include <ringfx/effect.h>

typedef struct Name {
    char text[RINGFX_MAX_NAME + 1];
} Name;

/* One without a name answers to its index. */
Name layer_name(const ringfx_effect_desc *effect, uint32_t layer);

/* The layer of that name, or layer_count. */
uint32_t layer_named(const ringfx_effect_desc *effect, const char *name);

/* That name, or it with a number: one that neither effect has. The second may be NULL. */
Name free_name(const ringfx_effect_desc *effect, const ringfx_effect_desc *other,
               const char *wanted);

#endif
