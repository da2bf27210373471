#include "document.h"

#include "io/disk.h"
#include "read/reader.h"
#include "text/salvage.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* What a document's descriptor has in place of any world's id. */
enum {
    SOME_ID = 1
};

static ringfx_texture any_texture(void *user, const char *name) {
    (void)user, (void)name;
    return (ringfx_texture){SOME_ID};
}

static ringfx_mesh any_mesh(void *user, const char *name) {
    (void)user, (void)name;
    return (ringfx_mesh){SOME_ID};
}

static ringfx_field any_field(void *user, const char *name) {
    (void)user, (void)name;
    return (ringfx_field){SOME_ID};
}

static ringfx_result any_builtin_mesh(void *user, ringfx_builtin_mesh builtin, ringfx_mesh *mesh) {
    (void)user, (void)builtin;
    mesh->id = SOME_ID;
    return RINGFX_OK;
}

/* *asset is NULL for a file that is deferred. */
static ringfx_result want_file(ringfx_document *document, AssetKind kind,
                               const FileRequest *request, const Asset **asset) {
    *asset = NULL;
    if (!document->defer_files)
        return ringfx_assets_want(&document->assets, &document->loader, kind, request, asset);
    ringfx_defer_file(&document->loader, request);
    return RINGFX_OK;
}

static ringfx_result want_glsl(void *user, const FileRequest *request, const char **source) {
    const Asset *asset;
    TRY(want_file(user, ASSET_GLSL, request, &asset));
    *source = asset ? asset->source : "";
    return RINGFX_OK;
}

static ringfx_result want_mesh(void *user, const FileRequest *request, ringfx_mesh *mesh) {
    const Asset *asset;
    mesh->id = SOME_ID;
    return want_file(user, ASSET_MESH, request, &asset);
}

static ringfx_result read_version(ringfx_document *document, Version *version, Findings *findings) {
    Reader reader = {.loader = &version->memory,
                     .findings = findings,
                     .resolver = {any_texture, any_mesh, any_field, NULL},
                     .builtin_mesh = any_builtin_mesh,
                     .mesh_file = want_mesh,
                     .glsl_file = want_glsl,
                     .user = document};
    TRY(ringfx_read_effect(&reader, version->tree.root, &version->effect));
    version->images = reader.images;
    for (const ImageUse *use = reader.images; use; use = use->next) {
        const Asset *asset;
        TRY_PART(&reader, want_file(document, ASSET_IMAGE, &use->file, &asset));
        use->texture->id = SOME_ID;
    }
    return ringfx_findings_check(findings, &version->effect, true);
}

static ringfx_result check_with(ringfx_document *document, Version *version, bool review,
                                Findings *findings) {
    ringfx_findings_begin(findings, &document->loader, version->tree.root, review);
    version->memory.log = document->loader.log;
    const ringfx_result result =
        ringfx_findings_end(findings, read_version(document, version, findings));
    version->memory.log = document->loader.log;
    return result;
}

static ringfx_result check(ringfx_document *document, Version *version) {
    Findings findings;
    return check_with(document, version, document->review, &findings);
}

static void end_version(Version *version) {
    ringfx_loader_free(&version->memory);
    *version = (Version){0};
}

const Tree *ringfx_document_latest(const ringfx_document *document) {
    return document->draft.tree.root ? &document->draft.tree : &document->current.tree;
}

/* Leaves what it has taken in the version's memory. */
static ringfx_result parse(Version *version, const ringfx_bytes *given, bool salvage) {
    Loader *memory = &version->memory;
    const FileRequest request = {.path = memory->path, .limit = RINGFX_MAX_FILE_SIZE};
    char *text;
    TRY(given ? ringfx_copy_text(memory, &request, *given, &text)
              : ringfx_read_text(memory, &request, &text));
    const ringfx_result result = ringfx_tree_parse(memory, text, &version->tree);
    const char *start;
    if (!salvage || result != RINGFX_INVALID)
        return result;
    TRY(ringfx_salvage_json(memory, text, &start));
    return ringfx_tree_parse(memory, start, &version->tree);
}

ringfx_result ringfx_document_draft(ringfx_document *document, ringfx_bytes text) {
    Version draft = {.memory = ringfx_loader_like(&document->loader)};
    const ringfx_result result = parse(&draft, &text, false);
    end_version(result == RINGFX_OK ? &document->draft : &draft);
    if (result == RINGFX_OK)
        document->draft = draft;
    return result;
}

ringfx_result ringfx_document_admit(const ringfx_document *document) {
    return document ? document->refusal : RINGFX_INVALID;
}

ringfx_result ringfx_document_conclude(ringfx_document *document, ringfx_result result) {
    if (document->grouping)
        return document->refusal = result;
    if (!document->draft.tree.root)
        return result;
    if (result == RINGFX_OK)
        result = check(document, &document->draft);
    if (result == RINGFX_OK) {
        const Version old = document->current;
        document->current = document->draft;
        document->draft = old;
    }
    end_version(&document->draft);
    ringfx_assets_settle(&document->assets, result == RINGFX_OK);
    return result;
}

ringfx_result ringfx_document_begin(ringfx_document *document) {
    if (!document)
        return RINGFX_INVALID;
    if (document->grouping)
        return REPORT(&document->loader, RINGFX_INVALID, "a change has begun and is not committed");
    document->grouping = true;
    return RINGFX_OK;
}

