/* A review warns of a key that has no effect, and is silent once the other keys give it one. */
#include "fixture.h"

#include <stdio.h>

#define TEXTURE "'texture':{'host':'known'}"

static const struct {
    const char *key, *idle, *working;
} cases[] = {
    {"alpha_cutoff", "'alpha_cutoff':0.5", "'alpha_cutoff':0.5,'blend':'cutout'"},
    {"softness", "'softness':1,'blend':'cutout'", "'softness':1,'blend':'alpha'"},
    {"resolution", "'resolution':'half','blend':'opaque'", "'resolution':'half'"},
    {"near_fade", "'near_fade':1,'blend':'opaque'", "'near_fade':1,'blend':'cutout'"},
    {"opacity_over_life", "'opacity_over_life':[[0,1]],'blend':'opaque'",
     "'opacity_over_life':[[0,1]],'blend':'cutout'"},
    {"color", "'color':[1,1,1,0.5],'blend':'opaque'", "'color':[1,0,0],'blend':'opaque'"},
    {"stretch", "'stretch':1", "'stretch':1,'facing':'velocity'"},
    {"min_pixels", "'min_pixels':1,'mesh':'cube','blend':'opaque'",
     "'min_pixels':1,'blend':'opaque'"},
    {"axis", "'axis':[1,0,0]", "'axis':[1,0,0],'facing':'plane'"},
    {"normal_map", "'normal_map':{'host':'known'}", "'normal_map':{'host':'known'},'lit':true"},
    {"sprite", "'sprite':'smoke'," TEXTURE "",
     "'sprite':'square','strand':{'type':'trail'}," TEXTURE ""},
    {"texture", "'sprite':'none'," TEXTURE "", "'sprite':'disc'," TEXTURE ""},
    {"flipbook", "'flipbook':{'columns':2,'fps':9}", "'flipbook':{'columns':2}," TEXTURE ""},
    {"lit", "'sprite':'none','lit':true", "'sprite':'none','lit':true,'strand':{'type':'trail'}"},
    {"size", "'sprite':'none','size':1,'strand':{'type':'trail','width':1}",
     "'size':1,'strand':{'type':'trail','width':1}"},
    {"facing", "'sprite':'none','facing':'velocity','strand':{'type':'trail'}",
     "'sprite':'none','facing':'plane','strand':{'type':'trail'}"},
    {"strand", "'strand':{'type':'none','width':1}", "'strand':{'type':'none'}"},
    {"strand.segments", "'strand':{'type':'ribbon','segments':4}",
     "'strand':{'type':'trail','segments':4}"},
    {"shape.radius", "'shape':{'type':'box','radius':1}",
     "'shape':{'type':'cone','radius':1,'length':1}"},
    {"shape.inner_radius", "'shape':{'type':'disc','radius':2,'inner_radius':1}",
     "'shape':{'type':'ring','radius':2,'inner_radius':1}"},
    {"shape.length", "'shape':{'type':'sphere','length':1}", "'shape':{'type':'line','length':1}"},
    {"shape.hollow", "'shape':{'type':'disc','hollow':0.5}",
     "'shape':{'type':'torus','hollow':0.5}"},
    {"shape.flare_degrees", "'shape':{'type':'cone','flare_degrees':5}",
     "'shape':{'type':'cylinder','flare_degrees':5}"},
    {"velocity.fan_depth_degrees", "'velocity':{'speed':1,'fan_depth_degrees':5}",
     "'velocity':{'speed':1,'fan_depth_degrees':5,'fan_normal':[1,0,0]}"},
    {"shape.size", "'shape':{'type':'sphere','size':[0,1,0]}",
     "'shape':{'type':'box','size':[0,1,0]}"},
    {"shape.mesh", "'shape':{'type':'point','mesh':'cube'}",
     "'shape':{'type':'mesh','mesh':'cube'}"},
    {"shape.surface", "'shape':{'type':'line','surface':true}",
     "'shape':{'type':'disc','surface':true}"},
    {"velocity.spread_degrees", "'velocity':{'spread_degrees':9,'outward':1}",
     "'velocity':{'spread_degrees':9,'speed':[-1,0]}"},
    {"thinning.start", "'thinning':{'start':1}", "'thinning':{'start':1,'end':2}"},
    {"noise", "'noise':{'frequency':2,'scroll':1}", "'noise':{'frequency':2,'strength':-1}"},
    {"flock", "'flock':{'cohesion':1}", "'flock':{'cohesion':1,'radius':1}"},
    {"forces[0]", "'forces':[{'type':'blast','radius':1}]",
     "'forces':[{'type':'vortex','pull':1}]"},
    {"forces[1].pull", "'forces':[{'type':'vortex','pull':1},{'type':'blast','pull':1}]", ""},
    {"forces[0].direction", "'forces':[{'type':'blast','strength':1,'direction':[1,0,0]}]",
     "'forces':[{'type':'wind','strength':1,'direction':[1,0,0]}]"},
    {"forces[0].position", "'forces':[{'type':'wind','strength':1,'position':[1,0,0]}]",
     "'forces':[{'type':'wind','strength':1,'position':[1,0,0],'radius':1}]"},
    {"forces[0].size", "'forces':[{'type':'wind','strength':1,'size':[1,1,1]}]", ""},
    {"forces[0].mask", "'forces':[{'type':'wind','strength':1,'mask':1}]", ""},
    {"collision", "'collision':{'enabled':false,'radius':1}", "'collision':{'enabled':false}"},
    {"collision.bounce", "'collision':{'kill':true,'bounce':1}", "'collision':{'bounce':1}"},
    {"events.collision", "'events':{'collision':true}",
     "'events':{'collision':true},'collision':{}"},
    {"children[0]", "'children':[{'layer':'1','on':'collision'}]",
     "'children':[{'layer':'1','on':'collision'}],'collision':{}"},
    {"children[0].interval", "'children':[{'layer':'1','interval':1}]",
     "'children':[{'layer':'1','interval':1,'on':'interval'}]"},
    {"distortion", "'distortion':1", "'distortion':1,'blend':'distort'"},
    {"normal_map", "'normal_map':{'host':'known'}",
     "'normal_map':{'host':'known'},'blend':'distort'"},
    {"lit", "'lit':true,'blend':'distort'", "'lit':true,'blend':'multiply'"},
    {"axis", "'axis':[1,0,0]", "'axis':[1,0,0],'facing':'shape'"},
    {"facing", "'facing':'hit'", "'facing':'emitter'"},
    {"order", "'order':{'bias':1},'blend':'cutout'", "'order':{'bias':1}"},
    {"alpha_mask", "'alpha_mask':{'host':'known'},'blend':'opaque'",
     "'alpha_mask':{'host':'known'}"},
    {"one_sided", "'one_sided':true", "'one_sided':true,'spin_by_axis_degrees':{'y':9}"},
    {"grazing_fade", "'grazing_fade':0.5", "'grazing_fade':0.5,'facing':'axis'"},
    {"uv", "'uv':{'scroll':[0,1]},'mesh':'ring'",
     "'uv':{'scroll':[0,1]},'mesh':'ring','texture':{'host':'known'}"},
    {"flip", "'flip':[0,1],'sprite':'none'",
     "'flip':[0,1],'sprite':'none','strand':{'type':'trail'}"},
    {"pivot", "'pivot':[0,1],'sprite':'none'", "'pivot':[0,1]"},
    {"spin_over_life", "'spin_over_life':[[0,1]]", "'spin_over_life':[[0,1]],'spin_degrees':1"},
    {"size_by_axis_over_life.z", "'size_by_axis_over_life':{'z':[[0,1]]}",
     "'size_by_axis_over_life':{'z':[[0,1]]},'mesh':'cube'"},
    {"premultiplied_in_srgb", "'premultiplied_in_srgb':true",
     "'premultiplied_in_srgb':true,'texture':{'host':'known'}"},
    {"erosion.uv", "'erosion':{'threshold_over_life':[[0,0]],'uv':{'tiles':[2,2]}}",
     "'erosion':{'threshold_over_life':[[0,0]],'uv':{'tiles':[2,2]},'texture':{'host':'known'}}"},
    {"erosion.edge_color", "'erosion':{'threshold_over_life':[[0,0]],'edge_color':'#f00'}",
     "'erosion':{'threshold_over_life':[[0,0]],'edge_color':'#f00','edge_width':0.1}"},
    {"by_speed", "'by_speed':{'speed':[0,1]}", "'by_speed':{'speed':[0,1],'size':[[0,1]]}"},
    {"orbit.axis", "'orbit':{'axis':[1,0,0]}", "'orbit':{'axis':[1,0,0],'degrees':1}"},
    {"shape.arc_degrees", "'shape':{'type':'box','arc_degrees':9}",
     "'shape':{'type':'disc','arc_degrees':9}"},
    {"velocity.fan_normal", "'velocity':{'fan_normal':[0,0,1]}",
     "'velocity':{'fan_normal':[0,0,1],'speed':1}"},
    {"forces[0].pull_max", "'forces':[{'type':'blast','pull_max':1}]",
     "'forces':[{'type':'vortex','pull_max':1}]"},
};

