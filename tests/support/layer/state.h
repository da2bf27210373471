/* What the parts of the layer share. A call enters through gate.c, which counts it and passes it to
 * `hooked`: the driver's table, in which each part has replaced the functions that it watches. */
#ifndef RINGFX_TESTS_LAYER_STATE_H
#define RINGFX_TESTS_LAYER_STATE_H

#include "../../../src/macros.h"
#include "headless.h"
#include "support/layer.h"

#include <pthread.h>
#include <stdlib.h>

#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }
#define APPEND(list, ...)                                                                          \
    ((list).items = with_room((list).items, (list).count, &(list).capacity, sizeof *(list).items), \
     (list).items[(list).count++] = __VA_ARGS__)
#define EACH(Type, item, list)                                                                     \
    for (Type *item = (list).items; (list).count && item < (list).items + (list).count; item++)
#define REMOVE_UNORDERED(list, item) (*(item) = (list).items[--(list).count])

void *with_room(void *items, size_t count, size_t *capacity, size_t size);

/* What OpenGL 4.5 guarantees, but for the vertex stage's blocks, which ringfx says that it needs.
 */
enum {
    LIMIT_ALIGNMENT = 256,
    LIMIT_STORAGE_BLOCKS = 8,
    LIMIT_COMBINED_STORAGE_BLOCKS = 9,
    LIMIT_VERTEX_STORAGE_BLOCKS = 7,
    LIMIT_UNIFORM_BLOCK_SIZE = 16384,
    LIMIT_GROUP_COUNT = 65535,
    LIMIT_GROUP_INVOCATIONS = 1024,
    LIMIT_GROUP_DEPTH = 64,
    LIMIT_SHARED_MEMORY = 32768,
    LIMIT_IMAGE_UNITS = 8
};

enum {
    LABEL_SIZE = 64,
    PROBLEMS_SIZE = 4096,
    MAX_BINDINGS = 32
};

typedef enum Function {
#define PROCEDURE(name, parameters, arguments) CALL_##name,
#define FUNCTION(Result, name, parameters, arguments) CALL_##name,
#include "gl_prototypes.inc"
#undef PROCEDURE
#undef FUNCTION
    FUNCTION_COUNT
} Function;

typedef struct Object {
    GLenum type; /* GL_BUFFER and so on */
    GLuint name;
    char label[LABEL_SIZE];
    void *mapping;
    size_t mapped_size;
    GLbitfield access;
    bool poisoned;
    uint64_t issued; /* the call that last ended a query */
} Object;

typedef struct Fence {
    GLsync sync;
    uint64_t issued;
    bool held;
} Fence;

/* Bytes of a buffer, or (level, layer) pairs of a texture. */
typedef struct Region {
    GLenum type;
    GLuint name;
    uint64_t begin, end;
} Region;

/* An access that later ones may overtake until a barrier has named them. */
typedef struct Hazard {
    Region region;
    bool write;
    GLbitfield missing;
    GLuint program;
    uint64_t disjoint; /* as the program's */
} Hazard;

typedef enum BindingKind {
    BINDING_STORAGE,
    BINDING_UNIFORM,
    BINDING_SAMPLER,
    BINDING_IMAGE
} BindingKind;

typedef struct Binding {
    BindingKind kind;
    char name[LABEL_SIZE];
    GLint index;    /* a block's binding point, or an opaque uniform's location */
    GLint min_size; /* of a block */
    GLenum target;  /* what names a sampler's texture, such as GL_TEXTURE_BINDING_2D */
    bool writes;    /* a storage block that is not readonly */
} Binding;

/* What a linked program uses. */
typedef struct Program {
    GLuint name;     /* 0 in a copy that stands for a binary */
    uint64_t binary; /* that binary's hash */
    Binding bindings[MAX_BINDINGS];
    size_t binding_count;
    /* The hash of NAME in a source's "// Disjoint: NAME.", or 0. Programs with the same one promise
     * not to touch each other's data, so they need no barrier between them. */
    uint64_t disjoint;
} Program;

typedef struct Layer {
    pthread_mutex_t mutex;
    GladGLContext hooked;
    LayerCounts counts;
    LayerFaults faults;
    uint64_t calls[FUNCTION_COUNT];
    const char *function; /* being called, or NULL */
    const void *caller;
    bool steady, lost, synchronous;
    bool caught_up; /* the last call returned a value */
    GLint64 max_storage_block;
    uint64_t flushed, completed; /* the last calls known to be so */
    char problems[PROBLEMS_SIZE], taken[PROBLEMS_SIZE];
    LIST(Object) objects;
    LIST(Fence) fences; /* oldest first */
    LIST(Hazard) hazards;
    LIST(Program) programs;
    LIST(const void *) barrier_sites;
    LIST(GLuint) drawn;   /* textures, since the last glTextureBarrier */
    bool host_is_settled; /* the host has not drawn since then */
} Layer;

/* layer.c */
Layer *current_layer(void); /* NULL if there is none */
void problem(const char *format, ...) PRINTF_LIKE(1, 2);
void note_stall(void);
bool countdown_ends(uint32_t *countdown);

/* objects.c */
void hook_objects(GladGLContext *table);
Object *find_object(GLenum type, GLuint name);
const char *label_of(GLenum type, GLuint name);

/* storage.c */
void hook_storage(GladGLContext *table);
void poison_mappings(void);
void check_poison(Object *buffer);

/* fences.c */
void hook_fences(GladGLContext *table);

/* limits.c */
void hook_limits(GladGLContext *table);
bool check_group_counts(const GLuint counts[3]);

/* hazards.c */
void hook_barriers(GladGLContext *table);
void check_access(Region region, GLbitfield bit, bool shader_write);
void check_disjoint_access(Region region, GLbitfield bit, bool shader_write, uint64_t disjoint);
void add_hazard(Hazard hazard);
void forget_hazards(Region region);
Region whole(GLenum type, GLuint name);
Region bytes_of(GLuint buffer, GLint64 offset, GLint64 size);

/* attachments.c */
void hook_attachments(GladGLContext *table);
void note_draw(void);
void check_sampling(const Program *program, GLuint texture);

/* transfers.c */
void hook_transfers(GladGLContext *table);

/* programs.c */
void hook_programs(GladGLContext *table);
const Program *find_program(GLuint name);
void forget_program(GLuint name);

/* commands.c */
void hook_commands(GladGLContext *table);
void check_bound_resources(void);

#endif
