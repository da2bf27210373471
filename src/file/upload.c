/* From a document to textures and an effect. The tree is read again, this time with a world's ids,
 * so the document is not touched. The load functions are a document and its upload. */
#include "document.h"

#include "io/decoder.h"
#include "read/reader.h"

#include <ringfx/loading.h>
#include <string.h>

typedef enum Way {
    CREATE,
    QUEUE,
    REPLACE
} Way;

typedef struct Upload {
    Way way;
    const ringfx_document *document;
    ringfx_world *world;
    Loader loader;
    ImageUse *images;
} Upload;

static void report_to_context(void *context, const char *message) {
    ringfx_context_report(context, message);
}

/* Gives it the world's allocator and log. */
static ringfx_result move_to_world(Loader *loader, ringfx_world *world) {
    if (!world)
        return RINGFX_INVALID;
    ringfx_context *context = ringfx_world_context(world);
    ringfx_context_info info;
    TRY(ringfx_context_get_info(context, &info));
    loader->allocator = info.allocator;
    loader->log = (ringfx_log){report_to_context, context};
    return RINGFX_OK;
}

static ringfx_result get_builtin_mesh(void *user, ringfx_builtin_mesh builtin, ringfx_mesh *mesh) {
    return ringfx_mesh_get_builtin(((Upload *)user)->world, builtin, mesh);
}

static ringfx_result get_glsl(void *user, const FileRequest *request, const char **source) {
    Upload *upload = user;
    const Asset *asset = ringfx_assets_find(upload->document->assets, ASSET_GLSL, request->path);
    if (!asset)
        return ringfx_read_glsl(&upload->loader, request, source);
    *source = asset->source;
    return RINGFX_OK;
}

static bool same_file(const ImageUse *a, const ImageUse *b) {
    return strcmp(a->file.path, b->file.path) == 0;
}

static bool same_texture(const ImageUse *a, const ImageUse *b, const ringfx_texture_desc *decoded) {
    const ringfx_texture_desc x = ringfx_image_as_used(a, decoded);
    const ringfx_texture_desc y = ringfx_image_as_used(b, decoded);
    return same_file(a, b) && x.columns == y.columns && x.rows == y.rows &&
           x.premultiplied == y.premultiplied && x.normal_map == y.normal_map;
}

static ringfx_result make_texture(Upload *upload, ImageUse *use,
                                  const ringfx_texture_desc *decoded) {
    const ImageUse *twin = upload->images;
    while (!same_texture(twin, use, decoded))
        twin = twin->next;
    if (twin != use) {
        *use->texture = *twin->texture;
        return RINGFX_OK;
    }
    const ringfx_texture_desc desc = ringfx_image_as_used(use, decoded);
    const ringfx_result result = upload->way == QUEUE
                                     ? ringfx_texture_queue(upload->world, &desc, use->texture)
                                     : ringfx_texture_create(upload->world, &desc, use->texture);
    if (result != RINGFX_OK)
        return REFUSE_FILE(&upload->loader, &use->file, result, "cannot be a texture: %s",
                           ringfx_context_last_error(ringfx_world_context(upload->world)));
    use->owns_texture = true;
    return RINGFX_OK;
}

/* Serves this use of a file and every later one. A deferred image is in memory only meanwhile. */
static ringfx_result upload_image(Upload *upload, ImageUse *first) {
    const Asset *kept = ringfx_assets_find(upload->document->assets, ASSET_IMAGE, first->file.path);
    ringfx_texture_desc deferred = {0};
    ringfx_result result =
        kept ? RINGFX_OK : ringfx_read_image(&upload->loader, &first->file, &deferred);
    for (ImageUse *use = first; use && result == RINGFX_OK; use = use->next)
        if (same_file(use, first))
            result = make_texture(upload, use, kept ? &kept->image : &deferred);
    ringfx_free_pixels(deferred.pixels);
    return result;
}

