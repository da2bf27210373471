/* The walk's effects and resources. */
#include "walk.h"

#include <ringfx/file.h>

enum {
    MOST_LAYERS = 3
};

static float value_for(const ringfx_property *property) {
    if (one_in(4))
        return (float)(one_in(2) ? property->min : property->max);
    return number(0, 2);
}

static void set_palette(const ringfx_property *property, char *owner) {
    static float colors[3][4];
    colors[below(COUNT(colors))][below(4)] = value_for(property);
    *(const void **)(owner + property->offset) = colors;
    *(uint32_t *)(owner + property->count_offset) = below(COUNT(colors) + 1);
}

/* Sets one field of a struct that the library's own table describes. */
static void mutate(const ringfx_property_group *group, void *object) {
    const ringfx_property *property = &group->properties[below(group->property_count)];
    void *field = (char *)object + property->offset;
    const ringfx_property_type type = property->type;
    walk.dubious = true;
    if (type == RINGFX_PROPERTY_GROUP)
        mutate(property->group, field);
    else if (type == RINGFX_PROPERTY_BOOL)
        *(bool *)field = one_in(2);
    else if (type == RINGFX_PROPERTY_UINT)
        *(uint32_t *)field = amount(8);
    else if (type == RINGFX_PROPERTY_ENUM)
        *(int *)field = (int)below((uint32_t)property->max + 2);
    else if (type == RINGFX_PROPERTY_FLOAT)
        *(float *)field = value_for(property);
    else if (type == RINGFX_PROPERTY_VEC2)
        ((float *)field)[below(2)] = value_for(property);
    else if (type == RINGFX_PROPERTY_PALETTE)
        set_palette(property, object);
    else if (type == RINGFX_PROPERTY_VEC3)
        ((float *)field)[below(3)] = value_for(property);
    else if (type == RINGFX_PROPERTY_RANGE)
        ((ringfx_range *)field)->max = value_for(property);
}

static const ringfx_property_group *layer_properties(void) {
    const ringfx_property *property = ringfx_effect_properties()->properties;
    while (strcmp(property->name, "layers") != 0)
        property++;
    return property->group;
}

static uint64_t some_live_id(Kind kind) {
    const KnownId *known = &walk.ids[kind][below(IDS_OF_A_KIND)];
    walk.dubious |= known->may_be_refused;
    return known->live ? known->id : 0;
}

/* A few neighbouring layers of the rich effect, on the walk's own resources, and changed. */
static ringfx_effect_desc describe_an_effect(RichLayers *rich) {
    const Resources resources = {.flipbook = {some_live_id(KIND_TEXTURE)},
                                 .image = {some_live_id(KIND_TEXTURE)},
                                 .triangle = {some_live_id(KIND_MESH)},
                                 .cube = {some_live_id(KIND_MESH)},
                                 .field = is_long_run() ? (ringfx_field){some_live_id(KIND_FIELD)}
                                                        : walk.scene.resources.field};
    describe_rich_layers(&resources, rich);
    const uint32_t count = 2 + below(MOST_LAYERS - 1);
    ringfx_layer_desc *layers = &rich->at[below(RICH_LAYERS - count + 1)];
    walk.dubious |= !resources.triangle.id || !resources.field.id;
    for (uint32_t changes = below(6); changes > 0; changes--) {
        ringfx_layer_desc *layer = &layers[below(count)];
        /* Each change to a layer with GLSL of its own would be a new shader. */
        if (is_long_run() || !layer->glsl.source)
            mutate(layer_properties(), layer);
    }
    return (ringfx_effect_desc){"walk", layers, count};
}

static void make_an_effect(void) {
    static const ringfx_load_desc file = {
        .text = "{\"version\": 1, \"layers\": [{\"spawn\": {\"rate\": 50}}]}"};
    ringfx_world *world = walk.scene.world;
    ringfx_effect effect = {0};
    RichLayers rich;
    const uint32_t way = below(8);
    if (way == 0) {
        CALL(ringfx_effect_load(world, SOURCE_DIR "/tests/file/samples/rocket.json", &effect));
    } else if (way == 1) {
        CALL(ringfx_effect_load_with(world, &file, &effect));
    } else if (way == 2) {
        CALL(ringfx_effect_reload(world, (ringfx_effect){pick(KIND_EFFECT)->id}, &file));
        return;
    } else {
        const ringfx_effect_desc desc = describe_an_effect(&rich);
        const bool dubious = walk.dubious;
        CALL(ringfx_effect_check(&desc, &gpu.desc.log));
        walk.dubious = dubious;
        if (way == 3)
            CALL(ringfx_effect_queue(world, &desc, &effect));
        else
            CALL(ringfx_effect_create(world, &desc, &effect));
    }
    remember(KIND_EFFECT, effect.id, way == 3);
}

