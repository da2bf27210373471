/* What keys and values come to in the descriptor. */
#include "fixture.h"
#include "reference.h"

#include <stdlib.h>
#include <string.h>

/* The floats or counts that start at a field. */
#define ASSERT_FLOATS(field, ...) ASSERT_BYTES(field, ((const float[]){__VA_ARGS__}))
#define ASSERT_BYTES(field, expected) ck_assert_mem_eq(&(field), expected, sizeof expected)

static const ringfx_layer_desc *load_sample(const char *path) {
    fixture.desc = (ringfx_load_desc){.path = path, .resolver = stand_in_resolver()};
    ASSERT_OK(load_desc());
    return fixture.layers;
}

FILE_TEST(birth_keys_reach_their_fields) {
    const ringfx_layer_desc *layer = load_sample(SAMPLES "every_key.json");
    ck_assert_str_eq(layer->name, "all");
    ASSERT_FLOATS(layer->delay, 0.25, 8);
    ck_assert(layer->loop && layer->prewarm == 1.5 && layer->shape.surface);
    ASSERT_FLOATS(layer->spawn.rate, 120, 3.5);
    ck_assert(layer->spawn.burst_count == 1 && layer->spawn.backlog == 900);
    ASSERT_BYTES(layer->spawn.bursts[0], ((ringfx_burst[]){{0.5, 40, 0.75, 6, 84, 0.5}}));
    ASSERT_FLOATS(layer->thinning, 20, 70);
    ASSERT_FLOATS(layer->offset, 1, 2, 3);
    ASSERT_FLOATS(layer->shape.radius, 2.5, 1.25, 4.5, 5, 6, 7);
    ck_assert_uint_eq(layer->shape.mesh.id, HOST_MESH_ID);
    ASSERT_FLOATS(layer->lifetime, 1.75, 2.25);
    ASSERT_FLOATS(layer->velocity, 0, 0, -1, 35, -2, 9, 11, 11, 0.625, 0, 93, 0);
}

FILE_TEST(motion_keys_reach_their_fields) {
    const ringfx_layer_desc *layer = load_sample(SAMPLES "every_key.json");
    ASSERT_FLOATS(layer->gravity, 0.5, -9.5, 1.5, 0.375, 0.875);
    ck_assert_uint_eq(layer->speed_over_life.key_count, 2);
    ASSERT_FLOATS(layer->speed_over_life.keys[0], 0, 1, 1, -0.5);
    ASSERT_FLOATS(layer->noise, 12, 13, 14);
    ASSERT_FLOATS(layer->forces->position, 15, 16, 17, 1, 0, 0, -18, 19, 21, 22);
    ck_assert(layer->forces->field.id == HOST_FIELD_ID && layer->force_mask == UINT32_MAX);
    ASSERT_FLOATS(layer->collision.bounce, 0.125, 0.0625, 27);
    ck_assert(layer->collision.kill && layer->collision.mask == 28);
    ASSERT_FLOATS(layer->flock, 29, 31, 32, 33, 34, 36);
    ck_assert(layer->children->count == 38 && layer->children->inherit_color);
    ASSERT_FLOATS(layer->children->interval, 39, 41);
    ck_assert(layer->events.collision && layer->events.death);
    ck_assert_str_eq(layer->glsl.source, "// one\n// two\n");
    ck_assert_str_eq(layer->glsl.file, SAMPLES "every_key.json: layers[0].glsl.source");
    ASSERT_FLOATS(layer->glsl.parameters->value, 42, 43, 44, 45);
}

FILE_TEST(drawing_keys_reach_their_fields) {
    const ringfx_layer_desc *layer = load_sample(SAMPLES "every_key.json");
    ASSERT_FLOATS(layer->size, 46, 47, 48);
    ASSERT_FLOATS(layer->rotation_degrees, -51, 0, 52, 53);
    ASSERT_FLOATS(layer->color, 54, 55, 56, 1, 57, 58, 59, 0.5);
    ck_assert_uint_eq(layer->color_over_life.key_count, 2);
    ASSERT_FLOATS(layer->color_over_life.keys[0], 0, 61, 62, 63, 1, 0.5, 64, 65, 66, 0.25);
    ck_assert(layer->texture.id == HOST_TEXTURE_ID && layer->normal_map.id == HOST_TEXTURE_ID);
    ck_assert(layer->flipbook.columns == 4 && layer->flipbook.rows == 2);
    ck_assert(layer->strand.duration == 68 && layer->strand.segments == 30);
    ASSERT_FLOATS(layer->axis, 75, 76, 77, 78, 79, 81, 82);
    ck_assert(layer->lit && layer->view_mask == 83);
}

