/* Which keys an object may have. */
#ifndef RINGFX_FILE_KEYS_H
#define RINGFX_FILE_KEYS_H

#include "node.h"

/* Refuses a key that is given twice, and an unknown one, for which it may suggest another. The
 * whole file also has "version" and "$schema". */
ringfx_result ringfx_check_keys(const Node *object, const ringfx_property_group *group);

#endif
