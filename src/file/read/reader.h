/* Walks a file's tree beside the property table, and fills in the descriptor. */
#ifndef RINGFX_FILE_READER_H
#define RINGFX_FILE_READER_H

#include "references.h"

/* The descriptor points into the tree and the loader's memory. Its images are only noted. In a
 * review, a fault of one key is left in the findings, and the result can still be RINGFX_OK. */
ringfx_result ringfx_read_effect(Reader *reader, cJSON *json, ringfx_effect_desc *desc);

#endif
