/* The tree of nodes that a scene makes, with the scenes that it instances. */
#ifndef RINGFX_IMPORT_GODOT_SCENE_H
#define RINGFX_IMPORT_GODOT_SCENE_H

#include "godot/resource.h"

typedef struct Node {
    const char *path, *type;
    Value *properties;
    const struct Node *parent;
    int version;
    /* With those of its ancestors. */
    mat4s transform;
    vec4s modulate;
    float z_index;
    int texture_filter; /* 0: the project's */
    const Value *material;
    bool hidden, chosen;
    struct Layer *layer; /* of an emitter, once it has one */
    bool is_sub_emitter;
} Node;

typedef struct Scene {
    Draft *draft;
    Node **nodes; /* each after its parent */
    uint32_t node_count;
    Index by_path;
    size_t lines; /* read so far, once for each instance */
} Scene;

/* A resource file makes one node, which has it as its process material. */
Scene load_scene(Draft *draft, const File *file);

/* By a NodePath from another node. NULL if it leads nowhere. */
Node *find_node(const Scene *scene, const Node *from, const char *path);

#endif
