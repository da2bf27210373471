/* Spells a draft as an effect file, by the table of properties. */
#ifndef RINGFX_IMPORT_WRITER_H
#define RINGFX_IMPORT_WRITER_H

#include "draft/draft.h"

/* Gives the asset's name beside the output. */
typedef const char *AssetName(Draft *draft, Asset *asset);

/* It has no defaults, and numbers of four digits, each within what its key allows. */
const char *write_effect(Draft *draft, AssetName *name_of);

#endif
