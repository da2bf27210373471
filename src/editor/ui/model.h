// The parts of the editor that are written in C.
#ifndef RINGFX_EDITOR_UI_MODEL_H
#define RINGFX_EDITOR_UI_MODEL_H

// These may not lie inside extern "C".
#include <cglm/cglm.h>
#include <headless.h>

extern "C" {
#include "files/gallery.h"
#include "files/importing.h"
#include "files/recovery.h"
#include "files/references.h"
#include "files/storage.h"
#include "model/edits.h"
#include "model/form.h"
#include "model/guides.h"
#include "model/layers.h"
#include "model/spans.h"
#include "preview/export.h"
#include "preview/preview.h"
#include "preview/primer.h"
#include "preview/thumbnails.h"
#include "system/message.h"
#include "system/platform.h"
#include "viewing/window.h"
}

#endif
