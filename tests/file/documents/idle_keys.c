/* An editor hides the keys that can have no effect, and never the one that would give them one. */
#include "document_fixture.h"

#include <stdio.h>

static const struct {
    const char *members, *key, *reason;
} cases[] = {
    {"", "shape.radius", "on a point"},
    {"", "shape.type", NULL},
    {"'shape':{'type':'sphere'}", "shape.radius", NULL},
    {"", "noise", NULL},
    {"", "noise.strength", NULL},
    {"", "noise.frequency", "it has a strength"},
    {"'noise':{'strength':1}", "noise.frequency", NULL},
    {"", "collision.enabled", NULL},
    {"", "collision.bounce", "it is enabled"},
    {"'collision':{'kill':true}", "collision.bounce", "with kill"},
    {"", "strand.type", NULL},
    {"", "strand.width", "its type is"},
    {"", "flipbook", "shows a texture"},
    {"'sprite':'none','strand':{'type':'trail'}", "facing", NULL},
    {"'sprite':'none'", "facing", "the sprite is"},
    {"'forces':[{'type':'wind'}]", "forces[0].strength", NULL},
    {"'forces':[{'type':'wind','strength':1}]", "forces[0].pull", "a vortex"},
    {"'forces':[{'type':'vortex'}]", "forces[0].pull", NULL},
    {"'children':[{'layer':'1'}]", "children[0].interval", "interval"},
    {"", "forces[0].pull", NULL},
    {"", "no.such[key", NULL},
};

DOCUMENT_LOOP_TEST(key_is_idle_only_if_no_value_of_it_would_count, cases) {
    char text[256], key[64];
    snprintf(text, sizeof text, "{'layers':[{%s},{}]}", cases[_i].members);
    snprintf(key, sizeof key, "layers[0].%s", cases[_i].key);
    open_text(text);
    const char *reason = ringfx_effect_why_idle(ringfx_document_effect(document), key);
    if (cases[_i].reason)
        ASSERT_CONTAINS(reason ? reason : "(none)", cases[_i].reason);
    else
        ck_assert_msg(!reason, "%s", reason);
}

DOCUMENT_TEST(child_has_no_clock_and_a_wrong_place_no_reason) {
    open_text("{'layers':[{'children':[{'layer':'1'}]},{}]}");
    const ringfx_effect_desc *effect = ringfx_document_effect(document);
    ck_assert_ptr_null(ringfx_effect_why_idle(effect, "layers[0].delay"));
    ck_assert_ptr_nonnull(ringfx_effect_why_idle(effect, "layers[1].delay"));
    ck_assert_ptr_null(ringfx_effect_why_idle(effect, "layers[2].delay"));
    ck_assert_ptr_null(ringfx_effect_why_idle(effect, NULL));
    ck_assert_ptr_null(ringfx_effect_why_idle(NULL, "layers[0]"));
}

TEST(every_key_of_a_layer_has_a_section) {
    const ringfx_property_group *layer = ringfx_effect_properties()->properties->group;
    for (uint32_t i = 0; i < layer->property_count; i++)
        ck_assert_msg(layer->properties[i].section, "%s", layer->properties[i].name);
}
