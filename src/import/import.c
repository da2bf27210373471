#include "import.h"

#include "assets/model.h"
#include "draft/output.h"
#include "draft/report.h"
#include "draft/tidy.h"
#include "draft/writer.h"
#include "godot/godot.h"
#include "unity/unity.h"

#include <ringfx/document.h>

#include <stdio.h>
#include <stdlib.h>

/* The nearest folder that marks a project of the source's engine, or else the source's own. */
static const char *root_for(const Draft *draft, const char *source) {
    Job *job = draft->job;
    const char *extension = extension_of(job, source), *given = draft->desc->project;
    if (given) {
        const char *root = real_path(job, given);
        if (!root)
            job_fail(job, RINGFX_IO_ERROR, "the project's folder, %s, does not exist", given);
        return root;
    }
    const char *root = NULL;
    if (is_one_of(extension, "tscn tres escn"))
        root = folder_with(job, source, "project.godot");
    if (is_one_of(extension, "prefab unity"))
        root = unity_root(job, source);
    return root ? root : folder_of(job, source);
}

/* Says what it is, and what to do. */
static _Noreturn void refuse(Job *job, const File *file) {
    const char *extension = extension_of(job, file->path), *text = file->bytes;
    const char *why =
        "it is not a Godot scene (.tscn, .tres), a Unity prefab or scene (.prefab, .unity), "
        "or a model (.obj, .gltf, .glb, .fbx)";
    if (file->size == 0)
        why = "it is empty";
    else if (starts_with(text, "RSRC") || starts_with(text, "RSCC") ||
             is_one_of(extension, "scn res"))
        why = "it is a binary Godot scene or resource; open it in Godot, and save it as .tscn or "
              ".tres";
    else if (starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF"))
        why = "it is in UTF-16; save it as UTF-8";
    else if (starts_with(text, "version https://git-lfs"))
        why = "it is a Git LFS pointer; fetch the file with git lfs pull";
    else if (same(extension, "unitypackage"))
        why = "it is a Unity package; add it to a Unity project, and import one of its prefabs";
    else if (is_one_of(extension, "prefab unity asset") && strlen(text) < file->size)
        why = "it is a binary Unity file; in Unity's Project Settings, under Editor, set Asset "
              "Serialization to Force Text";
    job_fail(job, RINGFX_INVALID, "%s", why);
}

static const char *import_model(Draft *draft, const File *file) {
    const Model model = read_model(draft, file, draft->desc->only);
    if (!model.mesh)
        job_fail(draft->job, RINGFX_INVALID, "it %s", model.trouble);
    if (model.guessed)
        job_fail(draft->job, RINGFX_INVALID, "it has no part named \"%s\"", draft->desc->only);
    const float scale = model.unit * (draft->desc->scale > 0 ? draft->desc->scale : 1);
    mesh_transform(model.mesh, glms_scale_make(xyz(scale, scale, scale)));
    const char *text = mesh_text(draft->job, model.mesh);
    if (!text)
        job_fail(draft->job, RINGFX_TOO_LARGE, "a mesh file holds up to %d triangles in 16 MiB",
                 MOST_TRIANGLES);
    draft->format = "model";
    return text;
}

static void keep_message(void *user, const char *message) {
    (void)snprintf(user, sizeof((Job *)NULL)->message, "%s", message);
}

static void check_effect(Job *job, const char *path, const char *text) {
    char message[sizeof job->message] = "";
    const ringfx_document_desc desc = {.path = path,
                                       .text = text,
                                       .log = {.write = keep_message, .user = message},
                                       .defer_files = true};
    ringfx_document *document = NULL;
    const ringfx_result result = ringfx_document_open(&desc, &document);
    ringfx_document_destroy(document);
    if (result != RINGFX_OK)
        job_fail(job, result, "its values make no valid effect: %s", message);
}

static const char *import_effect(Draft *draft, const File *file) {
    Job *job = draft->job;
    if (has_godot_heading(file))
        import_godot(draft, file);
    else if (is_unity_text(file))
        import_unity(draft, file);
    else
        refuse(job, file);
    if (draft->emitter_count == 0 && draft->desc->only)
        job_fail(job, RINGFX_INVALID,
                 "it has no particle emitter at or below anything named \"%s\"", draft->desc->only);
    if (draft->emitter_count == 0)
        job_fail(job, RINGFX_INVALID,
                 "it is a file of %s with no particle emitter; import the scene or prefab that has "
                 "one%s%s",
                 draft->format, draft->warning_count ? "; " : "",
                 draft->warning_count ? draft->warnings[0] : "");
    tidy(draft);
    const char *text = write_effect(draft, name_asset);
    check_effect(job, draft->desc->output, text);
    return text;
}

static char *run(Job *job, const ImportDesc *desc) {
    Draft *draft = NEW(job, Draft);
    *draft = (Draft){.job = job, .desc = desc, .project.job = job};
    const char *source = real_path(job, desc->source);
    if (!source)
        job_fail(job, RINGFX_IO_ERROR, "there is no such file");
    draft->project.root = root_for(draft, source);
    const File *file = project_read(&draft->project, "", source);
    if (file->trouble)
        job_fail(job, RINGFX_IO_ERROR, "it %s", file->trouble);
    check_output(draft);
    const bool is_model = is_one_of(extension_of(job, source), MODEL_EXTENSIONS);
    const char *text = is_model ? import_model(draft, file) : import_effect(draft, file);
    const char *report = write_report(draft);
    write_output(draft, text);
    return strdup(report);
}

static char *run_guarded(Job *job, const ImportDesc *desc) {
    if (setjmp(job->escape) != 0)
        return NULL;
    return run(job, desc);
}

ringfx_result import_file(const ImportDesc *desc, char **report) {
    Job job = {.result = RINGFX_OUT_OF_MEMORY, .message = "out of memory"};
    *report = run_guarded(&job, desc);
    job_end(&job);
    if (*report)
        return RINGFX_OK;
    char message[2 * sizeof job.message];
    (void)snprintf(message, sizeof message, "%.1000s: %s", desc->source, job.message);
    for (char *c = message; *c; c++)
        if ((unsigned char)*c < ' ' || *c == 0x7F)
            *c = '?';
    if (desc->log.write)
        desc->log.write(desc->log.user, message);
    return job.result;
}
