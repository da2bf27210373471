#include "unity/material.h"

/* The fileIDs of the shaders that come with Unity. */
enum {
    STANDARD = 46,
    LEGACY_ADDITIVE = 200,
    LEGACY_ALPHA = 203,
    LEGACY_MULTIPLY = 205,
    LEGACY_MULTIPLY_DOUBLE,
    LEGACY_PREMULTIPLIED,
    LEGACY_ANIMATED = 209,
    STANDARD_SURFACE,
    STANDARD_UNLIT,
    MOBILE_ADDITIVE = 10720,
    MOBILE_MULTIPLY = 10723
};

/* Those of the Universal Render Pipeline, by their GUIDs. */
#define PIPELINE_UNLIT "0406db5a14f94604a8c57ccfbc9f3b46"
#define PIPELINE_LIT "b7839dad95683814aa64166edc107ae2 8516d7a69675844a7a0b7095af7c46af"

/* Each list holds maps of one entry, or in old files pairs of a first and a second. */
static const Value *property(const Value *material, const char *list, const char *name) {
    const Value *entries = value_get(value_get(material, "m_SavedProperties"), list);
    for (uint32_t i = 0; i < value_length(entries); i++) {
        const Value *entry = &entries->items[i];
        if (value_get(entry, name))
            return value_get(entry, name);
        if (same(text_at(value_get(entry, "first"), "name"), name))
            return value_get(entry, "second");
    }
    return NULL;
}

static float float_of(const Value *material, const char *name, float absent) {
    return value_number(property(material, "m_Floats", name), absent);
}

static vec4s color_of(const Value *material, const char *name, vec4s absent) {
    const Value *color = property(material, "m_Colors", name);
    return color ? (vec4s){{number_at(color, "r", 1), number_at(color, "g", 1),
                            number_at(color, "b", 1), number_at(color, "a", 1)}}
                 : absent;
}

static const Image *image_of(const System *system, const Value *reference, bool *pixelated) {
    enum {
        ALPHA_FROM_GREY = 2
    };
    if (is_null(reference) || is_built_in(reference))
        return NULL;
    const File *file = find_asset(system->library, reference);
    const Image *image = image_read(system->draft, file);
    if (!image) {
        leave_out(system->layer, LOOK, "texture",
                  "it could not be had, so a plain sprite stands for it");
        return NULL;
    }
    const Value *settings = settings_of(system->library, file);
    *pixelated = choice_at(value_get(settings, "textureSettings"), "filterMode", 1) == 0;
    return choice_at(settings, "alphaUsage", 1) == ALPHA_FROM_GREY ? image_keyed(system->job, image)
                                                                   : image;
}

/* By the factors of UnityEngine.Rendering.BlendMode. */
static ringfx_blend blend_by_factors(const Value *material) {
    enum {
        ZERO,
        ONE,
        DST_COLOR,
        SRC_COLOR,
        ONE_MINUS_SRC_COLOR = 6,
        SRC_ALPHA = 5,
        ONE_MINUS_SRC_ALPHA = 10
    };
    const int source =
        (int)float_of(material, "_BlendSrc", float_of(material, "_SrcBlend", SRC_ALPHA));
    const int target =
        (int)float_of(material, "_BlendDst", float_of(material, "_DstBlend", ONE_MINUS_SRC_ALPHA));
    if (source == DST_COLOR || target == SRC_COLOR)
        return RINGFX_BLEND_MULTIPLY;
    if (target == ONE || target == ONE_MINUS_SRC_COLOR)
        return RINGFX_BLEND_ADDITIVE;
    if (target != ZERO)
        return source == ONE ? RINGFX_BLEND_PREMULTIPLIED : RINGFX_BLEND_ALPHA;
    return float_of(material, "_AlphaClip", float_of(material, "_Mode", 0)) == 1
               ? RINGFX_BLEND_CUTOUT
               : RINGFX_BLEND_OPAQUE;
}

/* A colour above 1 is from an HDR picker, which stores linear values. */
static vec4s linear_tint(vec4s color) {
    return glms_vec3_max(glms_vec3(color)) > 1 ? color : linear_color(color);
}

/* Their blend is fixed, and those with a tint double it. */
static void read_legacy(const System *system, const Value *own, int shader, Material *material) {
    const vec4s tint = color_of(own, "_TintColor", splat(0.5F));
    material->blend =
        (shader >= LEGACY_ADDITIVE && shader < LEGACY_ALPHA) || shader == MOBILE_ADDITIVE
            ? RINGFX_BLEND_ADDITIVE
        : shader == LEGACY_MULTIPLY || shader == LEGACY_MULTIPLY_DOUBLE || shader == MOBILE_MULTIPLY
            ? RINGFX_BLEND_MULTIPLY
        : shader == LEGACY_PREMULTIPLIED ? RINGFX_BLEND_PREMULTIPLIED
                                         : RINGFX_BLEND_ALPHA;
    if (shader < LEGACY_ADDITIVE ||
        (shader > LEGACY_ANIMATED && (shader < MOBILE_ADDITIVE || shader > MOBILE_MULTIPLY))) {
        material->tint = linear_tint(color_of(own, "_Color", splat(1)));
        approximate(system->layer, LOOK, "shader",
                    "it is no particle shader, so a blended sprite in its colour stands for it");
    }
    if (shader == LEGACY_ADDITIVE || shader == LEGACY_ADDITIVE + 1 || shader == LEGACY_ALPHA ||
        shader == LEGACY_ANIMATED)
        material->tint = system->gamma ? linear_color(glms_vec4_scale(tint, 2))
                                       : glms_vec4_scale(linear_tint(tint), 2);
}

