/* A review lists every fault of a file, once, and nothing that follows from another. */
#include "document_fixture.h"

#include <stdio.h>
#include <string.h>

static char heard[128][TEST_LOG_SIZE];
static size_t heard_count;

static void hear(void *user, const char *message) {
    (void)user;
    ck_assert_uint_lt(heard_count, COUNT_OF(heard));
    snprintf(heard[heard_count++], sizeof *heard, "%s", message);
}

static ringfx_result load(const char *layers, bool review) {
    heard_count = 0;
    fixture.world.context.log = (ringfx_log){hear, NULL};
    fixture.desc.review = review;
    return load_text("{'layers':[%s]}", layers);
}

static void assert_heard(const char *const *places) {
    size_t count = 0;
    for (; places[count]; count++) {
        ck_assert_msg(count < heard_count, "nothing was said of %s", places[count]);
        ck_assert_msg(strstr(heard[count], places[count]) == heard[count] + strlen("fx/e.json: "),
                      "%s", heard[count]);
    }
    ck_assert_msg(count == heard_count, "also: %s", heard[count]);
}

static const struct {
    const char *layers, *places[8];
} files[] = {
    {"{'lifetme':1,'mass':0,'drag':-1,'size':0,'loop':true},{'texture':'no.png'}",
     {"layers[0].lifetme", "layers[0].mass", "layers[0].drag", "layers[0].size",
      "layers[1].texture", "layers[0].duration"}},
    {"{'texture':'a.png','normal_map':'b.png','glsl':{'file':'c.glsl'}},{'blend':'add'}",
     {"layers[0].glsl.file", "layers[1].blend", "layers[0].texture", "layers[0].normal_map"}},
    {"{'size_over_life':[[1,1],[0,1]],'mesh':'cube','strand':{'type':'trail'},'shape':{'type':'"
     "mesh'}},{'children':[{'layer':"
     "'x'},{'layer':'1'}]}",
     {"layers[0].size_over_life[1]", "layers[0].shape.mesh", "layers[0].strand.type",
      "layers[1].children[0].layer", "layers[1].children[1].layer"}},
    {"{'forces':[{},{},{},{},{}],'loop':true}", {"layers[0].forces", "layers[0].duration"}},
    {"3,{'children':[7,{}]}",
     {"layers[0]", "layers[1].children[0]", "layers[1].children[1].layer"}},
    /* Each of these has one fault, from which a rule would make another. */
    {"{'loop':true,'duration':-1}", {"layers[0].duration"}},
    {"{'loop':true,'durration':1}", {"layers[0].durration"}},
    {"{'loop':true,'spawn':{'duration':1}}", {"layers[0].spawn.duration"}},
    {"{'duration':'1','spawn':{'rate_over_duration':[[0,1]]}}", {"layers[0].duration"}},
    {"{'pixel_glsl':{'source':'x'},'pixel_images':[{'texture':'no.png'},{'texture':'no.png'}]}",
     {"layers[0].pixel_images[0].texture"}},
    {"{'pixel_glsl':{'file':'no.glsl'},'pixel_images':[{'texture':{'host':'known'}}]}",
     {"layers[0].pixel_glsl.file"}},
    {"{'erosion':{'threshold_over_life':2,'softness':0.5}}",
     {"layers[0].erosion.threshold_over_life"}},
    {"{'lifetime':[2,1]}", {"layers[0].lifetime"}},
    {"{'shape':{'tpye':'ring'}}", {"layers[0].shape.tpye"}},
    {"{'shape':{'type':'ring','radius':'2','inner_radius':1}}", {"layers[0].shape.radius"}},
    {"{'radius':2,'shape':{'type':'ring','inner_radius':1}}", {"layers[0].radius"}},
    {"{'shape':{'type':'mesh','mesh':{'host':'unknown'}}}", {"layers[0].shape.mesh"}},
    {"{'mesh':'cube','blend':'opaqe'}", {"layers[0].blend"}},
    {"{'blend':'cutot','alpha_cutoff':0.3}", {"layers[0].blend"}},
    {"{'children':[{'layer':'a'}]},{'nmae':'a'}", {"layers[1].nmae"}},
    {"{'glsl':{'flie':'a','parameters':[{'name':'a'}]}}", {"layers[0].glsl.flie"}},
    {"{'glsl':{'source':'a','parameters':[{},{'name':'a'}]}}",
     {"layers[0].glsl.parameters[0].name"}},
    {"{'drag':1,'drag':2,'drag':3}", {"layers[0].drag"}},
    {"{'texture':'no.png'},{'texture':'no.png'}", {"layers[0].texture"}},
};

