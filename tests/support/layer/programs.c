/* What each program uses, learnt when it links. Also the faults of compiling and linking. */
#include "support/layer/readonly.h"
#include "support/layer/state.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_STAGES = 6
};

static uint64_t hash(const void *data, size_t size) {
    uint64_t value = 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++)
        value = (value ^ ((const unsigned char *)data)[i]) * 0x100000001B3U;
    return value;
}

/* The caller frees it. */
static char *source_of(GLuint shader) {
    GLint size = 0;
    glGetShaderiv(shader, GL_SHADER_SOURCE_LENGTH, &size);
    char *source = calloc((size_t)size + 1, 1);
    if (!source)
        abort();
    glGetShaderSource(shader, size, NULL, source);
    return source;
}

/* Keeps a source as the driver saw it, for a validator. */
static void save_source(GLuint shader, const char *source) {
    const char *directory = getenv("RINGFX_TEST_SHADER_DIR");
    if (!directory)
        return;
    GLint stage = 0;
    glGetShaderiv(shader, GL_SHADER_TYPE, &stage);
    const char *graphics = stage == GL_VERTEX_SHADER ? "vert" : "frag";
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/%016" PRIx64 ".%s", directory,
                   hash(source, strlen(source)), stage == GL_COMPUTE_SHADER ? "comp" : graphics);
    FILE *file = fopen(path, "w");
    const bool written = file && fputs(source, file) >= 0;
    if (!file || fclose(file) != 0 || !written)
        problem("cannot write %s", path);
}

static GLint property(GLuint program, GLenum interface, GLint index, GLenum name) {
    GLint value = 0;
    glGetProgramResourceiv(program, interface, (GLuint)index, 1, &name, 1, NULL, &value);
    return value;
}

static GLint resource_count(GLuint program, GLenum interface) {
    GLint count = 0;
    glGetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &count);
    return count;
}

static void add_binding(Program *program, GLenum interface, GLint index, Binding binding) {
    glGetProgramResourceName(program->name, interface, (GLuint)index, sizeof binding.name, NULL,
                             binding.name);
    if (program->binding_count < MAX_BINDINGS)
        program->bindings[program->binding_count++] = binding;
    else
        problem("the layer follows only %d bindings of a program", MAX_BINDINGS);
}

static void add_block(Program *program, GLint index, BindingKind kind, bool writes) {
    const bool storage = kind == BINDING_STORAGE;
    const GLenum interface = storage ? GL_SHADER_STORAGE_BLOCK : GL_UNIFORM_BLOCK;
    const GLuint name = program->name;
    const Binding block = {.kind = kind,
                           .index = property(name, interface, index, GL_BUFFER_BINDING),
                           .min_size = property(name, interface, index, GL_BUFFER_DATA_SIZE),
                           .writes = writes};
    if (storage ? block.index >= LIMIT_STORAGE_BLOCKS : block.min_size > LIMIT_UNIFORM_BLOCK_SIZE)
        problem("block %d of %s is past the guaranteed %s", block.index, label_of(GL_PROGRAM, name),
                storage ? "bindings" : "size");
    add_binding(program, interface, index, block);
}

static void add_uniform_blocks(Program *program) {
    const GLuint name = program->name;
    for (GLint i = 0; i < resource_count(name, GL_UNIFORM_BLOCK); i++) {
        if (property(name, GL_UNIFORM_BLOCK, i, GL_REFERENCED_BY_VERTEX_SHADER) ||
            property(name, GL_UNIFORM_BLOCK, i, GL_REFERENCED_BY_FRAGMENT_SHADER) ||
            property(name, GL_UNIFORM_BLOCK, i, GL_REFERENCED_BY_COMPUTE_SHADER))
            add_block(program, i, BINDING_UNIFORM, false);
    }
}

/* Returns how many the source uses. */
static int add_storage_blocks(Program *program, const char *source) {
    BlockList blocks;
    list_storage_blocks(source, &blocks);
    int count = 0;
    for (GLint i = 0; i < resource_count(program->name, GL_SHADER_STORAGE_BLOCK); i++) {
        char name[LABEL_SIZE];
        glGetProgramResourceName(program->name, GL_SHADER_STORAGE_BLOCK, (GLuint)i, sizeof name,
                                 NULL, name);
        const Block block = find_block(&blocks, name);
        if (block.used)
            add_block(program, i, BINDING_STORAGE, !block.readonly);
        count += block.used;
    }
    return count;
}