static bool is_known(const Value *shader) {
    return is_built_in(shader) ||
           is_one_of(text_at(shader, "guid"), PIPELINE_UNLIT " " PIPELINE_LIT);
}

static void read_modern(const System *system, const Value *own, const Value *shader,
                        Material *material) {
    const int id = is_built_in(shader) ? choice_at(shader, "fileID", 0) : 0;
    const char *guid = text_at(shader, "guid");
    const bool known = is_known(shader);
    const vec4s plain = color_of(own, "_Color", splat(1));
    material->tint =
        linear_tint(id ? plain : color_of(own, "_BaseColor", color_of(own, "_TintColor", plain)));
    material->blend = blend_by_factors(own);
    if (known && float_of(own, "_BlendOp", 0) == 2) {
        material->blend = RINGFX_BLEND_MULTIPLY;
        approximate(system->layer, LOOK, "_BlendOp", "multiplying stands for subtracting");
    }
    if (known && float_of(own, "_ColorMode", 0) != 0)
        leave_out(system->layer, LOOK, "_ColorMode",
                  "a particle's colour always multiplies its image");
    material->cutoff = material->blend == RINGFX_BLEND_CUTOUT ? float_of(own, "_Cutoff", 0.5F) : 0;
    material->lit = id == STANDARD || id == STANDARD_SURFACE || is_one_of(guid, PIPELINE_LIT);
    material->one_sided = float_of(own, "_Cull", 0) == 2;
    if (float_of(own, "_SoftParticlesEnabled", 0) != 0)
        material->softness = float_of(own, "_SoftParticlesFarFadeDistance", 1);
    if (known && float_of(own, "_DistortionEnabled", 0) != 0)
        leave_out(system->layer, LOOK, "_DistortionEnabled",
                  "the layer shows its colour; the distort blend can take its place");
    if (known && !is_nothing(glms_vec3(color_of(own, "_EmissionColor", splat(0)))))
        leave_out(system->layer, LOOK, "_EmissionColor", "a layer has one colour");
    if (!known)
        leave_out(
            system->layer, LOOK, "shader",
            "a custom shader does not come over; the layer has its blend, main image and tint");
}

static const Value *material_fields(const System *system, const Value *reference) {
    Draft *draft = system->draft;
    const Object *inner = object_of(reference);
    if (inner)
        return inner->fields;
    const File *file = find_asset(system->library, reference);
    const Objects *objects = load_objects(system->library, file);
    for (uint32_t i = 0; i < objects->count; i++)
        if (objects->at[i]->class_id == CLASS_MATERIAL)
            return objects->at[i]->fields;
    warn(draft, job_format(draft->job, "the material %s %s", file->name,
                           file->trouble ? file->trouble : "is not a material in text form"));
    leave_out(system->layer, LOOK, "material",
              "it could not be had, so a plain sprite stands for it");
    return NULL;
}

Material unity_material(const System *system, const Value *reference) {
    Material material = {
        .tint = splat(1), .blend = RINGFX_BLEND_ALPHA, .sprite = RINGFX_SPRITE_DISC};
    const Value *own =
        is_null(reference) || is_built_in(reference) ? NULL : material_fields(system, reference);
    if (!own)
        return material;
    const Value *shader = value_get(own, "m_Shader");
    const int id = is_built_in(shader) ? choice_at(shader, "fileID", 0) : 0;
    if (id && id != STANDARD && id != STANDARD_SURFACE && id != STANDARD_UNLIT)
        read_legacy(system, own, id, &material);
    else
        read_modern(system, own, shader, &material);
    /* A material keeps the properties of shaders that it once had. */
    static const char *const slots[] = {"_BaseMap", "_BaseColorMap", "_MainTex"};
    const Value *slot = NULL;
    for (size_t i = id ? 2 : 0; i < COUNT_OF(slots) && is_null(value_get(slot, "m_Texture")); i++)
        slot = property(own, "m_TexEnvs", slots[i]);
    if (is_known(shader) && is_null(value_get(slot, "m_Texture")))
        material.sprite = RINGFX_SPRITE_SQUARE;
    material.image = image_of(system, value_get(slot, "m_Texture"), &material.pixelated);
    if (!is_nothing(xyz_at(slot, "m_Offset", 0)))
        leave_out(system->layer, LOOK, "m_Offset", "an image has no fixed offset");
    memcpy(material.tiles, xyz_at(slot, "m_Scale", 1).raw, sizeof material.tiles);
    return material;
}
