/* Which layers are hidden. This is no part of the file. */
#ifndef RINGFX_EDITOR_MUTING_H
#define RINGFX_EDITOR_MUTING_H

#include "names.h"

/* By name, so that it holds through undo and a change of order. Start from zero. */
typedef struct Muting {
    Name solo; /* empty: none */
    Name muted[RINGFX_MAX_EFFECT_LAYERS];
    uint32_t muted_count;
} Muting;

bool muting_is_muted(const Muting *muting, const char *name);
bool muting_is_solo(const Muting *muting, const char *name);

/* A solo layer shows even if it is muted, and no other does. */
bool muting_hides(const Muting *muting, const char *name);

void muting_toggle(Muting *muting, const char *name);
void muting_toggle_solo(Muting *muting, const char *name);

void muting_rename(Muting *muting, const char *from, const char *to);

/* Forgets the layers that the effect lacks. */
void muting_trim(Muting *muting, const ringfx_effect_desc *effect);

#endif
