/* The rules that join several fields, and C's shorthands. */
#include "fixture.h"
#include "null_driver.h"

#include <math.h>
#include <ringfx/property.h>

#define GLSL(parameters) "'glsl':{'source':'x','parameters':[" parameters "]}"
#define PIXEL_GLSL "'pixel_glsl':{'source':'x'}"

static const struct {
    const char *members, *message;
} broken_layers[] = {
    {"'loop':true", "layers[0].duration is 0; allowed: at least 0.001 for a layer that loops"},
    {"'loop':true,'duration':0.0009", "layers[0].duration is 0.0009; allowed: at least 0.001"},
    {"'duration':2,'spawn':{'bursts':[{'count':1},{'count':1,'time':2.5}]}",
     "layers[0].spawn.bursts[1].time is 2.5; allowed: up to the duration, which is 2"},
    {"'spawn':{'bursts':[{'count':1,'interval':0.0005}]}", "bursts[0].interval is 0.0005"},
    {"'spawn':{'bursts':[{'count':1,'cycles':2}]}", "bursts[0].interval is 0; allowed: at least"},
    {"'thinning':{'start':5,'end':4}", "thinning.start is 5; allowed: up to the end, which is 4"},
    {"'shape':{'type':'ring','radius':1,'inner_radius':1.0000001}", "inner_radius is 1.0000001;"},
    {"'shape':{'type':'mesh'}", "layers[0].shape.mesh is missing"},
    {"'forces':[{'type':'field','size':[1,1,1]}]", "layers[0].forces[0].field is missing"},
    {"'forces':[{'type':'field','field':{'host':'known'},'size':[1,0,1]}]", "size is [1, 0, 1]"},
    {"'mesh':'cube','blend':'opaque','strand':{'type':'trail'}", "strand.type is \"trail\""},
    {"'resolution':'half','blend':'multiply'",
     "resolution is \"half\"; allowed: \"view\" or \"full\" with the blend \"multiply\""},
    {"'resolution':'half','blend':'distort'", "with the blend \"distort\""},
    {"'resolution':'half'," PIXEL_GLSL, "or \"full\" with pixel_glsl"},
    {"'blend':'opaque'," PIXEL_GLSL, "layers[0].blend is \"opaque\"; allowed"},
    {"'blend':'cutout'," PIXEL_GLSL, "\"multiply\" with pixel_glsl"},
    {"'blend':'distort'," PIXEL_GLSL, "layers[0].blend is \"distort\"; allowed"},
    {"'pixel_images':[{'texture':{'host':'known'}}]",
     "pixel_glsl.source is missing; allowed: GLSL, for a layer with pixel_images"},
    {"'pixel_glsl':{'parameters':[{'name':'a'}]}", "layers[0].pixel_glsl is {"},
    {"'pixel_glsl':{'source':'x','parameters':[{'name':'2a'}]}", "pixel_glsl.parameters[0].name"},
    {"'spawn':{'bursts':[{'count':5,'count_max':4}]}",
     "count_max is 4; allowed: at least the count, which is 5"},
    {"'spawn':{'rate_over_duration':[[0,1]]}",
     "duration is 0; allowed: above 0, for a layer with spawn.rate_over_duration"},
    {"'flipbook':{'columns':2,'rows':3,'frames':7}",
     "frames is 7; allowed: up to columns times rows, which is 6"},
    {"'flipbook':{'still':true,'fps':2}", "flipbook.fps is 2; allowed: 0 with flipbook.still"},
    {"'flipbook':{'still':true,'blend':true}",
     "flipbook.blend is true; allowed: false with flipbook.still"},
    {"'velocity':{'fan_normal':[0,-2,0]}", "fan_normal is [0, -2, 0]; allowed: one that is not "
                                           "parallel to velocity.direction, which is [0, 1, 0]"},
    {"'velocity':{'fan_normal':[0.1,0.2,0.3],'direction':[1,2,3]}", "not parallel"},
    {"'shape':{'type':'mesh','mesh':'cube','order':'even'}",
     "shape.order is \"even\"; allowed: \"random\" when shape.type"},
    {"'by_speed':{'size':[[0,1]]}",
     "by_speed.speed is [0, 0]; allowed: [min, max] with max above min, for by_speed.size"},
    {"'by_speed':{'speed':2,'color':[[0,'#fff']]}", "for by_speed.color"},
    {"'erosion':{'uv':{'scroll':[0,1]}}",
     "erosion.threshold_over_life is missing; allowed: a curve, for a layer with erosion.uv"},
    {"'speed_limit':1,'flock':{'radius':1,'speed':[2,3]}",
     "flock.speed is 2; allowed: up to speed_limit"},
    {"'size_over_life':[[0.5,1],[0.25,2]]", "layers[0].size_over_life[1] is [0.25, 2]"},
    {"'color_over_life':[[1,[1,1,1]],[0,[2,3,4]]]", "color_over_life[1] is [0, [2, 3, 4, 1]]"},
    {"'children':[{'layer':'nobody'}]", "layers[0].children[0].layer is \"nobody\""},
    {"'children':[{'layer':'0'}]", "cycle"},
    {"'children':[{'layer':'1','on':'interval'}]},{", "children[0].interval is 0;"},
    {"'children':[{'layer':'1'}]},{'children':[{'layer':'2'}]},{'children':[{'layer':'1'}]",
     "layers[2].children[0].layer is \"1\"; allowed: a layer that does not lead back"},
    {"'name':'a'},{'name':'a'", "layers[1].name is \"a\""},
    {"'name':'1'},{", "layers[1].name is \"1\""},
    {GLSL("{'name':'a'},{'name':'a'}"), "layers[0].glsl.parameters[1].name is \"a\""},
    {GLSL("{'name':'2a'}"), "a GLSL identifier"},
    {GLSL("{'name':'a; vec4 b'}"), "a GLSL identifier"},
    {GLSL("{'name':'é'}"), "a GLSL identifier"},
    {GLSL("{'name':'gl_a'}"), "a GLSL identifier"},
    {GLSL("{'name':'ringfx_a'}"), "a GLSL identifier"},
    {GLSL("{'name':'a__b'}"), "a GLSL identifier"},
};

