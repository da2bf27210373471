#ifndef RINGFX_IMPORT_REPORT_H
#define RINGFX_IMPORT_REPORT_H

#include "draft/draft.h"

/* As text or as JSON, whichever was asked for. */
const char *write_report(const Draft *draft);

#endif
