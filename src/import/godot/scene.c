#include "godot/scene.h"

enum {
    MOST_NODES = 200000,
    MOST_LINES = 4000000,
    DEEPEST_INSTANCE = 32
};

static Node *add_node(Scene *scene, Node model) {
    Job *job = scene->draft->job;
    if (scene->node_count == MOST_NODES)
        job_fail(job, RINGFX_TOO_LARGE,
                 "with the scenes that it instances, it has more than %d nodes", MOST_NODES);
    Node *node = NEW(job, Node);
    *node = model;
    *PUSH(job, Node *, scene->nodes, scene->node_count) = node;
    index_put(job, &scene->by_path, node->path, node);
    return node;
}

/* The nodes of a model, or of a missing scene, are not known. */
static const Node *nearest_node(Scene *scene, const char *path, const Node *top, bool warns) {
    const Node *node = index_find(&scene->by_path, path);
    if (!node && warns)
        warn(scene->draft, "what hangs on a part of a model is placed as if it hung on the whole");
    for (int i = 0; !node && i < DEEPEST_INSTANCE; i++)
        node = index_find(&scene->by_path, path = folder_of(scene->draft->job, path));
    return node ? node : top;
}

/* The last entry of a key is the one that counts. */
static void override(Job *job, Node *node, const Value *changes) {
    node->properties = changes->count ? value_unused(job, node->properties) : node->properties;
    for (uint32_t i = 0; i < changes->count; i++)
        *PUSH(job, Value, node->properties->items, node->properties->count) = changes->items[i];
}

static Node *instantiate(Scene *scene, Document *document, const char *root, const Node *parent,
                         int depth);

static Node *instance_of(Scene *scene, const Document *document, const Section *section,
                         const char *path, const Node *parent, int depth) {
    Draft *draft = scene->draft;
    const File *file = resource_at(&section->heading, "instance").file;
    if (file && has_godot_heading(file))
        return instantiate(scene, load_document(draft, document->documents, file), path, parent,
                           depth + 1);
    /* A model has no emitters. */
    if (file && is_one_of(extension_of(draft->job, file->name), "tscn scn"))
        is_readable(draft, (Resource){.file = file});
    return NULL;
}

static Node *instantiate(Scene *scene, Document *document, const char *root, const Node *parent,
                         int depth) {
    Job *job = scene->draft->job;
    if (document->instancing)
        job_fail(job, RINGFX_INVALID, "the scenes that %s instances form a circle",
                 document->main.file->name);
    if (depth > DEEPEST_INSTANCE)
        job_fail(job, RINGFX_TOO_LARGE, "its scenes are instanced more than %d deep",
                 DEEPEST_INSTANCE);
    document->instancing = true;
    Node *top = NULL;
    for (Section *section = document->sections.at;
         section < document->sections.at + document->sections.count; section++) {
        const bool is_node = same(section->tag, "node");
        scene->lines += 1 + (is_node ? section->properties.count + section->heading.count : 0);
        if (scene->lines > MOST_LINES)
            job_fail(job, RINGFX_TOO_LARGE,
                     "with the scenes that it instances, its nodes have more than %d lines",
                     MOST_LINES);
        if (!is_node)
            continue;
        const char *name = text_at(&section->heading, "name"),
                   *type = text_at(&section->heading, "type");
        const char *path = root = root ? root : name;
        if (top) {
            const char *below = text_at(&section->heading, "parent");
            const char *above =
                same(below, ".") || !*below ? root : job_format(job, "%s/%s", root, below);
            parent = nearest_node(scene, above, top, strstr(type, "Particles") != NULL);
            path = job_format(job, "%s/%s", above, name);
        }
        Node *node = instance_of(scene, document, section, path, parent, depth);
        if (!node && !*type && top)
            node = index_find(&scene->by_path, path);
        if (node)
            override(job, node, &section->properties);
        else
            node = add_node(scene, (Node){.path = path,
                                          .type = type,
                                          .properties = &section->properties,
                                          .parent = parent,
                                          .version = document->main.version});
        top = top ? top : node;
    }
    document->instancing = false;
    return top;
}

