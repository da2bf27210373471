#include "commands.h"
#include "system/message.h"
#include "system/platform.h"

#include <ringfx/document.h>
#include <string.h>

typedef struct Destination {
    const char *path;
    FileStatus status;
    bool named_by_effect;
} Destination;

static void compare_with_destination(void *user, const char *path) {
    Destination *destination = user;
    destination->named_by_effect |=
        platform_same_file(destination->status, platform_file_status(path));
}

static void note_if_missing(void *user, const char *path) {
    const Destination *destination = user;
    if (!platform_file_status(path).exists)
        complain("%s: note: paths are kept as written, and \"%s\" does not exist",
                 destination->path, path);
}

/* Opening the file has given the warnings already. */
static void complain_of_faults(void *user, const char *message) {
    if (!strstr(message, ": warning: "))
        complain_for_library(user, message);
}

/* Tells watch of the images, meshes and GLSL files that the text would name if it lay at the path.
 */
static bool list_files(const ringfx_document *document, const char *path,
                       void (*watch)(void *user, const char *path), Destination *destination) {
    const ringfx_document_desc desc = {.path = path,
                                       .text = ringfx_document_text(document),
                                       .file_system = {.watch = watch, .user = destination},
                                       .log.write = complain_of_faults,
                                       .defer_files = true};
    ringfx_document *placed = NULL;
    const bool listed = ringfx_document_open(&desc, &placed) == RINGFX_OK;
    ringfx_document_destroy(placed);
    return listed;
}

static bool write_back(const ringfx_document *document, const char *input, const char *output) {
    Destination destination = {.path = output, .status = platform_file_status(output)};
    if (!list_files(document, input, compare_with_destination, &destination))
        return false;
    if (destination.named_by_effect)
        return complain("cannot write %s: the effect reads it as a mesh, as an image or as GLSL",
                        output);
    if (ringfx_document_save(document, output) != RINGFX_OK)
        return false;
    return !platform_file_status(output).regular ||
           list_files(document, output, note_if_missing, &destination);
}

bool run_format(const Options *options) {
    const ringfx_document_desc desc = {.path = options->files[0],
                                       .log.write = complain_for_library,
                                       .defer_files = true,
                                       .review = true};
    ringfx_document *document = NULL;
    const bool written = ringfx_document_open(&desc, &document) == RINGFX_OK &&
                         write_back(document, desc.path, options->output);
    ringfx_document_destroy(document);
    return written;
}