DOCUMENT_LOOP_TEST(review_lists_each_fault_once_and_fails_as_a_load_does, files) {
    const ringfx_result plain = load(files[_i].layers, false);
    ck_assert(plain != RINGFX_OK && heard_count == 1);
    char first[TEST_LOG_SIZE];
    strcpy(first, heard[0]);

    ASSERT_RESULT(load(files[_i].layers, true), plain);
    assert_heard(files[_i].places);
    ck_assert_str_eq(heard[0], first);
    ck_assert_str_eq(ringfx_context_last_error(&fixture.world.context), first);
}

DOCUMENT_TEST(each_fault_has_its_layers_name) {
    ASSERT_RESULT(load("{'drag':-1,'name':'fire'},{'wind':-1},{'name':'smoke','loop':true}", true),
                  RINGFX_INVALID);
    ASSERT_CONTAINS(heard[0], "(layer \"fire\")");
    ck_assert_ptr_null(strstr(heard[1], "(layer"));
    ASSERT_CONTAINS(heard[2], "(layer \"smoke\")");
}

DOCUMENT_TEST(the_list_ends_after_a_hundred) {
    char layer[8192] = "{";
    for (int i = 0; i < 500; i++)
        sprintf(layer + strlen(layer), "'k%d':0,", i);
    ASSERT_RESULT(load(strcat(layer, "}"), true), RINGFX_INVALID);
    ck_assert_uint_eq(heard_count, 101);
    ck_assert_str_eq(heard[100], "fx/e.json: only the first 100 are listed");
}

DOCUMENT_TEST(no_key_can_pass_for_a_warning) {
    ASSERT_RESULT(load_text("{'warning: x':1,'layers':[{}]}"), RINGFX_INVALID);
    ASSERT_CONTAINS(ringfx_context_last_error(&fixture.world.context),
                    "\"warning: x\" is an unknown");
}

DOCUMENT_TEST(document_is_reviewed_without_a_world_and_at_each_edit) {
    ringfx_document_desc desc =
        document_desc("{'layers':[{'drag':-1,'texture':'no.png','loop':true}]}");
    desc.log = (ringfx_log){hear, NULL};
    desc.review = true;
    heard_count = 0;
    ASSERT_RESULT(ringfx_document_open(&desc, &document), RINGFX_INVALID);
    assert_heard(
        (const char *[]){"layers[0].drag", "layers[0].texture", "layers[0].duration", NULL});

    heard_count = 0;
    desc.text = quoted("{'layers':[{'spawn':{'rate':1}}]}");
    ASSERT_OK(ringfx_document_open(&desc, &document));
    ASSERT_OK(SET("layers[0].stretch", FLOAT, .number = 1));
    assert_heard((const char *[]){"warning: layers[0].stretch", NULL});
    ringfx_effect effect;
    ASSERT_OK(ringfx_document_upload(document, &fixture.world, NULL, &effect));
    ck_assert_uint_eq(fixture.log.count, 0);
}

DOCUMENT_TEST(review_that_runs_out_of_memory_leaks_nothing) {
    const char *layers =
        "{'drag':-1,'size_over_life':[[0,1]],'texture':'no.png'},{'glsl':{'source':['a']}}";
    ASSERT_RESULT(load(layers, true), RINGFX_INVALID);
    for (uint32_t failing = (uint32_t)fixture.allocator.calls; failing > 0; failing--) {
        fixture.allocator.fail_in = failing;
        ck_assert_int_ne(load(layers, true), RINGFX_OK);
        ck_assert_int_eq(fixture.allocator.live, 0);
    }
}

DOCUMENT_TEST(descriptor_is_reviewed_as_far_as_it_can_be_walked) {
    const ringfx_layer_desc layers[] = {{.drag = -1, .loop = true, .shape.radius = -1},
                                        {.children = &(ringfx_child){0}, .child_count = 1}};
    ringfx_effect_desc desc = {"fx/e.json", layers, 2};
    ASSERT_RESULT(ringfx_effect_review(&desc, &(ringfx_log){hear, NULL}), RINGFX_INVALID);
    assert_heard((const char *[]){"layers[0].shape.radius", "layers[0].drag",
                                  "layers[1].children[0].layer", "layers[0].duration", NULL});
    desc.layers = &(ringfx_layer_desc){.child_count = 2};
    desc.layer_count = 1;
    ASSERT_RESULT(ringfx_effect_review(&desc, NULL), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_effect_review(NULL, NULL), RINGFX_INVALID);
}