static mat4s own_transform(const Value *own) {
    const Value *matrix = value_get(own, "transform"), *scaling = value_get(own, "scale");
    if (matrix && matrix->numbers && matrix->count == 12) {
        const float *n = matrix->numbers;
        return frame_of(xyz(n[0], n[3], n[6]), xyz(n[1], n[4], n[7]), xyz(n[2], n[5], n[8]),
                        vector_of(n + 9));
    }
    vec3s position = xyz(number_at(own, "offset_left", number_at(own, "margin_left", 0)),
                         number_at(own, "offset_top", number_at(own, "margin_top", 0)), 0);
    position = vector_at(own, "position", vector_at(own, "translation", position));
    vec3s scale = vector_at(own, "scale", xyz(1, 1, 1));
    if (scaling && scaling->count == 2)
        scale.z = (fabsf(scale.x) + fabsf(scale.y)) / 2;
    const vec3s radians = vector_at(own, "rotation", xyz(0, 0, number_at(own, "rotation", 0)));
    const vec3s degrees =
        vector_at(own, "rotation_degrees", xyz(0, 0, number_at(own, "rotation_degrees", 0)));
    const mat4s turned = euler_turn(glms_vec3_muladds(radians, glm_deg(1), degrees));
    return glms_scale(glms_mat4_mul(glms_translate_make(position), turned), scale);
}

static void inherit(Node *node, const char *only) {
    const Node none = {.transform = glms_mat4_identity(), .modulate = splat(1)};
    const Value *own = node->properties;
    /* These have no transform, so nothing of their parents' passes through them. */
    const bool cut =
        !node->parent || is_one_of(node->type, "Node CanvasLayer Viewport SubViewport");
    const Node *above = cut ? &none : node->parent;
    node->transform = glms_mat4_mul(
        flag_at(own, "top_level", false) ? none.transform : above->transform, own_transform(own));
    node->modulate = glms_vec4_mul(above->modulate, numbers_at(own, "modulate", splat(1)));
    node->z_index = number_at(own, "z_index", 0) +
                    (flag_at(own, "z_as_relative", true) ? above->z_index : 0) -
                    (flag_at(own, "show_behind_parent", false) ? 0.5F : 0);
    node->texture_filter = choice_at(own, "texture_filter", above->texture_filter);
    node->material =
        flag_at(own, "use_parent_material", false) ? above->material : value_get(own, "material");
    node->hidden = above->hidden || !flag_at(own, "visible", true);
    node->chosen = !only || (node->parent && node->parent->chosen) ||
                   same(last_part(node->path), only) || same(node->path, only);
}

static void add_node_for_material(Scene *scene, Document *document) {
    Job *job = scene->draft->job;
    const Resource material = document->main;
    if (!material.properties ||
        !is_one_of(material.type, "ParticlesMaterial ParticleProcessMaterial"))
        return;
    const bool flat = flag_at(material.properties, "flag_disable_z", false) ||
                      flag_at(material.properties, "particle_flag_disable_z", false);
    Section *section = NEW(job, Section);
    *section =
        (Section){.heading = document->sections.at->heading, .properties = *material.properties};
    index_put(job, &document->inner, "", section);
    Value *properties = NEW(job, Value);
    *PUSH(job, Value, properties->items, properties->count) =
        (Value){.key = "process_material", .text = "SubResource", .file = document};
    add_node(scene, (Node){.path = material.name,
                           .type = flat ? "GPUParticles2D" : "GPUParticles3D",
                           .properties = properties,
                           .version = material.version});
    warn(scene->draft,
         "it is a process material alone, so the amount, the lifetime and the look are defaults");
}

Scene load_scene(Draft *draft, const File *file) {
    Scene scene = {.draft = draft};
    Document *document = load_document(draft, NEW(draft->job, Index), file);
    draft->format = document->main.version == 3 ? "Godot 3" : "Godot 4";
    add_node_for_material(&scene, document);
    instantiate(&scene, document, NULL, NULL, 0);
    for (uint32_t i = 0; i < scene.node_count; i++)
        inherit(scene.nodes[i], draft->desc->only);
    return scene;
}

Node *find_node(const Scene *scene, const Node *from, const char *path) {
    while (from && *path) {
        const size_t length = strcspn(path, "/");
        const char *name = job_copy(scene->draft->job, path, length);
        if (!same(name, "."))
            from = same(name, "..")
                       ? from->parent
                       : index_find(&scene->by_path,
                                    job_format(scene->draft->job, "%s/%s", from->path, name));
        path += length + (path[length] == '/');
    }
    return from ? index_find(&scene->by_path, from->path) : NULL;
}
