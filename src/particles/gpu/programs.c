#include "particles/gpu/programs.h"

#include "particles/describe/glsl_names.h"
#include "particles/gpu/texel_members.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct Text {
    char bytes[12288];
    size_t length;
} Text;

static void PRINTF_LIKE(2, 3) append(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text->bytes + text->length, sizeof text->bytes - text->length, format,
                    arguments);
    va_end(arguments);
    text->length += strlen(text->bytes + text->length);
}

static uint32_t group_size_of(const ringfx_tuning *tuning, const Shader *shader) {
    if (shader->group == GROUP_SMALL)
        return 32;
    if (shader->group == GROUP_FULL)
        return 256;
    return shader->group == GROUP_SORT ? tuning->sort_group_size : tuning->group_size;
}

static uint32_t level_of(const Shader *shader, Features features) {
    return shader->varies ? ringfx_level_for(shader->stage, features) : 0;
}

static void define_features(Text *defines, Features features) {
    for (uint32_t i = 0; i < FEATURE_COUNT; i++) {
        const Features bit = (Features)1 << i;
        append(defines, "\n#define WITH_%s %d\n#define LAYER_%s uvec2(%uu, %uu)",
               ringfx_feature_name(i), (features & bit) != 0, ringfx_feature_name(i), (uint32_t)bit,
               (uint32_t)(bit >> 32));
    }
}

static Appendix shaded_appendix(const Shading *shading, const Appendix *of_layer) {
    static const Appendix alone = {
        .adapt = ringfx_glsl_isolate,
        .advice = "; the source defines each function that it calls, and " SHADING_HOOKS
                  ", with exactly these types"};
    Appendix appendix = of_layer ? *of_layer : alone;
    appendix.texts[0] = (ShaderFile){shading->file, shading->source};
    return appendix;
}

static ringfx_result find(const Loading *loading, const Shader *shader, uint32_t level,
                          Features features, const Appendix *appendix, Program **program) {
    static const char *const switches[] = {"SORTING", "KEYED",     "SOLID",  "MESHES", "MIPMAP",
                                           "CUSTOM",  "SURVEYING", "FORCED", "STEERED"};
    const Device *device = loading->device;
    const ringfx_tuning *tuning = &device->tuning;
    const Shading *shading = &device->shading;
    const bool shaded = shader->shades && (shading->fogs || (shading->lights && shader->fragment));
    Text defines = {0}, variant = {0};
    append(&defines,
           "#define GROUP_SIZE %uu\n#define WALK_GROUP_SIZE %uu\n#define INSTANCED %d\n"
           "#define TEXEL_READS %d\n#define GROUP_ATOMICS %d",
           group_size_of(tuning, shader), tuning->group_size,
           tuning->quads == RINGFX_QUADS_INSTANCED, tuning->reads == RINGFX_READS_TEXELS,
           tuning->group_atomics);
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        append(&defines, "\n#define %s %u", switches[i], shader->switches >> i & 1);
        if (shader->switches >> i & 1)
            append(&variant, " %s", switches[i]);
    }
    if (shader->varies) {
        features |= ringfx_level_features(shader->stage, level);
        append(&defines, "\n#define LEVEL %u", level);
        append(&variant, " level %u", level);
    }
    if (shader->switches & (FORCED | CUSTOM))
        features |= WITH(WORLD_FORCES) | WITH(FIELDS);
    if (shader->fragment && !shader->varies)
        append(&variant, " %s", shader->fragment);
    for (const TexelMember *member = ringfx_texel_members();
         tuning->reads == RINGFX_READS_TEXELS && member->name; member++)
        append(&defines, "\n#define WORD_%s %zu\n#define TYPE_%s %s", member->name,
               member->offset / 4, member->name, member->type);
    define_features(&defines, features | shader->always);
    append(&defines, "\n#define MOTION_VECTORS %d\n#define HOST_LIGHT %d\n#define HOST_FOG %d",
           shader->shades && device->motion_vectors, shaded && shading->lights,
           shaded && shading->fogs);
    append(&defines, "\n#define KEEPS_NOISE %d", !(device->lacking & MEMORY_NOISES));
    const Appendix with_shading = shaded ? shaded_appendix(shading, appendix) : (Appendix){0};
    const ProgramDesc desc = {shader->file, shader->fragment, variant.bytes, defines.bytes,
                              shaded ? &with_shading : appendix};
    Program *found;
    TRY(ringfx_programs_find(device->context, &desc, loading->programs, &found));
    if (shaded && !appendix)
        TRY(ringfx_programs_add(device->context, shading->programs, found));
    *program = found;
    return RINGFX_OK;
}

ringfx_result ringfx_require(const Loading *loading, const Shader *shader, Features features,
                             Variants *variants) {
    const uint32_t level = level_of(shader, features);
    variants->shader = shader;
    variants->group_size = group_size_of(&loading->device->tuning, shader);
    Program **program = &variants->levels[level];
    return *program ? ringfx_programs_add(loading->device->context, loading->programs, *program)
                    : find(loading, shader, level, 0, NULL, program);
}

ringfx_result ringfx_require_custom(const Loading *loading, const Shader *shader, Features features,
                                    const Appendix *appendix, Program **program) {
    const Features own = ANY_HOOK | WITH(DEBUG) | ANY_STEERING | WITH(RECOLORED) | WITH(RESIZED) |
                         WITH(HOOK_LOOK) | WITH(HOOK_INDEX) | WITH(HOOK_STORAGE);
    return find(loading, shader, level_of(shader, features), features & own, appendix, program);
}

GLuint ringfx_variant(const Variants *variants, Features features) {
    return variants->levels[level_of(variants->shader, features)]->name;
}

void ringfx_run(const GladGLContext *gl, const Variants *variants, Features features,
                uint32_t invocations) {
    ringfx_dispatch(gl, ringfx_variant(variants, features),
                    divide_up(invocations, variants->group_size));
}
