/* The steps that edits are made of. Each turns the latest text into a new draft, after which the
 * addresses and values of the old tree are stale. None checks what the text means. */
#ifndef RINGFX_FILE_CHANGE_H
#define RINGFX_FILE_CHANGE_H

#include "address.h"
#include "document.h"

typedef struct Change {
    ringfx_document *document;
    Loader scratch; /* lasts for the edit */
} Change;

ringfx_result ringfx_change_find(const Change *change, const char *key, bool to_insert,
                                 Address *address);

/* Writes a value, unless the file leaves the key out and it is the default. */
ringfx_result ringfx_change_set(Change *change, const Address *address, const ringfx_value *value);

ringfx_result ringfx_change_set_json(Change *change, const Address *address, ringfx_bytes json);

/* json.data NULL: an element with only the keys that it must have. */
ringfx_result ringfx_change_insert(Change *change, const Address *address, ringfx_bytes json);

ringfx_result ringfx_change_move(Change *change, const Address *address, uint32_t index);

/* Takes a key or an element out, and with it the objects and lists that then say nothing. */
ringfx_result ringfx_change_remove(Change *change, const Address *address);

#endif
