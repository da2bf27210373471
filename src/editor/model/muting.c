#include "muting.h"

#include <stdio.h>
#include <string.h>

static uint32_t index_of(const Muting *muting, const char *name) {
    uint32_t index = 0;
    while (index < muting->muted_count && strcmp(muting->muted[index].text, name) != 0)
        index++;
    return index;
}

bool muting_is_muted(const Muting *muting, const char *name) {
    return index_of(muting, name) < muting->muted_count;
}

bool muting_is_solo(const Muting *muting, const char *name) {
    return strcmp(muting->solo.text, name) == 0;
}

bool muting_hides(const Muting *muting, const char *name) {
    return muting->solo.text[0] ? !muting_is_solo(muting, name) : muting_is_muted(muting, name);
}

void muting_toggle(Muting *muting, const char *name) {
    const uint32_t index = index_of(muting, name);
    if (index < muting->muted_count)
        muting->muted[index] = muting->muted[--muting->muted_count];
    else if (index < RINGFX_MAX_EFFECT_LAYERS)
        snprintf(muting->muted[muting->muted_count++].text, sizeof(Name), "%s", name);
}

void muting_toggle_solo(Muting *muting, const char *name) {
    snprintf(muting->solo.text, sizeof(Name), "%s", muting_is_solo(muting, name) ? "" : name);
}

void muting_rename(Muting *muting, const char *from, const char *to) {
    if (muting_is_solo(muting, from))
        snprintf(muting->solo.text, sizeof(Name), "%s", to);
    if (muting_is_muted(muting, from))
        snprintf(muting->muted[index_of(muting, from)].text, sizeof(Name), "%s", to);
}

void muting_trim(Muting *muting, const ringfx_effect_desc *effect) {
    if (layer_named(effect, muting->solo.text) == effect->layer_count)
        muting->solo.text[0] = '\0';
    for (uint32_t i = muting->muted_count; i-- > 0;)
        if (layer_named(effect, muting->muted[i].text) == effect->layer_count)
            muting->muted[i] = muting->muted[--muting->muted_count];
}
