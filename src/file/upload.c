/* From a document to textures, meshes and an effect. The tree is read again, this time with a
 * world's ids, so the document is not touched. The load functions are a document and its upload. */
#include "document.h"

#include "io/decoder.h"
#include "io/mesh_file.h"
#include "read/reader.h"

#include <ringfx/loading.h>
#include <stdio.h>
#include <string.h>

typedef enum Way {
    CREATE,
    QUEUE,
    REPLACE
} Way;

/* The upload holds one id for each file, until the effect has taken its own. */
typedef struct MadeMesh {
    struct MadeMesh *next;
    const char *path;
    ringfx_mesh mesh;
} MadeMesh;

typedef struct Upload {
    Way way;
    const ringfx_document *document;
    ringfx_world *world;
    Loader loader;
    Findings findings;
    ImageUse *images;
    MadeMesh *meshes;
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

/* The context's log is silent during an upload's own calls, whose failures reach it through the
 * findings. */
static void hush(const Upload *upload, bool hushed) {
    ringfx_context_set_log(ringfx_world_context(upload->world),
                           hushed ? NULL : &upload->findings.log);
}

static const char *last_error(const Upload *upload) {
    return ringfx_context_last_error(ringfx_world_context(upload->world));
}

static ringfx_result get_builtin_mesh(void *user, ringfx_builtin_mesh builtin, ringfx_mesh *mesh) {
    Upload *upload = user;
    hush(upload, true);
    const ringfx_result result = ringfx_mesh_get_builtin(upload->world, builtin, mesh);
    hush(upload, false);
    return result == RINGFX_OK ? result : REPORT(&upload->loader, result, "%s", last_error(upload));
}

static ringfx_result make_mesh(Upload *upload, const FileRequest *request,
                               const ringfx_mesh_desc *desc, ringfx_mesh *mesh) {
    MadeMesh *made = ringfx_loader_allocate(&upload->loader, sizeof *made);
    if (!made)
        return RINGFX_OUT_OF_MEMORY;
    hush(upload, true);
    const ringfx_result result = ringfx_mesh_create(upload->world, desc, mesh);
    hush(upload, false);
    if (result != RINGFX_OK)
        return REFUSE_FILE(&upload->loader, request, result, "cannot be a mesh: %s",
                           last_error(upload));
    *made = (MadeMesh){upload->meshes, request->path, *mesh};
    upload->meshes = made;
    return RINGFX_OK;
}

static ringfx_result get_mesh(void *user, const FileRequest *request, ringfx_mesh *mesh) {
    Upload *upload = user;
    for (const MadeMesh *made = upload->meshes; made; made = made->next)
        if (strcmp(made->path, request->path) == 0) {
            *mesh = made->mesh;
            return RINGFX_OK;
        }
    const Asset *kept = ringfx_assets_find(upload->document->assets, ASSET_MESH, request->path);
    if (kept)
        return make_mesh(upload, request, &kept->mesh, mesh);
    Loader memory = ringfx_loader_like(&upload->loader);
    ringfx_mesh_desc deferred;
    ringfx_result result = ringfx_read_mesh_file(&memory, request, &deferred);
    if (result == RINGFX_OK)
        result = make_mesh(upload, request, &deferred, mesh);
    ringfx_loader_free(&memory);
    return result;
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
           x.premultiplied == y.premultiplied &&
           x.premultiplied_in_srgb == y.premultiplied_in_srgb && x.normal_map == y.normal_map;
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
    hush(upload, true);
    const ringfx_result result = upload->way == QUEUE
                                     ? ringfx_texture_queue(upload->world, &desc, use->texture)
                                     : ringfx_texture_create(upload->world, &desc, use->texture);
    hush(upload, false);
    if (result != RINGFX_OK)
        return REFUSE_FILE(&upload->loader, &use->file, result, "cannot be a texture: %s",
                           last_error(upload));
    use->owns_texture = true;
    return RINGFX_OK;
}

/* Serves this use of a file and every later one. A deferred image is in memory only meanwhile. */
static ringfx_result upload_image(Upload *upload, ImageUse *first) {
    const Asset *kept = ringfx_assets_find(upload->document->assets, ASSET_IMAGE, first->file.path);
    ringfx_texture_desc deferred = {0};
    ringfx_result result =
        kept ? RINGFX_OK : ringfx_read_image(&upload->loader, &first->file, &deferred);
    for (ImageUse *use = first; use; use = use->next) {
        if (!same_file(use, first))
            continue;
        use->tried = true;
        if (result == RINGFX_OK)
            result = make_texture(upload, use, kept ? &kept->image : &deferred);
        else
            ringfx_findings_doubt(&upload->findings, use->place.text);
    }
    ringfx_free_pixels(deferred.pixels);
    return result;
}

static ringfx_result make_effect(Upload *upload, const ringfx_effect_desc *desc,
                                 ringfx_effect *effect) {
    hush(upload, true);
    const ringfx_result result =
        upload->way == QUEUE     ? ringfx_effect_queue(upload->world, desc, effect)
        : upload->way == REPLACE ? ringfx_effect_set(upload->world, *effect, desc)
                                 : ringfx_effect_create(upload->world, desc, effect);
    hush(upload, false);
    return result;
}

static const ringfx_glsl *glsl_of(const ringfx_layer_desc *layer, bool for_pixels) {
    return for_pixels ? &layer->pixel_glsl : &layer->glsl;
}

static bool shares_earlier_source(const ringfx_effect_desc *desc, uint32_t index, bool for_pixels) {
    const ringfx_glsl *glsl = glsl_of(&desc->layers[index], for_pixels);
    for (uint32_t i = 0; i < index; i++) {
        const ringfx_glsl *other = glsl_of(&desc->layers[i], for_pixels);
        if (other->file && strcmp(other->file, glsl->file) == 0 &&
            other->parameter_count == glsl->parameter_count)
            return true;
    }
    return false;
}

/* Compiles it in an effect of its own, so that no other fault hides its errors. */
static void try_glsl(Upload *upload, const ringfx_effect_desc *desc, uint32_t index,
                     bool for_pixels) {
    const ringfx_glsl *glsl = glsl_of(&desc->layers[index], for_pixels);
    char place[DOUBT_SIZE];
    (void)snprintf(place, sizeof place, "layers[%u].%s", index, for_pixels ? "pixel_glsl" : "glsl");
    if (!glsl->source || ringfx_findings_doubts(&upload->findings, place) ||
        shares_earlier_source(desc, index, for_pixels))
        return;
    const ringfx_layer_desc alone =
        for_pixels ? (ringfx_layer_desc){.pixel_glsl = *glsl} : (ringfx_layer_desc){.glsl = *glsl};
    ringfx_effect trial;
    hush(upload, true);
    const ringfx_result result =
        ringfx_effect_create(upload->world, &(ringfx_effect_desc){desc->name, &alone, 1}, &trial);
    hush(upload, false);
    if (result == RINGFX_OK)
        (void)ringfx_effect_release(upload->world, trial);
    else if (result == RINGFX_SHADER_ERROR)
        ringfx_findings_add(&upload->findings, index, last_error(upload));
}

static void list_glsl_errors(Upload *upload, const ringfx_effect_desc *desc) {
    for (uint32_t i = 0; i < desc->layer_count; i++) {
        try_glsl(upload, desc, i, false);
        try_glsl(upload, desc, i, true);
    }
}

/* Of an effect with no fault so far. */
static ringfx_result finish(Upload *upload, const ringfx_effect_desc *desc, bool compiles_all,
                            ringfx_effect *effect) {
    const ringfx_result result = make_effect(upload, desc, effect);
    if (result == RINGFX_OK)
        return result;
    char reason[MESSAGE_SIZE];
    (void)snprintf(reason, sizeof reason, "%s", last_error(upload));
    if (result != RINGFX_SHADER_ERROR)
        ringfx_findings_add(&upload->findings, ringfx_findings_layer_in(&upload->findings, reason),
                            reason);
    if (compiles_all && (result == RINGFX_SHADER_ERROR || result == RINGFX_INVALID))
        list_glsl_errors(upload, desc);
    if (upload->findings.faults == 0)
        ringfx_findings_add(&upload->findings, ringfx_findings_layer_in(&upload->findings, reason),
                            reason);
    return result;
}

/* Leaves the memory and the ids of textures and meshes for the caller to give back. */
static ringfx_result run(Upload *upload, const ringfx_resolver *resolver, ringfx_effect *effect) {
    Findings *findings = &upload->findings;
    Reader reader = {.loader = &upload->loader,
                     .findings = findings,
                     .resolver = resolver ? *resolver : (ringfx_resolver){0},
                     .builtin_mesh = get_builtin_mesh,
                     .mesh_file = get_mesh,
                     .glsl_file = get_glsl,
                     .user = upload};
    const Version *version = &upload->document->current;
    ringfx_effect_desc desc;
    TRY(ringfx_read_effect(&reader, version->tree.root, &desc));
    upload->images = reader.images;
    for (ImageUse *use = upload->images; use; use = use->next)
        if (!use->tried)
            TRY_PART(&reader, upload_image(upload, use));
    /* A document that was checked has given its warnings then. */
    TRY_PART(&reader, ringfx_findings_check(findings, &desc, !version->effect.layers));
    const bool compiles_all = findings->review && upload->way != QUEUE;
    if (findings->result == RINGFX_OK)
        return finish(upload, &desc, compiles_all, effect);
    if (compiles_all)
        list_glsl_errors(upload, &desc);
    return findings->result;
}

/* The log hears every finding, and only the first fault becomes the last error. */
static ringfx_result run_with_findings(Upload *upload, const ringfx_resolver *resolver,
                                       ringfx_effect *effect) {
    ringfx_context *context = ringfx_world_context(upload->world);
    ringfx_context_info info;
    TRY(ringfx_context_get_info(context, &info));
    upload->loader.log = info.log;
    ringfx_findings_begin(&upload->findings, &upload->loader, upload->document->current.tree.root,
                          upload->document->review);
    const ringfx_result result =
        ringfx_findings_end(&upload->findings, run(upload, resolver, effect));
    if (result != RINGFX_OK) {
        hush(upload, true);
        ringfx_context_report(context, upload->findings.first);
        hush(upload, false);
    }
    return result;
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
    const ringfx_result result = run_with_findings(&upload, resolver, effect);
    for (const ImageUse *use = upload.images; use; use = use->next)
        if (use->owns_texture)
            (void)ringfx_texture_release(world, *use->texture);
    for (const MadeMesh *made = upload.meshes; made; made = made->next)
        (void)ringfx_mesh_release(world, made->mesh);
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
                                         .defer_files = true,
                                         .review = desc->review};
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
