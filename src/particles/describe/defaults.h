/* Puts what the property table says that zero stands for in place of each zero, and gives ranges
 * and colours both their ends. Nothing else knows a default. The descriptors have been checked. */
#ifndef RINGFX_PARTICLES_DESCRIBE_DEFAULTS_H
#define RINGFX_PARTICLES_DESCRIBE_DEFAULTS_H

#include <ringfx/property.h>

#include "core/host.h"

/* In place, and leaving any list as it is. */
void ringfx_apply_defaults(const ringfx_property_group *group, void *owner);

/* A copy with lists of its own; names, source and keys stay borrowed. The caller frees it. */
ringfx_result ringfx_effect_with_defaults(Host *host, const ringfx_effect_desc *desc,
                                          ringfx_effect_desc **copy);

#endif