/* Leaves the memory and the textures' ids for the caller to give back. */
static ringfx_result run(Upload *upload, const ringfx_resolver *resolver, ringfx_effect *effect) {
    Reader reader = {.loader = &upload->loader,
                     .resolver = resolver ? *resolver : (ringfx_resolver){0},
                     .builtin_mesh = get_builtin_mesh,
                     .glsl_file = get_glsl,
                     .user = upload};
    ringfx_effect_desc desc;
    TRY(ringfx_read_effect(&reader, upload->document->current.tree.root, &desc));
    upload->images = reader.images;
    for (ImageUse *use = upload->images; use; use = use->next)
        if (!use->texture->id)
            TRY(upload_image(upload, use));
    if (upload->way == QUEUE)
        return ringfx_effect_queue(upload->world, &desc, effect);
    return upload->way == REPLACE ? ringfx_effect_set(upload->world, *effect, &desc)
                                  : ringfx_effect_create(upload->world, &desc, effect);
}

static ringfx_result require_effect(const Loader *loader, const ringfx_effect *effect) {
    return effect ? RINGFX_OK
                  : REPORT(loader, RINGFX_INVALID, "the pointer for the effect's id is NULL");
}

static ringfx_result upload_document(const ringfx_document *document, ringfx_world *world,
                                     const ringfx_resolver *resolver, Way way,
                                     ringfx_effect *effect) {
    Upload upload = {.way = way, .document = document, .world = world};
    if (document)
        upload.loader = ringfx_loader_like(&document->loader);
    TRY(move_to_world(&upload.loader, world));
    if (!document)
        return REPORT(&upload.loader, RINGFX_INVALID, "document is NULL");
    TRY(require_effect(&upload.loader, effect));
    const ringfx_result result = run(&upload, resolver, effect);
    for (const ImageUse *use = upload.images; use; use = use->next)
        if (use->owns_texture)
            (void)ringfx_texture_release(world, *use->texture);
    ringfx_loader_free(&upload.loader);
    return result;
}

ringfx_result ringfx_document_upload(const ringfx_document *document, ringfx_world *world,
                                     const ringfx_resolver *resolver, ringfx_effect *effect) {
    return upload_document(document, world, resolver, CREATE, effect);
}

ringfx_result ringfx_document_queue(const ringfx_document *document, ringfx_world *world,
                                    const ringfx_resolver *resolver, ringfx_effect *effect) {
    return upload_document(document, world, resolver, QUEUE, effect);
}

ringfx_result ringfx_document_upload_over(const ringfx_document *document, ringfx_world *world,
                                          const ringfx_resolver *resolver, ringfx_effect effect) {
    return upload_document(document, world, resolver, REPLACE, &effect);
}

static ringfx_result load(ringfx_world *world, const ringfx_load_desc *desc, Way way,
                          ringfx_effect *effect) {
    Loader loader = {.path = desc ? desc->path : NULL};
    TRY(move_to_world(&loader, world));
    if (!desc)
        return REPORT(&loader, RINGFX_INVALID, "desc is NULL");
    TRY(require_effect(&loader, effect));
    const ringfx_document_desc source = {.path = desc->path,
                                         .text = desc->text,
                                         .text_size = desc->text_size,
                                         .file_system = desc->file_system,
                                         .allocator = loader.allocator,
                                         .log = loader.log,
                                         .defer_files = true};
    ringfx_document *document;
    TRY(ringfx_document_parse(&source, &document));
    const ringfx_result result = upload_document(document, world, &desc->resolver, way, effect);
    ringfx_document_destroy(document);
    return result;
}

ringfx_result ringfx_effect_load(ringfx_world *world, const char *path, ringfx_effect *effect) {
    return load(world, &(ringfx_load_desc){.path = path}, CREATE, effect);
}

ringfx_result ringfx_effect_load_with(ringfx_world *world, const ringfx_load_desc *desc,
                                      ringfx_effect *effect) {
    return load(world, desc, CREATE, effect);
}

ringfx_result ringfx_effect_reload(ringfx_world *world, ringfx_effect effect,
                                   const ringfx_load_desc *desc) {
    return load(world, desc, REPLACE, &effect);
}