/* 0 for a type that is not a sampler of something that a shader can write. */
static GLenum sampler_target(GLint type) {
#define SAMPLERS(shape)                                                                            \
    if (type == GL_SAMPLER_##shape || type == GL_INT_SAMPLER_##shape ||                            \
        type == GL_UNSIGNED_INT_SAMPLER_##shape)                                                   \
    return GL_TEXTURE_BINDING_##shape
    SAMPLERS(1D);
    SAMPLERS(2D);
    SAMPLERS(3D);
    SAMPLERS(1D_ARRAY);
    SAMPLERS(2D_ARRAY);
    SAMPLERS(BUFFER);
    return 0;
}

static void add_textures(Program *program) {
    for (GLint i = 0; i < resource_count(program->name, GL_UNIFORM); i++) {
        const GLint type = property(program->name, GL_UNIFORM, i, GL_TYPE);
        const bool image =
            type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY;
        if (!image && !sampler_target(type))
            continue;
        const GLint location = property(program->name, GL_UNIFORM, i, GL_LOCATION);
        for (GLint j = 0; j < property(program->name, GL_UNIFORM, i, GL_ARRAY_SIZE); j++)
            add_binding(program, GL_UNIFORM, i,
                        (Binding){.kind = image ? BINDING_IMAGE : BINDING_SAMPLER,
                                  .index = location + j,
                                  .target = sampler_target(type)});
    }
}

static void check_group_size(GLuint program) {
    GLint size[3];
    glGetProgramiv(program, GL_COMPUTE_WORK_GROUP_SIZE, size);
    if (size[0] * size[1] * size[2] > LIMIT_GROUP_INVOCATIONS || size[2] > LIMIT_GROUP_DEPTH)
        problem("the groups of %s are past the guaranteed size", label_of(GL_PROGRAM, program));
}

static void read_stages(Program *program) {
    GLuint shaders[MAX_STAGES];
    GLsizei count = 0;
    glGetAttachedShaders(program->name, MAX_STAGES, &count, shaders);
    int in_vertex = 0, in_all = 0;
    for (GLsizei i = 0; i < count; i++) {
        char *source = source_of(shaders[i]);
        save_source(shaders[i], source);
        const int blocks = add_storage_blocks(program, source);
        const char *promise = strstr(source, "// Disjoint: ");
        program->disjoint = promise ? hash(promise, strcspn(promise, ".")) : 0;
        free(source);
        GLint stage = 0;
        glGetShaderiv(shaders[i], GL_SHADER_TYPE, &stage);
        in_vertex += stage == GL_VERTEX_SHADER ? blocks : 0;
        in_all += blocks;
        if (stage == GL_COMPUTE_SHADER)
            check_group_size(program->name);
    }
    if (in_vertex > LIMIT_VERTEX_STORAGE_BLOCKS ||
        in_all > (count > 1 ? LIMIT_COMBINED_STORAGE_BLOCKS : LIMIT_STORAGE_BLOCKS))
        problem("%s has %d storage blocks, %d in the vertex stage: past the guaranteed number",
                label_of(GL_PROGRAM, program->name), in_all, in_vertex);
}

static Program *find_by(GLuint name, uint64_t binary) {
    EACH(Program, program, current_layer()->programs) {
        if (program->name == name && program->binary == binary)
            return program;
    }
    return NULL;
}

const Program *find_program(GLuint name) {
    return find_by(name, 0);
}

void forget_program(GLuint name) {
    Program *program = find_by(name, 0);
    if (program)
        REMOVE_UNORDERED(current_layer()->programs, program);
}

static bool is_linked(GLuint name) {
    GLint linked = GL_FALSE;
    glGetProgramiv(name, GL_LINK_STATUS, &linked);
    return linked;
}

static Program describe(GLuint name) {
    Program program = {.name = name};
    read_stages(&program);
    add_uniform_blocks(&program);
    add_textures(&program);
    return program;
}

static void GLAD_API_PTR compile_shader(GLuint shader) {
    const char *broken = "#version 450\n#error the layer failed this compile\n";
    if (countdown_ends(&layer_faults()->compile_in))
        glShaderSource(shader, 1, &broken, NULL);
    glCompileShader(shader);
}

static void GLAD_API_PTR link_program(GLuint name) {
    if (countdown_ends(&layer_faults()->link_in)) {
        const GLuint never_compiled = glCreateShader(GL_GEOMETRY_SHADER);
        glAttachShader(name, never_compiled);
        glDeleteShader(never_compiled);
    }
    glLinkProgram(name);
    forget_program(name);
    if (is_linked(name))
        APPEND(current_layer()->programs, describe(name));
}

/* A binary has no source, so what was learnt from the source is kept under the binary's hash. */
static void GLAD_API_PTR get_binary(GLuint name, GLsizei capacity, GLsizei *length, GLenum *format,
                                    void *binary) {
    GLsizei size = 0;
    glGetProgramBinary(name, capacity, &size, format, binary);
    if (length)
        *length = size;
    const Program *program = find_program(name);
    if (!program)
        return;
    Program copy = *program;
    copy.name = 0;
    copy.binary = hash(binary, (size_t)size);
    APPEND(current_layer()->programs, copy);
}

static void GLAD_API_PTR load_binary(GLuint name, GLenum format, const void *binary, GLsizei size) {
    glProgramBinary(name, format, binary, size);
    forget_program(name);
    if (!is_linked(name))
        return;
    const Program *known = find_by(0, hash(binary, (size_t)size));
    Program program = known ? *known : describe(name);
    program.name = name;
    program.binary = 0;
    APPEND(current_layer()->programs, program);
}

void hook_programs(GladGLContext *table) {
    table->CompileShader = compile_shader;
    table->LinkProgram = link_program;
    table->GetProgramBinary = get_binary;
    table->ProgramBinary = load_binary;
}