FILE_TEST(pairs_palettes_and_groups_at_two_paths_reach_their_fields) {
    const ringfx_layer_desc *layer = load_sample(SAMPLES "every_key.json");
    ASSERT_FLOATS(layer->pivot, 0.25, -0.5);
    ck_assert_uint_eq(layer->palette_count, 3);
    ASSERT_FLOATS(layer->palette[0], 136, 137, 138, 1, 0, 0, 0, 0, 1, 0, 1, 1);
    ASSERT_FLOATS(layer->uv, 0, 145, 146, -147);
    ASSERT_FLOATS(layer->erosion.uv, 148, 149, 151, 152);
    ASSERT_FLOATS(layer->rotation_by_axis_degrees, 126, 126, -127, 128, 129, 129);
    ASSERT_FLOATS(layer->force_over_life.z.keys[0], 0, 118);
    ck_assert_str_eq(layer->pixel_glsl.file, SAMPLES "every_key.json: layers[0].pixel_glsl.source");
    ASSERT_FLOATS(layer->pixel_glsl.parameters->value, 162, 0, 0, 0);
}

FILE_TEST(pixel_glsl_may_be_a_file_that_is_watched) {
    add_file("fx/p.glsl", "// p", 4);
    ASSERT_OK(load_layer("'pixel_glsl':{'file':'p.glsl'}"));
    ck_assert_str_eq(fixture.layers->pixel_glsl.source, "// p");
    ck_assert_str_eq(fixture.watched, "fx/p.glsl ");
}

FILE_TEST(absent_keys_are_zero) {
    static const ringfx_layer_desc zero;
    ASSERT_OK(load_layer(""));
    ck_assert_mem_eq(fixture.layers, &zero, sizeof zero);
}

FILE_TEST(collision_is_on_when_present_unless_it_says_not) {
    const ringfx_layer_desc *layers = load_sample(SAMPLES "rocket.json");
    ck_assert(!layers[0].collision.enabled && layers[1].collision.enabled);
    ASSERT_OK(load_layer("'collision':{}},{'collision':{'enabled':false}"));
    ck_assert(fixture.layers[0].collision.enabled && !fixture.layers[1].collision.enabled);
}

FILE_TEST(zeros_that_c_can_hold_keep_their_meaning) {
    ASSERT_OK(load_layer("'color':[[1,2,3,1],[0,0,0,0]],'size':[0,1]},{'color':[0,0,0]"));
    ASSERT_FLOATS(fixture.layers[0].color, 0, 0, 0, 0, 1, 2, 3, 1);
    ASSERT_FLOATS(fixture.layers[0].size, 0, 1);
    ASSERT_FLOATS(fixture.layers[1].color, 0, 0, 0, 1, 0, 0, 0, 1);
}

FILE_TEST(short_parameter_value_is_padded_with_zeros) {
    ASSERT_OK(load_layer("'glsl':{'source':'x','parameters':[{'name':'a','value':2},"
                         "{'name':'b','value':[3,4]}]}"));
    ASSERT_FLOATS(fixture.layers->glsl.parameters[0].value, 2, 0, 0, 0);
    ASSERT_FLOATS(fixture.layers->glsl.parameters[1].value, 3, 4, 0, 0);
}

#define ASSERT_CHOICE(members, field, expected)                                                    \
    do {                                                                                           \
        ASSERT_OK(load_layer(members));                                                            \
        ck_assert_int_eq(fixture.layers->field, expected);                                         \
    } while (0)
#define ASSERT_ENUM(key, name, expected) ASSERT_CHOICE("'" #key "':'" name "'", key, expected)
#define ASSERT_SHAPE(name, expected)                                                               \
    ASSERT_CHOICE("'shape':{'mesh':'cube','type':'" name "'}", shape.type, expected)
#define ASSERT_FORCE(name, expected)                                                               \
    ASSERT_CHOICE("'forces':[{'field':{'host':'known'},'size':[1,1,1],'type':'" name "'}]",        \
                  forces->type, expected)
#define ASSERT_TRIGGER(name, expected)                                                             \
    ASSERT_CHOICE("'children':[{'layer':'1','interval':1,'on':'" name "'}]},{", children->on,      \
                  expected)
#define ASSERT_MESH(name, expected)                                                                \
    ASSERT_CHOICE("'blend':'opaque','mesh':'" name "'", mesh.id, FIRST_BUILTIN_MESH_ID + expected)

