/* A document is a text, and what follows from it. A change is a new text, the draft, which is read
 * and checked as a file is, and only then takes the old one's place. */
#ifndef RINGFX_FILE_DOCUMENT_H
#define RINGFX_FILE_DOCUMENT_H

#include "io/assets.h"
#include "read/images.h"
#include "text/tree.h"

#include <ringfx/document.h>

typedef struct Version {
    Loader memory;
    Tree tree;
    ringfx_effect_desc effect; /* this and the images, once it has been checked */
    ImageUse *images;
} Version;

struct ringfx_document {
    Loader loader;
    bool defer_files, review;
    Version current;
    Version draft; /* has no tree until an edit changes something */
    Asset *assets;
    bool grouping;         /* between begin and commit */
    ringfx_result refusal; /* of the first edit since begin that failed */
};

/* Gets the text and parses it, and no more. That is enough for an upload, which checks the rest. */
ringfx_result ringfx_document_parse(const ringfx_document_desc *desc, ringfx_document **document);

/* The draft's, if there is one. */
const Tree *ringfx_document_latest(const ringfx_document *document);

/* Copies and parses the text. The earlier draft ends, unless this fails. */
ringfx_result ringfx_document_draft(ringfx_document *document, ringfx_bytes text);

/* Whether an edit may start. */
ringfx_result ringfx_document_admit(const ringfx_document *document);

/* Ends an edit that had this result. Outside a group, the draft is accepted or dropped. */
ringfx_result ringfx_document_conclude(ringfx_document *document, ringfx_result result);

#endif