static void load_beside_another(const char *members) {
    ASSERT_OK(load_text("{'layers':[{'spawn':{'rate':1},%s},{'spawn':{'rate':1}}]}", members));
}

FILE_LOOP_TEST(only_a_review_warns_and_only_of_the_idle_key, cases) {
    load_beside_another(cases[_i].idle);
    fixture.desc.review = true;
    load_beside_another(cases[_i].working);
    ck_assert_msg(fixture.log.count == 0, "%s", fixture.log.last);

    load_beside_another(cases[_i].idle);
    char start[64];
    snprintf(start, sizeof start, "fx/e.json: warning: layers[0].%s ", cases[_i].key);
    ASSERT_SAID(start);
    ck_assert_uint_eq(fixture.log.count, 1);
    ck_assert_str_eq(ringfx_context_last_error(&fixture.world.context), "");
}

static const struct {
    const char *members, *warning;
} supplies[] = {
    {"'name':'a'",
     "layers[0] has no rate, bursts, per_distance or parent, so it has particles only if "
     "the host calls ringfx_emitter_burst or ringfx_emitter_spawn (layer \"a\")"},
    {"'spawn':{'per_distance':1}", NULL},
    {"'spawn':{'bursts':[{'count':0,'count_max':2}]}", NULL},
    {"'disabled':true,'stretch':1", NULL},
    {"'duration':1,'spawn':{'per_distance':1,'rate_over_duration':[[0,1]]}",
     "spawn.rate_over_duration has no effect"},
    {"'spawn':{'rate':1},'collision':{'kill':true},'children':[{'layer':'1'}]},{'facing':'hit'",
     NULL},
    {"'spawn':{'rate':1},'collision':{},'children':[{'layer':'1','on':'collision'}]},{'facing':'"
     "hit'",
     NULL},
    {"'spawn':{'rate':1},'collision':{},'children':[{'layer':'1'}]},{'facing':'hit'",
     "layers[1].facing is \"hit\", which has no effect"},
    {"'spawn':{'bursts':[{'count':1},{'count':0}]}", "layers[0].spawn.bursts[1] has no effect"},
    {"'spawn':{'bursts':[{'count':1,'cycles':1}]}",
     "layers[0].spawn.bursts[0].cycles has no effect"},
    {"'spawn':{'rate':1},'children':[{'layer':'1'}]},{'strand':{'type':'ribbon'}", NULL},
    {"'spawn':{'rate':1},'children':[{'layer':'1'}]},{'delay':1", "layers[1].delay has no effect"},
};

FILE_LOOP_TEST(layer_needs_a_supply_and_a_child_has_no_clock, supplies) {
    fixture.desc.review = true;
    ASSERT_OK(load_layer(supplies[_i].members));
    ck_assert_uint_eq(fixture.log.count, supplies[_i].warning != NULL);
    ASSERT_SAID(supplies[_i].warning ? supplies[_i].warning : "");
}