FILE_TEST(simulation_choices_are_their_enums) {
    ASSERT_ENUM(priority, "low", RINGFX_PRIORITY_LOW);
    ASSERT_ENUM(priority, "high", RINGFX_PRIORITY_HIGH);
    ASSERT_ENUM(priority, "critical", RINGFX_PRIORITY_CRITICAL);
    ASSERT_ENUM(space, "emitter", RINGFX_SPACE_EMITTER);
    ASSERT_SHAPE("line", RINGFX_SHAPE_LINE);
    ASSERT_SHAPE("sphere", RINGFX_SHAPE_SPHERE);
    ASSERT_SHAPE("hemisphere", RINGFX_SHAPE_HEMISPHERE);
    ASSERT_SHAPE("box", RINGFX_SHAPE_BOX);
    ASSERT_SHAPE("disc", RINGFX_SHAPE_DISC);
    ASSERT_SHAPE("ring", RINGFX_SHAPE_RING);
    ASSERT_SHAPE("cone", RINGFX_SHAPE_CONE);
    ASSERT_SHAPE("mesh", RINGFX_SHAPE_MESH);
    ASSERT_FORCE("vortex", RINGFX_FORCE_VORTEX);
    ASSERT_FORCE("blast", RINGFX_FORCE_BLAST);
    ASSERT_FORCE("wind", RINGFX_FORCE_WIND);
    ASSERT_FORCE("field", RINGFX_FORCE_FIELD);
    ASSERT_TRIGGER("collision", RINGFX_ON_COLLISION);
    ASSERT_TRIGGER("interval", RINGFX_ON_INTERVAL);
}

FILE_TEST(drawing_choices_are_their_enums) {
    ASSERT_ENUM(blend, "alpha", RINGFX_BLEND_ALPHA);
    ASSERT_ENUM(blend, "premultiplied", RINGFX_BLEND_PREMULTIPLIED);
    ASSERT_ENUM(blend, "opaque", RINGFX_BLEND_OPAQUE);
    ASSERT_ENUM(blend, "cutout", RINGFX_BLEND_CUTOUT);
    ASSERT_ENUM(sprite, "square", RINGFX_SPRITE_SQUARE);
    ASSERT_ENUM(sprite, "spark", RINGFX_SPRITE_SPARK);
    ASSERT_ENUM(sprite, "ring", RINGFX_SPRITE_RING);
    ASSERT_ENUM(sprite, "smoke", RINGFX_SPRITE_SMOKE);
    ASSERT_ENUM(sprite, "none", RINGFX_SPRITE_NONE);
    ASSERT_ENUM(facing, "velocity", RINGFX_FACING_VELOCITY);
    ASSERT_ENUM(facing, "axis", RINGFX_FACING_AXIS);
    ASSERT_ENUM(facing, "plane", RINGFX_FACING_PLANE);
    ASSERT_CHOICE("'strand':{'type':'trail'}", strand.type, RINGFX_STRAND_TRAIL);
    ASSERT_CHOICE("'strand':{'type':'ribbon'}", strand.type, RINGFX_STRAND_RIBBON);
    ASSERT_ENUM(blend, "multiply", RINGFX_BLEND_MULTIPLY);
    ASSERT_ENUM(blend, "distort", RINGFX_BLEND_DISTORT);
    ASSERT_ENUM(facing, "emitter", RINGFX_FACING_EMITTER);
    ASSERT_ENUM(facing, "shape", RINGFX_FACING_SHAPE);
    ASSERT_ENUM(facing, "hit", RINGFX_FACING_HIT);
    ASSERT_CHOICE("'order':{'front':'oldest'}", order.front, RINGFX_FRONT_OLDEST);
    ASSERT_CHOICE("'shape':{'type':'ring','order':'even'}", shape.order, RINGFX_SHAPE_ORDER_EVEN);
    ASSERT_MESH("cube", RINGFX_MESH_CUBE);
    ASSERT_MESH("sphere", RINGFX_MESH_SPHERE);
    ASSERT_MESH("shard", RINGFX_MESH_SHARD);
    ASSERT_MESH("quad", RINGFX_MESH_QUAD);
    ASSERT_MESH("cylinder", RINGFX_MESH_CYLINDER);
    ASSERT_MESH("ring", RINGFX_MESH_RING);
}

