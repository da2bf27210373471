#ifndef RINGFX_IMPORT_TIDY_H
#define RINGFX_IMPORT_TIDY_H

#include "draft/draft.h"

/* Gives each placed layer the fewest keys that say the same, and takes out those that do nothing.
 */
void tidy(Draft *draft);

#endif
