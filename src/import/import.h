/* Turns the particle systems of Godot and Unity into effect files, and models into mesh files.
 * docs/importing.md says what comes over. It needs no GL, and expects the "C" locale for numbers.
 */
#ifndef RINGFX_IMPORT_H
#define RINGFX_IMPORT_H

#include "import_desc.h"

/* A failure leaves no file changed. The caller frees the report, which is NULL after a failure. */
ringfx_result import_file(const ImportDesc *desc, char **report);

#endif