FILE_LOOP_TEST(broken_rule_is_named_with_its_place, broken_layers) {
    ASSERT_RESULT(load_layer(broken_layers[_i].members), RINGFX_INVALID);
    ASSERT_SAID(broken_layers[_i].message);
}

static const char *const layers_at_the_edge[] = {
    "",
    "'blend':'multiply','resolution':'full','pixel_glsl':{'source':'x'}",
    "'spawn':{'bursts':[{'count':5,'count_max':5},{'count':0,'count_max':1}]}",
    "'flipbook':{'columns':2,'rows':3,'frames':6,'still':true}},{'flipbook':{'frames':9}",
    "'velocity':{'fan_normal':[0,1,0.001]},'erosion':{},'by_speed':{'speed':1}",
    "'mesh':'cube'},{'mesh':'ring','blend':'alpha'",
    "'loop':true,'duration':0.001",
    "'duration':2,'spawn':{'bursts':[{'count':1000000000,'time':2,'interval':0.001}]}",
    "'spawn':{'rate':1e9,'backlog':1e9},'lifetime':1e6,'delay':1e6,'prewarm':1e6",
    "'thinning':{'start':4,'end':4},'shape':{'type':'ring','radius':1,'inner_radius':1}",
    "'blend':'opaque','strand':{'type':'trail','segments':30},'flock':{'max_per_cell':256}",
    "'children':[{'layer':'1','count':1e6},{'layer':'2'}]},{'children':[{'layer':'2'}]},{",
    "'glsl':{'source':'x','parameters':[{'name':'_a1'},{'name':'a_gl_'},{'name':'glow'}]}",
};

FILE_LOOP_TEST(layer_at_the_edge_of_a_rule_is_accepted, layers_at_the_edge) {
    ASSERT_OK(load_layer(layers_at_the_edge[_i]));
    ck_assert_uint_eq(fixture.log.count, 0);
}

static ringfx_result check(const ringfx_layer_desc *layers, uint32_t count) {
    return ringfx_effect_check(&(ringfx_effect_desc){.layers = layers, .layer_count = count},
                               &fixture.world.context.log);
}

