/* An effect file in memory, with no GL and no world: read it, change it, write it back, upload it.
 * docs/documents.md has examples. Link ringfx::file.
 *
 * A document is always a valid effect: an edit that would break it is refused and changes nothing.
 * It keeps its text, and an edit rewrites only the bytes of what it changes.
 *
 * A key is a place as messages spell it, such as "layers[2].shape.radius". Pointers that a document
 * gives are valid until its next change.
 *
 * Threads: any. Calls that take a const document may run at once; any other needs it to itself. */
#ifndef RINGFX_DOCUMENT_H
#define RINGFX_DOCUMENT_H

#include <ringfx/file.h>
#include <ringfx/property.h>

RINGFX_BEGIN

typedef struct ringfx_document ringfx_document;

/* The callbacks are used until the document is destroyed. */
typedef struct ringfx_document_desc {
    /* With text it is not read, and may be NULL, but still starts messages and relative paths. */
    const char *path;
    const char *text; /* the JSON, when it is already in memory */
    size_t text_size; /* 0: up to its NUL */
    ringfx_file_system file_system;
    ringfx_allocator allocator;
    ringfx_log log;
    /* Images, meshes and GLSL files are left for each upload to read. watch still hears of them. */
    bool defer_files;
    /* As in ringfx_load_desc, for opening, for each edit and for each upload. */
    bool review;
    /* A file with faults opens as far as it can. The log hears of each, and the document's text has
     * what was at fault as a comment. It still fails if no layer is left. */
    bool salvage;
} ringfx_document_desc;

/* The value of one key. Its type says which of the fields count. */
typedef struct ringfx_value {
    ringfx_property_type type;
    bool on;                  /* BOOL */
    uint32_t whole;           /* UINT; an ENUM's index; the length of a LIST */
    float number;             /* FLOAT */
    float vector[4];          /* VEC2, VEC3, VEC4 */
    ringfx_range range;       /* RANGE */
    ringfx_color_range color; /* COLOR */
    ringfx_curve curve;       /* CURVE */
    ringfx_gradient gradient; /* GRADIENT */
    /* NAME, SOURCE, PATH; a TEXTURE's path as written; the name of a built-in MESH. NULL: none. */
    const char *text;
    const char *host; /* in place of text, the host's name for a TEXTURE, MESH or FIELD */

    /* Filled in by ringfx_document_get, and ignored by ringfx_document_set. */
    const ringfx_property *property; /* for an element, a GROUP or COLOR, that of its list */
    bool stated;                     /* the file has the key; otherwise this is its default */
    ringfx_bytes json;               /* what the file says, comments included; no NUL ends it */

    const float (*palette)[4]; /* PALETTE */
    uint32_t palette_count;
    const char *file; /* in place of text, the path of a MESH as written */
} ringfx_value;

/* Parses and checks the file, reads its GLSL and decodes its images and meshes. Results and
 * messages are those of ringfx_effect_load, but only an upload looks up host names and compiles
 * GLSL. */
RINGFX_API ringfx_result ringfx_document_open(const ringfx_document_desc *desc,
                                              ringfx_document **document);

/* An effect of one layer with no keys. The path is not read, and text must be NULL. */
RINGFX_API ringfx_result ringfx_document_create(const ringfx_document_desc *desc,
                                                ringfx_document **document);

RINGFX_API void ringfx_document_destroy(ringfx_document *document);

/* The whole file, with its byte order mark if it has one. NULL for NULL. */
RINGFX_API const char *ringfx_document_text(const ringfx_document *document);

/* For reading only: a texture, mesh or field id in it says that there is one, and is no world's.
 * NULL for NULL. */
RINGFX_API const ringfx_effect_desc *ringfx_document_effect(const ringfx_document *document);

/* Writes the text to the disk, in one step: a failure, RINGFX_IO_ERROR, leaves the old file whole.
 * path NULL: the document's own. Paths in the text are kept as written, wherever it goes. */
RINGFX_API ringfx_result ringfx_document_save(const ringfx_document *document, const char *path);

/* A key that the file leaves out gives its default, such as a size of 0.1, or zero where that is no
 * number, such as a duration with no end. */
RINGFX_API ringfx_result ringfx_document_get(const ringfx_document *document, const char *key,
                                             ringfx_value *value);

/* The pixels, grid and flags of the image that a key names by its path. */
RINGFX_API ringfx_result ringfx_document_get_image(const ringfx_document *document, const char *key,
                                                   ringfx_texture_desc *image);

/* For any type but GROUP and LIST; the value's must be the key's. A default is not added to a file
 * that leaves the key out. Setting a layer's name renames it in the children of other layers. */
RINGFX_API ringfx_result ringfx_document_set(ringfx_document *document, const char *key,
                                             const ringfx_value *value);

/* The same for any key or element, from one value as a file has it. size 0: up to its NUL. */
RINGFX_API ringfx_result ringfx_document_set_json(ringfx_document *document, const char *key,
                                                  const char *json, size_t size);

/* Gives a key its default by taking it out, along with an object that is then empty. */
RINGFX_API ringfx_result ringfx_document_reset(ringfx_document *document, const char *key);

/* Adds an element at a place, "layers[2]", or at the end of a list, "layers". json NULL: one with
 * no keys but the numbers and choices that it must have, or white in a palette. size 0: up
 * to its NUL. */
RINGFX_API ringfx_result ringfx_document_insert(ringfx_document *document, const char *key,
                                                const char *json, size_t size);

/* Gives an element another index in its list. Its comments go with it. */
RINGFX_API ringfx_result ringfx_document_move(ringfx_document *document, const char *key,
                                              uint32_t index);

/* Takes an element out. With a layer go the children that name it. */
RINGFX_API ringfx_result ringfx_document_remove(ringfx_document *document, const char *key);

/* Replaces the whole text, as an undo does. size 0: up to its NUL. */
RINGFX_API ringfx_result ringfx_document_set_text(ringfx_document *document, const char *text,
                                                  size_t size);

/* The edits from begin to commit are one change, which is checked at the end. Until then, all that
 * reads the document sees it as it was. If any of them is refused, so are the rest and the commit,
 * with its result. These pairs do not nest. */
RINGFX_API ringfx_result ringfx_document_begin(ringfx_document *document);
RINGFX_API ringfx_result ringfx_document_commit(ringfx_document *document);

/* Makes textures and an effect, which do not depend on the document afterwards. The thread, the
 * allocator and the log are the world's. resolver may be NULL. */
RINGFX_API ringfx_result ringfx_document_upload(const ringfx_document *document,
                                                ringfx_world *world,
                                                const ringfx_resolver *resolver,
                                                ringfx_effect *effect);

/* The same, with the textures and the effect queued as <ringfx/loading.h> describes. Open the
 * document without defer_files, or this call reads and decodes them. */
RINGFX_API ringfx_result ringfx_document_queue(const ringfx_document *document, ringfx_world *world,
                                               const ringfx_resolver *resolver,
                                               ringfx_effect *effect);

/* As ringfx_document_upload, replacing an effect as ringfx_effect_set does. If it fails, the old
 * effect plays on. */
RINGFX_API ringfx_result ringfx_document_upload_over(const ringfx_document *document,
                                                     ringfx_world *world,
                                                     const ringfx_resolver *resolver,
                                                     ringfx_effect effect);

RINGFX_END

#endif
