#include "assets/model.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <stdlib.h>

enum {
    DEEPEST_NODE = 256
};

typedef struct Stream {
    struct aiFile calls;
    const File *file;
    size_t at;
} Stream;

typedef struct Access {
    struct aiFileIO calls;
    Project *project;
    bool failed;
} Access;

static size_t read_stream(struct aiFile *calls, char *bytes, size_t size, size_t count) {
    Stream *stream = (Stream *)calls;
    count = size ? MIN(count, (stream->file->size - stream->at) / size) : 0;
    if (count)
        memcpy(bytes, stream->file->bytes + stream->at, size * count);
    stream->at += size * count;
    return count;
}

static size_t tell_stream(struct aiFile *calls) {
    return ((Stream *)calls)->at;
}

static size_t size_of_stream(struct aiFile *calls) {
    return ((Stream *)calls)->file->size;
}

static aiReturn seek_stream(struct aiFile *calls, size_t offset, enum aiOrigin origin) {
    Stream *stream = (Stream *)calls;
    const size_t at = offset + (origin == aiOrigin_CUR   ? stream->at
                                : origin == aiOrigin_END ? stream->file->size
                                                         : 0);
    if (at > stream->file->size)
        return aiReturn_FAILURE;
    stream->at = at;
    return aiReturn_SUCCESS;
}

/* A failure must not jump through assimp, so it is kept for afterwards. */
static const File *read_for_assimp(Access *access, const char *path) {
    Job *job = access->project->job;
    jmp_buf outer;
    const File *volatile file = NULL;
    memcpy(outer, job->escape, sizeof outer);
    if (setjmp(job->escape) == 0)
        file = project_read(access->project, access->project->root, path);
    else
        access->failed = true;
    memcpy(job->escape, outer, sizeof outer);
    return file;
}

static struct aiFile *open_stream(struct aiFileIO *calls, const char *path, const char *mode) {
    const File *file = *mode == 'r' ? read_for_assimp((Access *)calls, path) : NULL;
    Stream *stream = file && !file->trouble ? malloc(sizeof *stream) : NULL;
    if (stream)
        *stream = (Stream){.calls = {.ReadProc = read_stream,
                                     .TellProc = tell_stream,
                                     .FileSizeProc = size_of_stream,
                                     .SeekProc = seek_stream},
                           .file = file};
    return (struct aiFile *)stream;
}

static void close_stream(struct aiFileIO *calls, struct aiFile *stream) {
    (void)calls;
    free(stream);
}

static void release_scene(void *scene) {
    aiReleaseImport(scene);
}

static vec3s vector_from(struct aiVector3D vector) {
    return xyz(bounded(vector.x), bounded(vector.y), bounded(vector.z));
}

static void add_part(Job *job, Mesh *mesh, const struct aiMesh *part, mat4s transform) {
    const uint32_t first = mesh->vertex_count, first_index = mesh->index_count;
    if (first_index / 3 > MOST_TRIANGLES || !(part->mPrimitiveTypes & aiPrimitiveType_TRIANGLE))
        return;
    mesh->has_normals &= part->mNormals != NULL;
    mesh->has_uvs |= part->mTextureCoords[0] != NULL;
    for (uint32_t i = 0; i < part->mNumVertices; i++) {
        Vertex vertex = {.position = vector_from(part->mVertices[i]), .color = splat(1)};
        if (part->mNormals)
            vertex.normal = unit_or(vector_from(part->mNormals[i]), xyz(0, 1, 0));
        if (part->mTextureCoords[0])
            vertex.uv = (vec2s){{part->mTextureCoords[0][i].x, part->mTextureCoords[0][i].y}};
        if (part->mColors[0]) {
            const struct aiColor4D color = part->mColors[0][i];
            vertex.color = glms_vec4_clamp((vec4s){{color.r, color.g, color.b, color.a}}, 0, 1);
            mesh->has_colors |= glms_vec4_min(vertex.color) < 1;
        }
        mesh_add_vertex(job, mesh, vertex);
    }
    for (uint32_t i = 0; i < part->mNumFaces; i++) {
        const unsigned *corners = part->mFaces[i].mIndices;
        if (part->mFaces[i].mNumIndices == 3)
            mesh_add_triangle(job, mesh, first + corners[0], first + corners[1],
                              first + corners[2]);
    }
    if (mesh->index_count > first_index)
        mesh_transform(&(Mesh){.vertices = mesh->vertices + first,
                               .vertex_count = mesh->vertex_count - first,
                               .indices = mesh->indices + first_index,
                               .index_count = mesh->index_count - first_index},
                       transform);
}