void change_an_effect(void) {
    ringfx_world *world = walk.scene.world;
    const uint32_t way = below(8);
    if (way < 4) {
        make_an_effect();
    } else if (way < 6) {
        RichLayers rich;
        const ringfx_effect_desc desc = describe_an_effect(&rich);
        CALL(ringfx_effect_set(world, (ringfx_effect){pick(KIND_EFFECT)->id}, &desc));
    } else if (way == 6) {
        const char *name = NULL;
        CALL(ringfx_effect_get_info(world, (ringfx_effect){pick(KIND_EFFECT)->id},
                                    &(ringfx_effect_info){0}));
        CALL(ringfx_effect_get_layer_name(world, (ringfx_effect){pick(KIND_EFFECT)->id}, 0, &name));
        CALL(ringfx_effect_get_status(world, (ringfx_effect){pick(KIND_EFFECT)->id}));
    } else {
        walk.dubious = true;
        CALL(ringfx_effect_set_parameter(world, (ringfx_effect){pick(KIND_EFFECT)->id}, "glow",
                                         (float[4])POINT));
    }
}

static void make_a_texture(void) {
    ringfx_texture_desc desc = {.gl_texture = walk.scene.props.image};
    if (one_in(2))
        desc = flipbook_pixels;
    desc.normal_map = one_in(4);
    if (one_in(6)) {
        walk.dubious = true;
        *(one_in(2) ? &desc.rows : &desc.gl_texture) = amount(8);
    }
    ringfx_texture texture = {0};
    if (one_in(3))
        CALL(ringfx_texture_queue(walk.scene.world, &desc, &texture));
    else
        CALL(ringfx_texture_create(walk.scene.world, &desc, &texture));
    remember(KIND_TEXTURE, texture.id, desc.normal_map);
}

void change_a_resource(void) {
    ringfx_world *world = walk.scene.world;
    ringfx_mesh mesh = {0};
    ringfx_field field = {0};
    const uint32_t way = below(7);
    if (way == 0) {
        make_a_texture();
    } else if (way == 1) {
        walk.dubious = true;
        CALL(ringfx_texture_refresh(world, (ringfx_texture){pick(KIND_TEXTURE)->id}));
    } else if (way == 2) {
        const float corners[3][3] = {POINT, POINT, POINT};
        const uint32_t indices[] = {0, 1, 2, amount(2), 1, 0};
        const float colors[3][4] = {{1, 0, 0, 1}, {0, 9, 0, 0.5F}};
        const ringfx_mesh_desc desc = {&corners[0][0], .vertex_count = 3, indices, COUNT(indices),
                                       one_in(2) ? &colors[0][0] : NULL};
        CALL(ringfx_mesh_create(world, &desc, &mesh));
        remember(KIND_MESH, mesh.id, false);
    } else if (way == 3) {
        CALL(ringfx_mesh_get_builtin(world, amount(RINGFX_MESH_RING), &mesh));
    } else if (way == 4) {
        CALL(ringfx_world_load_queued(world, number(0, 0.01F), &(uint32_t){0}));
    } else if (way == 5) {
        const ringfx_view view = props_view(&walk.scene.props);
        CALL(ringfx_world_trim(world));
        CALL(ringfx_world_warm_up(world, &view));
        CALL(ringfx_world_read_overdraw_blocking(world, &view, walk.scene.plain, (float[1]){0}, 1,
                                                 &(uint32_t){0}));
    } else {
        walk.dubious = true; /* a world has few */
        CALL(ringfx_field_create(world, &(ringfx_field_desc){walk.scene.props.field}, &field));
        remember(KIND_FIELD, field.id, false);
    }
}
