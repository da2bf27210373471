#include "unity/library.h"

#include "unity/documents.h"

#define META ".meta"

bool is_built_in(const Value *reference) {
    return starts_with(text_at(reference, "guid"), "0000000000000000");
}

bool is_null(const Value *reference) {
    const char *id = text_at(reference, "fileID");
    return !*id || same(id, "0");
}

static void note_guid(void *user, const char *path) {
    Library *library = user;
    Job *job = library->draft->job;
    const char *guid = strstr(project_read(&library->draft->project, "", path)->bytes, "guid: ");
    if (guid)
        index_put(job, &library->paths, job_copy(job, guid + 6, strcspn(guid + 6, " \r\n")),
                  job_copy(job, path, strlen(path) - strlen(META)));
}

/* The rest of a project is Unity's own cache, which is large. */
static void list_assets(Library *library) {
    Project *project = &library->draft->project;
    const bool whole_project =
        real_path(project->job, job_format(project->job, "%s/Assets", project->root)) != NULL;
    project_walk(project, whole_project ? "Assets" : ".", META, note_guid, library);
    if (whole_project)
        project_walk(project, "Packages", META, note_guid, library);
    library->listed = true;
}

const File *find_asset(Library *library, const Value *reference) {
    Job *job = library->draft->job;
    if (!library->listed)
        list_assets(library);
    const char *guid = text_at(reference, "guid"), *path = index_find(&library->paths, guid);
    if (path)
        return project_read(&library->draft->project, "", path);
    File *missing = NEW(job, File);
    const char *name = job_format(job, "with the GUID %s", guid);
    *missing = (File){.path = name, .name = name, .bytes = "", .trouble = "is missing"};
    return missing;
}

const Value *settings_of(Library *library, const File *asset) {
    Job *job = library->draft->job;
    const File *meta =
        project_read(&library->draft->project, "", job_format(job, "%s" META, asset->path));
    const Value *all = parse_yaml(job, meta, file_text(meta), meta->bytes + meta->size, NULL);
    const Value *texture = value_get(all, "TextureImporter");
    return texture ? texture : value_get(all, "ModelImporter");
}
