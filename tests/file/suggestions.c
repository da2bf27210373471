/* What is suggested for an unknown key or choice, and when nothing is. */
#include "fixture.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *members, *meant;
} mistakes[] = {
    {"'DRAG':1", "\"drag\""},
    {"'szie':1", "\"size\""},
    {"'gravty':1", "\"gravity\""},
    {"'colorOverLife':1", "\"color_over_life\""},
    {"'colour_over_life':1", "\"color_over_life\""},
    {"'velocity':{'spread':1}", "\"spread_degrees\""},
    {"'start_size':1", "\"size\""},
    {"'startColor':1", "\"color\""},
    {"'startLifetime':1", "\"lifetime\""},
    {"'minLifeTime':1", "\"lifetime\""},
    {"'life':1", "\"lifetime\""},
    {"'colour':1", "\"color\""},
    {"'gravityModifier':1", "\"gravity\""},
    {"'scale_amount_min':1", "\"size\""},
    {"'color_ramp':1", "\"color_over_life\""},
    {"'dampen':1", "\"damping\""},
    {"'velocityOverLifetime':1", "\"velocity_over_life\""},
    {"'limitVelocityOverLifetime':1", "\"speed_limit\""},
    {"'hue_variation_min':1", "\"hue_degrees\""},
    {"'color_initial_ramp':1", "\"palette\""},
    {"'startSize3D':1", "\"size_by_axis\""},
    {"'sortingFudge':1", "\"bias\" inside \"order\""},
    {"'tiling':1", "\"tiles\" inside \"uv\""},
    {"'erosion':{'uv':{'tiling':1}}", "\"tiles\""},
    {"'pixel_glsl':{'sorce':1}", "\"source\""},
    {"'blendMode':1", "\"blend\""},
    {"'alpha':1", "\"opacity_over_life\""},
    {"'emission':1", "\"spawn\""},
    {"'amount':1", "\"rate\" inside \"spawn\""},
    {"'emitRate':1", "\"rate\" inside \"spawn\""},
    {"'startSpeed':1", "\"speed\" inside \"velocity\""},
    {"'initial_velocity_min':1", "\"velocity\""},
    {"'rate':1", "\"rate\" inside \"spawn\""},
    {"'speed':1", "\"speed\" inside \"velocity\""},
    {"'count':1", "\"count\" inside \"spawn.bursts\""},
    {"'noise_strength':1", "\"strength\" inside \"noise\""},
    {"'shape.radius':1", "\"radius\" inside \"shape\""},
    {"'spawn':{'bursts':[{'amount':1}]}", "\"count\""},
    {"'spawn':{'lifetime':1}", "the layer's own \"lifetime\""},
    {"'velocity':{'gravity':1}", "the layer's own \"gravity\""},
    {"'shape':{'type':'cone','spread_degrees':1}",
     "\"spread_degrees\" inside the layer's \"velocity\""},
    {"'mass':1", NULL},
    {"'sorting':1", "\"order\""},
    {"'seed':1", NULL},
    {"'material':1", NULL},
    {"'max_particles':1", NULL},
    {"'x':1", NULL},
    {"'':1", NULL},
    {"'a_key_that_is_far_longer_than_any_key_that_the_table_has_or_will_have':1", NULL},
    {"'shape':{'type':'cone','arc':1}", "\"arc_degrees\""},
    {"'shape':{'type':'cone','angle':1}", NULL},
    {"'noise':{'type':1}", NULL},
    {"'noise':{'octaves':1}", NULL},
    {"'blend':'Alpha'", "\"alpha\""},
    {"'blend':'add'", "\"additive\""},
    {"'blend':'premultipled'", "\"premultiplied\""},
    {"'space':'local'", "\"emitter\""},
    {"'facing':'billboard'", "\"camera\""},
    {"'shape':{'type':'circle'}", "\"disc\""},
    {"'shape':{'type':'cube'}", "\"box\""},
    {"'mesh':'box'", "\"cube\""},
    {"'blend':'mul'", "\"multiply\""},
    {"'blend':'subtract'", NULL},
    {"'shape':{'type':'pyramid'}", NULL},
    {"'sprite':'star'", NULL},
};

FILE_LOOP_TEST(only_what_is_close_or_a_synonym_is_suggested, mistakes) {
    ASSERT_RESULT(load_layer(mistakes[_i].members), RINGFX_INVALID);
    const char *said = strstr(fixture.log.last, "did you mean ");
    char expected[128] = "";
    if (mistakes[_i].meant)
        snprintf(expected, sizeof expected, "did you mean %s?", mistakes[_i].meant);
    ck_assert_msg(strcmp(said ? said : "", expected) == 0, "%s", fixture.log.last);
}

FILE_TEST(layers_key_at_the_top_is_sent_to_its_place) {
    ASSERT_RESULT(load_text("{'lifetime':1,'layers':[{}]}"), RINGFX_INVALID);
    ASSERT_SAID("did you mean \"lifetime\" inside \"layers\"?");
}

static const char *const comments[] = {"_comment", "comment", "$comment", "//",
                                       "#",        "Notes",   "_size"};

FILE_LOOP_TEST(key_that_stands_for_a_comment_learns_of_real_ones, comments) {
    ASSERT_RESULT(load_text("{'layers':[{'%s':'why'}]}", comments[_i]), RINGFX_INVALID);
    ASSERT_SAID("a file may have // and /* */ comments");
    ck_assert_ptr_null(strstr(fixture.log.last, "did you mean"));
}
