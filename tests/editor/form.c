#include "model/form.h"
#include "fixture.h"

#include <string.h>

static Form form;

static const Field *find(FormFilter filter, const char *key) {
    form_fill(&form, session.document, 0, filter);
    for (uint32_t i = 0; i < form.count; i++)
        if (strcmp(key_within_layer(form.fields[i].key.text), key) == 0)
            return &form.fields[i];
    return NULL;
}

EDITOR_TEST(each_key_of_the_table_is_shown_or_has_no_effect) {
    open_layers("{'spawn': {'rate': 1}}");
    const ringfx_property_group *layer = ringfx_effect_properties()->properties->group;
    for (uint32_t i = 0; i < layer->property_count; i++) {
        const char *name = layer->properties[i].name;
        const bool idle =
            ringfx_effect_why_idle(session_effect(&session), key_format("layers[0].%s", name).text);
        ck_assert_msg(idle == !find((FormFilter){0}, name), "%s", name);
        ck_assert_msg(layer->properties[i].type == RINGFX_PROPERTY_GROUP ||
                          find((FormFilter){.search = name}, name) == form.fields,
                      "%s", name);
    }
}

EDITOR_TEST(idle_key_shows_only_if_the_file_has_it) {
    open_layers("{'stretch': 1, 'forces': [{'type': 'vortex', 'pull': 1}]}");
    ASSERT_CONTAINS(find((FormFilter){0}, "stretch")->idle, "facing");
    ck_assert_ptr_null(find((FormFilter){0}, "alpha_cutoff"));
    const Field *forces = find((FormFilter){.only_changed = true}, "forces");
    ck_assert_uint_eq(form.count, 5);
    ck_assert_int_eq(form.fields + forces->end - forces, 4);
    ck_assert(forces[1].element);
}

EDITOR_TEST(search_reads_names_and_descriptions_in_any_case) {
    open_layers("{}");
    ck_assert_ptr_eq(find((FormFilter){.search = "Shape TYPE"}, "shape.type"), form.fields);
    ck_assert_ptr_nonnull(find((FormFilter){.search = "curl"}, "noise.strength"));
    ck_assert_ptr_null(find((FormFilter){.search = "zebra ["}, "size"));
    ck_assert_uint_eq(form.count, 0);
}

EDITOR_TEST(form_has_room_for_the_fullest_layer) {
    open_layers("{'glsl': {'source': 'x'}, 'pixel_glsl': {'source': 'x'}}");
    static const char *const lists[] = {
        "spawn.bursts",          "forces",       "children", "glsl.parameters",
        "pixel_glsl.parameters", "pixel_images", "drives"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const Key list = key_format("layers[0].%s", lists[i]);
        while (edit_append(&session, list.text))
            continue;
        ck_assert_msg(get(list.text).whole == get(list.text).property->max, "%s", complaint);
    }
    form_fill(&form, session.document, 0, (FormFilter){.search = "e"});
    ck_assert_uint_lt(form.count, MOST_FIELDS);
}