FILE_TEST(generations_are_counted_along_the_longest_line) {
    ringfx_layer_desc layers[6] = {0};
    const ringfx_child children[] = {
        {.layer = "0"}, {.layer = "1"}, {.layer = "2"}, {.layer = "3"}, {.layer = "4"}};
    for (uint32_t i = 1; i < 5; i++)
        layers[i] = (ringfx_layer_desc){.children = children, .child_count = i};
    ASSERT_OK(check(layers, 6));
    layers[5] = (ringfx_layer_desc){.children = &children[3], .child_count = 2};
    ASSERT_RESULT(check(layers, 6), RINGFX_TOO_LARGE);
    ASSERT_SAID("effect: layers[5].children[1].layer is \"4\"; allowed: up to 4 generations");
}

FILE_TEST(c_may_give_one_end_of_a_range_but_not_reversed_ends) {
    ASSERT_OK(check(&(ringfx_layer_desc){.lifetime = {.min = 2}, .spin_degrees = {.min = -2}}, 1));
    ASSERT_RESULT(check(&(ringfx_layer_desc){.lifetime = {2, 1}}, 1), RINGFX_INVALID);
    ASSERT_SAID("layers[0].lifetime is [2, 1]");
}

FILE_TEST(c_is_refused_what_no_file_can_say) {
    ASSERT_RESULT(ringfx_effect_check(NULL, &fixture.world.context.log), RINGFX_INVALID);
    ASSERT_RESULT(check(NULL, 0), RINGFX_INVALID);
    ASSERT_SAID("layers is empty");
    ASSERT_RESULT(check(&(ringfx_layer_desc){.name = ""}, 1), RINGFX_INVALID);
    ASSERT_RESULT(check(&(ringfx_layer_desc){.color.min = {1, 1, 1, 2}}, 1), RINGFX_INVALID);
    const ringfx_glsl sourceless = {.parameters = &(ringfx_parameter){.name = "a"},
                                    .parameter_count = 1};
    ASSERT_RESULT(check(&(ringfx_layer_desc){.glsl = sourceless}, 1), RINGFX_INVALID);
    ASSERT_SAID("layers[0].glsl.source is missing");
    ASSERT_RESULT(check(&(ringfx_layer_desc){.pixel_glsl = sourceless}, 1), RINGFX_INVALID);
    ASSERT_SAID("layers[0].pixel_glsl.source is missing");
    const ringfx_layer_desc imageless = {.pixel_glsl.source = "x",
                                         .pixel_images = &(ringfx_pixel_image){{0}},
                                         .pixel_image_count = 1};
    ASSERT_RESULT(check(&imageless, 1), RINGFX_INVALID);
    ASSERT_SAID("layers[0].pixel_images[0].texture is missing");
    ck_assert_str_eq(ringfx_property_allowed(NULL).text, "");
}

FILE_TEST(world_force_is_checked_like_a_layers) {
    ringfx_world *world = null_world_create((ringfx_allocator){0}, fixture.world.context.log);
    ringfx_force force;
    ASSERT_OK(ringfx_force_create(world, &(ringfx_force_desc){.strength = -1}, &force));
    ASSERT_RESULT(ringfx_force_create(world, NULL, &force), RINGFX_INVALID);
    ASSERT_RESULT(
        ringfx_force_create(world, &(ringfx_force_desc){.position = {0, INFINITY, 0}}, &force),
        RINGFX_INVALID);
    ASSERT_SAID("force: position is [0, inf, 0]");
    ASSERT_RESULT(
        ringfx_force_create(world, &(ringfx_force_desc){.type = RINGFX_FORCE_FIELD}, &force),
        RINGFX_INVALID);
    ASSERT_SAID("force: field is missing");
    const ringfx_curve curve = {&(ringfx_curve_key){0, 1}, 1};
    const ringfx_force_desc of_layers[] = {{.strength_max = 1},
                                           {.pull_max = 1},
                                           {.strength_over_life = curve},
                                           {.pull_over_life = curve}};
    for (size_t i = 0; i < COUNT_OF(of_layers); i++) {
        ASSERT_RESULT(ringfx_force_create(world, &of_layers[i], &force), RINGFX_INVALID);
        ASSERT_SAID(" is set; allowed: only in a layer's forces");
    }
    ringfx_world_destroy(world);
}
