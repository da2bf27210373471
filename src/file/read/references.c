#include "references.h"

#include "values.h"

#include <stdio.h>
#include <string.h>

static ringfx_result read_host_name(const Node *node, const ringfx_property *property,
                                    const char **name) {
    const bool one_key = cJSON_IsObject(node->json) && cJSON_GetArraySize(node->json) == 1;
    *name = one_key ? cJSON_GetStringValue(ringfx_node_member(node, "host").json) : NULL;
    return *name ? RINGFX_OK : REFUSE_FOR(node, property);
}

static ringfx_result check_resolved(const Node *node, uint64_t id) {
    return id ? RINGFX_OK : REFUSE(node, RINGFX_INVALID, "a name that the host's resolver knows");
}

ringfx_result ringfx_read_texture(const Node *node, const ringfx_property *property,
                                  ringfx_texture *texture) {
    if (cJSON_IsString(node->json) && node->json->valuestring[0])
        return ringfx_note_image(node, node->reader->layer, texture, &node->reader->images);
    const ringfx_resolver *resolver = &node->reader->resolver;
    const char *name;
    TRY(read_host_name(node, property, &name));
    if (resolver->texture)
        *texture = resolver->texture(resolver->user, name);
    return check_resolved(node, texture->id);
}

static ringfx_result read_mesh_file(const Node *file, ringfx_mesh *mesh) {
    if (!cJSON_IsString(file->json) || !file->json->valuestring[0])
        return REFUSE(file, RINGFX_INVALID, "a path");
    const ringfx_phrase place = ringfx_node_place(file);
    FileRequest request = {NULL, RINGFX_MAX_MESH_FILE_SIZE, place.text, ringfx_node_spelling(file)};
    TRY(ringfx_resolve_path(file->loader, file->json->valuestring, &request.path));
    return file->reader->mesh_file(file->reader->user, &request, mesh);
}

ringfx_result ringfx_read_mesh(const Node *node, const ringfx_property *property,
                               ringfx_mesh *mesh) {
    if (cJSON_IsString(node->json)) {
        int builtin;
        TRY(ringfx_read_choice(node, property, &builtin));
        return node->reader->builtin_mesh(node->reader->user, (ringfx_builtin_mesh)builtin, mesh);
    }
    const Node file = ringfx_node_member(node, "file");
    if (file.json && cJSON_GetArraySize(node->json) == 1)
        return read_mesh_file(&file, mesh);
    const ringfx_resolver *resolver = &node->reader->resolver;
    const char *name;
    TRY(read_host_name(node, property, &name));
    if (resolver->mesh)
        *mesh = resolver->mesh(resolver->user, name);
    return check_resolved(node, mesh->id);
}

ringfx_result ringfx_read_field(const Node *node, const ringfx_property *property,
                                ringfx_field *field) {
    const ringfx_resolver *resolver = &node->reader->resolver;
    const char *name;
    TRY(read_host_name(node, property, &name));
    if (resolver->field)
        *field = resolver->field(resolver->user, name);
    return check_resolved(node, field->id);
}

ringfx_result ringfx_read_source(const Node *node, const ringfx_property *property,
                                 const char **source) {
    if (!cJSON_IsArray(node->json))
        return ringfx_read_value(node, property, (void *)source);
    size_t size = 0;
    for (Node line = ringfx_node_first(node); line.json; ringfx_node_advance(&line)) {
        if (!cJSON_IsString(line.json))
            return REFUSE(&line, RINGFX_INVALID, "a line of GLSL, as a string");
        size += strlen(line.json->valuestring) + 1;
    }
    char *end = ringfx_loader_allocate(node->loader, size + 1);
    if (!end)
        return RINGFX_OUT_OF_MEMORY;
    *source = end;
    for (const cJSON *line = node->json->child; line; line = line->next) {
        size = strlen(line->valuestring);
        memcpy(end, line->valuestring, size);
        end += size;
        *end++ = '\n';
    }
    return RINGFX_OK;
}

/* Compile errors then say where in the effect file the code is. */
static ringfx_result name_source(const Node *source, ringfx_glsl *glsl) {
    const ringfx_phrase place = ringfx_node_place(source);
    const char *effect = ringfx_loader_name(source->loader);
    const size_t size = strlen(effect) + sizeof ": " + strlen(place.text);
    char *name = ringfx_loader_allocate(source->loader, size);
    if (!name)
        return RINGFX_OUT_OF_MEMORY;
    (void)snprintf(name, size, "%s: %s", effect, place.text);
    glsl->file = name;
    return RINGFX_OK;
}

static ringfx_result read_source_file(const Node *file, ringfx_glsl *glsl) {
    TRY(ringfx_resolve_path(file->loader, glsl->file, &glsl->file));
    const ringfx_phrase place = ringfx_node_place(file);
    const FileRequest request = {glsl->file, RINGFX_MAX_GLSL_SIZE, place.text,
                                 ringfx_node_spelling(file)};
    return file->reader->glsl_file(file->reader->user, &request, &glsl->source);
}

ringfx_result ringfx_complete_glsl(const Node *object, ringfx_glsl *glsl) {
    if (!glsl->file == !glsl->source)
        return REFUSE(object, RINGFX_INVALID, "an object with either \"file\" or \"source\"");
    const Node given = ringfx_node_member(object, glsl->file ? "file" : "source");
    return glsl->file ? read_source_file(&given, glsl) : name_source(&given, glsl);
}