typedef struct Search {
    Job *job;
    const struct aiScene *scene;
    Mesh *mesh;
    const char *name;
    const struct aiNode *first, *named;
    uint32_t parts;
} Search;

static void add_parts(const Search *search, const struct aiNode *node, mat4s transform) {
    for (uint32_t i = 0; node && i < node->mNumMeshes; i++)
        add_part(search->job, search->mesh, search->scene->mMeshes[node->mMeshes[i]], transform);
}

static void visit(Search *search, const struct aiNode *node, mat4s transform, int depth) {
    mat4s own;
    memcpy(own.raw, &node->mTransformation, sizeof own.raw);
    transform = glms_mat4_mul(transform, glms_mat4_transpose(own));
    if (!search->name)
        add_parts(search, node, transform);
    if (search->name && node->mNumMeshes > 0) {
        search->first = search->parts++ ? search->first : node;
        search->named = same(node->mName.data, search->name) ? node : search->named;
    }
    for (uint32_t i = 0; i < node->mNumChildren && depth < DEEPEST_NODE; i++)
        visit(search, node->mChildren[i], transform, depth + 1);
}

/* An FBX file gives its unit in centimetres. */
static float unit_of(const struct aiMetadata *facts) {
    for (uint32_t i = 0; facts && i < facts->mNumProperties; i++) {
        const struct aiMetadataEntry *fact = &facts->mValues[i];
        if (same(facts->mKeys[i].data, "UnitScaleFactor") &&
            (fact->mType == AI_FLOAT || fact->mType == AI_DOUBLE))
            return bounded(fact->mType == AI_FLOAT ? *(float *)fact->mData
                                                   : *(double *)fact->mData) /
                   100;
    }
    return 1;
}

Model read_model(Draft *draft, const File *file, const char *part) {
    Job *job = draft->job;
    if (file->trouble || !is_one_of(extension_of(job, file->path), MODEL_EXTENSIONS))
        return (Model){.trouble =
                           file->trouble ? file->trouble : "is not an OBJ, glTF or FBX file"};
    Access access = {.calls = {.OpenProc = open_stream, .CloseProc = close_stream},
                     .project = &draft->project};
    const unsigned steps =
        aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_JoinIdenticalVertices;
    const struct aiScene *scene = aiImportFileEx(file->path, steps, &access.calls);
    job_hold(job, release_scene, (void *)scene);
    if (access.failed)
        longjmp(job->escape, 1);
    Search search = {.job = job, .scene = scene, .mesh = NEW(job, Mesh), .name = part};
    *search.mesh = (Mesh){.name = stem_of(job, file->name), .has_normals = true};
    if (scene && scene->mRootNode)
        visit(&search, scene->mRootNode, glms_mat4_identity(), 0);
    add_parts(&search, search.named ? search.named : search.first, glms_mat4_identity());
    Model model = {.mesh = search.mesh, .guessed = search.parts > 1 && !search.named};
    if (!scene)
        model = (Model){.trouble =
                            job_format(job, "cannot be read as a model: %s", aiGetErrorString())};
    else if (search.mesh->index_count == 0)
        model = (Model){.trouble = "has no triangles"};
    else
        model.unit = unit_of(scene->mMetaData);
    job_let_go(job);
    return model;
}

Model read_model_or_warn(Draft *draft, const File *file, const char *part) {
    const Model model = read_model(draft, file, part);
    if (model.trouble)
        warn(draft, job_format(draft->job, "the mesh %s %s", file->name, model.trouble));
    return model;
}