static const struct {
    const char *members, *message;
} bad_members[] = {
    {"},{},{'lifetime':-1",
     "fx/e.json: layers[2].lifetime is -1; allowed: a number from 0 to 1e6, or [min, max]"},
    {"'lifetime':[2,0]", "layers[0].lifetime is [2,0]; allowed:"},
    {"'lifetime':'1.5'", "layers[0].lifetime is \"1.5\"; allowed:"},
    {"'gravity':[0,1]", "layers[0].gravity is [0,1]; allowed: [x, y, z]"},
    {"'gravity':[0,1e300,0]", "layers[0].gravity[1] is 1e+300;"},
    {"'color':[1,1,1,255]", "layers[0].color[3] is 255;"},
    {"'pivot':[0,1,0]", "layers[0].pivot is [0,1,0]; allowed: two numbers"},
    {"'palette':['#fff',[1,1]]", "layers[0].palette[1] is [1,1]; allowed: a list of up to 256"},
    {"'gravity_max':[0,0,0]", "or swap the two values"},
    {"'forces':[{'type':'wind','strength':2,'strength_max':0}]", "or swap the two values"},
    {"'view_mask':1.5", "layers[0].view_mask is 1.5; allowed: a whole number"},
    {"'duration':1e-60", "layers[0].duration is 1e-60; allowed: 0, or"},
    {"'loop':1", "layers[0].loop is 1; allowed: true or false"},
    {"'blend':'Alpha'", "blend is \"Alpha\"; allowed: \"additive\", \"alpha\", \"premultiplied\""},
    {"'mesh':'teapot'", "allowed: \"cube\", \"sphere\", \"shard\", \"quad\", \"cylinder\", "
                        "\"ring\", {\"file\": \"path\"}, or {\"host\": \"name\"}"},
    {"'mesh':{'host':'teapot'}", "mesh is {\"host\":\"teapot\"}; allowed: a name that the host"},
    {"'texture':{'host':'known','rows':2}", "layers[0].texture is {"},
    {"'shape':{'radius':1}", "layers[0].shape.type is missing; allowed: \"point\""},
    {"'glsl':{'file':'a','source':'b'}", "either \"file\" or \"source\""},
    {"'glsl':{}", "either \"file\" or \"source\""},
    {"'size':1,'drag':1,'size':1", "layers[0].size is a duplicate key"},
    {"'lifetme':1", "layers[0].lifetme is an unknown key; did you mean \"lifetime\"?"},
    {"'version':1", "layers[0].version is an unknown key"},
    {"'a\\nb':1", "layers[0].a?b is an unknown key"},
};

FILE_LOOP_TEST(bad_member_is_named_with_its_value, bad_members) {
    ASSERT_RESULT(load_layer(bad_members[_i].members), RINGFX_INVALID);
    ASSERT_SAID(bad_members[_i].message);
    ck_assert_uint_eq(fixture.log.count, 1);
}

FILE_TEST(host_names_are_refused_without_a_resolver) {
    fixture.desc.resolver = (ringfx_resolver){0};
    ASSERT_RESULT(load_layer("'texture':{'host':'known'}"), RINGFX_INVALID);
    ASSERT_RESULT(load_layer("'mesh':{'host':'known'}"), RINGFX_INVALID);
    ASSERT_RESULT(load_layer("'forces':[{'type':'field','field':{'host':'known'}}]"),
                  RINGFX_INVALID);
    ASSERT_SAID("a name that the host's resolver knows");
}

FILE_TEST(manuals_example_loads) {
    char *manual = read_whole_file(SOURCE_DIR "/docs/effects.md");
    fixture.desc.text = strstr(manual, "```json\n") + strlen("```json\n");
    fixture.desc.text_size = strstr(fixture.desc.text, "```") - fixture.desc.text;
    ASSERT_OK(load_desc());
    free(manual);
}

static const char *const zeros_with_a_meaning[] = {
    "'duration':0,'force_mask':0,'view_mask':0",
    "'spawn':{'bursts':[{'count':1,'interval':1,'cycles':0}]}",
    "'thinning':{'start':5,'end':0}",
    "'forces':[{'type':'wind','radius':0,'duration':0,'mask':0}]",
    "'collision':{'mask':0}",
    "'flock':{'speed':0}},{'flock':{'speed':[0,0]}",
    "'flipbook':{'columns':0,'rows':0,'fps':0}",
    "'strand':{'type':'trail','width':0}",
};

FILE_LOOP_TEST(zero_is_accepted_where_it_has_a_meaning, zeros_with_a_meaning) {
    ASSERT_OK(load_layer(zeros_with_a_meaning[_i]));
    ck_assert_uint_eq(fixture.log.count, 0);
}
