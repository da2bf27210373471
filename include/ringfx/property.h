/* The fields of an effect as data: what ringfx checks descriptors against, what effect files are
 * read by, and what an editor can build its panels from. All of it is constant, for any thread. */
#ifndef RINGFX_PROPERTY_H
#define RINGFX_PROPERTY_H

#include <ringfx/effect.h>

RINGFX_BEGIN

/* What lies at a property's offset, and what its min and max bound. */
typedef enum ringfx_property_type {
    RINGFX_PROPERTY_BOOL = 0,
    RINGFX_PROPERTY_FLOAT,
    RINGFX_PROPERTY_UINT,     /* uint32_t */
    RINGFX_PROPERTY_ENUM,     /* the size of an int; choices names the values from 0 to max */
    RINGFX_PROPERTY_VEC3,     /* float[3]; each of them */
    RINGFX_PROPERTY_VEC4,     /* float[4]; each of them */
    RINGFX_PROPERTY_RANGE,    /* ringfx_range; both ends */
    RINGFX_PROPERTY_COLOR,    /* ringfx_color_range; red, green and blue, while alpha is 0 to 1 */
    RINGFX_PROPERTY_CURVE,    /* ringfx_curve; its values */
    RINGFX_PROPERTY_GRADIENT, /* ringfx_gradient; as for a colour */
    RINGFX_PROPERTY_NAME,     /* const char *; its bytes */
    RINGFX_PROPERTY_SOURCE,   /* const char *, lines of GLSL; its bytes */
    RINGFX_PROPERTY_PATH,     /* const char * */
    RINGFX_PROPERTY_TEXTURE,  /* ringfx_texture */
    RINGFX_PROPERTY_MESH,     /* ringfx_mesh; choices names the built-in ones from 0 to max */
    RINGFX_PROPERTY_FIELD,    /* ringfx_field */
    RINGFX_PROPERTY_GROUP,    /* the struct that group describes */
    RINGFX_PROPERTY_LIST,     /* a pointer to such structs; their number */
    RINGFX_PROPERTY_VEC2,     /* float[2]; both */
    RINGFX_PROPERTY_PALETTE /* a pointer to up to RINGFX_MAX_PALETTE of float[4]; as for a colour */
} ringfx_property_type;

typedef struct ringfx_property {
    const char *name;        /* of the C field, and of the key in a file */
    const char *description; /* one sentence */
    ringfx_property_type type;
    size_t offset; /* in the struct of its group */
    double min, max;
    /* NULL where zero is zero. Otherwise what it stands for in C, such as "0.1" or "no end". A file
     * gets that by leaving the key out or, but for not_zero, by saying zero. */
    const char *zero_means;
    bool required; /* a file must have the key, and a name may not be NULL */
    const char *const *choices;
    const struct ringfx_property_group *group;
    size_t count_offset; /* of a list's or a palette's uint32_t count */
    /* What zero stands for where that is a number, and otherwise 0. It goes into both ends of a
     * range, each channel of a colour, and the Y of a direction. */
    double default_value;
    /* A file may not say zero, which would be taken for another amount, as a size of 0 for 0.1. */
    bool not_zero;
    bool zero_means_ones; /* in each of a vector's numbers; default_value is then 0 */
    /* For a layer's own keys, a heading to group them under, such as "Motion". Otherwise NULL. */
    const char *section;
} ringfx_property;

/* The properties of one struct. */
typedef struct ringfx_property_group {
    const ringfx_property *properties;
    uint32_t property_count;
    size_t size; /* of the struct */
} ringfx_property_group;

typedef struct ringfx_phrase {
    char text[256];
} ringfx_phrase;

/* Describes ringfx_effect_desc, but for its name, and so leads to every other group. */
RINGFX_API const ringfx_property_group *ringfx_effect_properties(void);

/* Describes ringfx_force_desc. */
RINGFX_API const ringfx_property_group *ringfx_force_properties(void);

/* The values that it takes, in words, such as "a number from 0 to 180". "" for NULL. */
RINGFX_API ringfx_phrase ringfx_property_allowed(const ringfx_property *property);

/* What a curve or a gradient is at a time from 0 to 1, as particles get it. `smooth` is the layer's
 * smooth_curves. With no keys, they give 1. */
RINGFX_API float ringfx_curve_at(const ringfx_curve *curve, bool smooth, float time);
RINGFX_API void ringfx_gradient_at(const ringfx_gradient *gradient, float time, float color[4]);

/* As ringfx_effect_check, but the log hears of every fault. If there is none, it hears a warning
 * for each key that is set but has no effect, and each layer that nothing in the effect spawns. */
RINGFX_API ringfx_result ringfx_effect_review(const ringfx_effect_desc *desc,
                                              const ringfx_log *log);

/* Why a key of a valid effect, such as "layers[0].shape.radius", has no effect whatever its value,
 * given the other keys: "has no effect unless ...". NULL if it can have one, or is no such key. An
 * object has none if no key in it has. The sentence is constant. */
RINGFX_API const char *ringfx_effect_why_idle(const ringfx_effect_desc *desc, const char *key);

RINGFX_END

#endif
