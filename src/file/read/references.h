/* Reads the values that lead out of the file: textures, meshes, fields and GLSL. */
#ifndef RINGFX_FILE_REFERENCES_H
#define RINGFX_FILE_REFERENCES_H

#include "findings.h"
#include "images.h"

/* One reading of a tree: who answers its references, and what it has met. */
typedef struct Reader {
    Loader *loader;
    Findings *findings;
    ringfx_resolver resolver;
    ringfx_result (*builtin_mesh)(void *user, ringfx_builtin_mesh builtin, ringfx_mesh *mesh);
    ringfx_result (*mesh_file)(void *user, const FileRequest *request, ringfx_mesh *mesh);
    /* The source must last as long as the loader's memory. */
    ringfx_result (*glsl_file)(void *user, const FileRequest *request, const char **source);
    void *user;
    ImageUse *images;         /* that the layers ask for, in the file's order */
    ringfx_layer_desc *layer; /* being read */
} Reader;

/* Returns from the calling function if a part fails and the reading is not to go on. */
#define TRY_PART(reader, call) TRY(ringfx_findings_go_on((reader)->findings, (call)))

ringfx_result ringfx_read_texture(const Node *node, const ringfx_property *property,
                                  ringfx_texture *texture);

ringfx_result ringfx_read_mesh(const Node *node, const ringfx_property *property,
                               ringfx_mesh *mesh);

ringfx_result ringfx_read_field(const Node *node, const ringfx_property *property,
                                ringfx_field *field);

/* A string, or a list of lines. */
ringfx_result ringfx_read_source(const Node *node, const ringfx_property *property,
                                 const char **source);

/* Given the file or the source that the object's keys have set, supplies the other. */
ringfx_result ringfx_complete_glsl(const Node *object, ringfx_glsl *glsl);

#endif