ringfx_result ringfx_document_commit(ringfx_document *document) {
    if (!document)
        return RINGFX_INVALID;
    if (!document->grouping)
        return REPORT(&document->loader, RINGFX_INVALID, "no change has begun");
    const ringfx_result refusal = document->refusal;
    document->grouping = false;
    document->refusal = RINGFX_OK;
    return ringfx_document_conclude(document, refusal);
}

static void *default_allocate(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void default_free(void *user, void *memory) {
    (void)user;
    free(memory);
}

static ringfx_result fill(ringfx_document *document, const ringfx_document_desc *desc) {
    if (desc->path) {
        char *path;
        TRY(ringfx_loader_copy(&document->loader, ringfx_sized_text(desc->path, 0), &path));
        document->loader.path = path;
    }
    document->current.memory = ringfx_loader_like(&document->loader);
    if (!desc->text)
        return parse(&document->current, NULL, desc->salvage);
    const ringfx_bytes text = ringfx_sized_text(desc->text, desc->text_size);
    return parse(&document->current, &text, desc->salvage);
}

static Loader loader_for(const ringfx_document_desc *desc) {
    return (Loader){desc->path, desc->file_system, desc->allocator, desc->log, NULL};
}

ringfx_result ringfx_document_parse(const ringfx_document_desc *desc, ringfx_document **document) {
    Loader loader = loader_for(desc);
    if (!desc->allocator.allocate != !desc->allocator.free)
        return REPORT(&loader, RINGFX_INVALID,
                      "allocator needs both allocate and free, or neither");
    if (!desc->path && !desc->text)
        return REPORT(&loader, RINGFX_INVALID, "path and text are both NULL");
    if (!desc->allocator.allocate)
        loader.allocator = (ringfx_allocator){default_allocate, default_free, NULL};
    ringfx_document *made = ringfx_loader_allocate(&loader, sizeof *made);
    if (!made)
        return RINGFX_OUT_OF_MEMORY;
    *made = (ringfx_document){
        .loader = loader, .defer_files = desc->defer_files, .review = desc->review};
    const ringfx_result result = fill(made, desc);
    if (result == RINGFX_OK)
        *document = made;
    else
        ringfx_document_destroy(made);
    return result;
}

/* One fault at a time, since setting a key aside can bring out the next, or end several. */
static ringfx_result set_faults_aside(ringfx_document *document) {
    Version *current = &document->current;
    for (int faults = 1;; faults++) {
        Findings findings;
        const ringfx_result result = check_with(document, current, false, &findings);
        Text rest = {.loader = &current->memory};
        const char *text;
        if (result == RINGFX_OK || result == RINGFX_OUT_OF_MEMORY || faults > MOST_FINDINGS ||
            !ringfx_set_aside(&rest, &current->tree, ringfx_findings_first_sentence(&findings)))
            return result;
        TRY(ringfx_text_finish(&rest, &text));
        TRY(ringfx_document_draft(document, ringfx_sized_text(text, 0)));
        end_version(current);
        *current = document->draft;
        document->draft = (Version){0};
    }
}

ringfx_result ringfx_document_open(const ringfx_document_desc *desc, ringfx_document **document) {
    if (!desc)
        return RINGFX_INVALID;
    const Loader loader = loader_for(desc);
    if (!document)
        return REPORT(&loader, RINGFX_INVALID, "the pointer for the document is NULL");
    ringfx_document *made;
    TRY(ringfx_document_parse(desc, &made));
    ringfx_result result = desc->salvage ? set_faults_aside(made) : RINGFX_OK;
    /* So that the images of what was set aside go at the next settling. */
    ringfx_assets_settle(&made->assets, true);
    if (result == RINGFX_OK)
        result = check(made, &made->current);
    ringfx_assets_settle(&made->assets, result == RINGFX_OK);
    if (result == RINGFX_OK)
        *document = made;
    else
        ringfx_document_destroy(made);
    return result;
}

ringfx_result ringfx_document_create(const ringfx_document_desc *desc, ringfx_document **document) {
    if (!desc)
        return RINGFX_INVALID;
    const Loader loader = loader_for(desc);
    if (desc->text)
        return REPORT(&loader, RINGFX_INVALID, "text is given; a new document has its own");
    ringfx_document_desc empty = *desc;
    empty.text = "{\n  \"version\": 1,\n  \"layers\": [\n    {}\n  ]\n}\n";
    empty.text_size = 0;
    return ringfx_document_open(&empty, document);
}

void ringfx_document_destroy(ringfx_document *document) {
    if (!document)
        return;
    end_version(&document->draft);
    end_version(&document->current);
    /* As after a change that wants no file. */
    ringfx_assets_settle(&document->assets, true);
    ringfx_loader_free(&document->loader);
}

const char *ringfx_document_text(const ringfx_document *document) {
    return document ? document->current.tree.text : NULL;
}

const ringfx_effect_desc *ringfx_document_effect(const ringfx_document *document) {
    return document ? &document->current.effect : NULL;
}

ringfx_result ringfx_document_save(const ringfx_document *document, const char *path) {
    if (!document)
        return RINGFX_INVALID;
    Loader loader = ringfx_loader_like(&document->loader);
    if (path)
        loader.path = path;
    if (!loader.path || !*loader.path)
        return REPORT(&document->loader, RINGFX_INVALID, "there is no path to save to");
    if (!ringfx_disk_replace(loader.path, ringfx_sized_text(document->current.tree.text, 0)))
        return REPORT(&loader, RINGFX_IO_ERROR, "the file cannot be written: %s", strerror(errno));
    return RINGFX_OK;
}
