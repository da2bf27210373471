/* Edits, and their undo. */
#include "fixture.h"
#include "model/form.h"

#include <stdlib.h>
#include <string.h>

EDITOR_TEST(drag_is_one_step_and_redo_ends_with_a_new_edit) {
    open_layers("{'drag': 1 /* air */}");
    for (int i = 2; i <= 9; i++)
        ck_assert(SET("layers[0].drag", FLOAT, .number = i));
    session_settle(&session);
    ck_assert_str_eq(session_undo_label(&session), "drag");
    session_undo(&session);
    ck_assert(!session_is_modified(&session) && !session_undo_label(&session));
    session_redo(&session);
    ASSERT_HAS("'drag': 9 /* air */");

    session_undo(&session);
    ck_assert(SET("layers[0].wind", FLOAT, .number = 1));
    ck_assert_ptr_null(session_redo_label(&session));
}

EDITOR_TEST(drag_that_ends_where_it_began_is_no_step) {
    open_layers("{'drag': 1}");
    ck_assert(SET("layers[0].drag", FLOAT, .number = 2) &&
              SET("layers[0].drag", FLOAT, .number = 1));
    session_settle(&session);
    ck_assert_ptr_null(session_undo_label(&session));
}

EDITOR_TEST(refused_edit_says_why_and_changes_nothing) {
    open_layers("{'shape': {'type': 'ring', 'radius': 1}}");
    const uint64_t revision = session.revision;
    ck_assert(!SET("layers[0].shape.inner_radius", FLOAT, .number = 2));
    ASSERT_CONTAINS(complaint, "inner_radius is 2; allowed: up to the radius");
    ck_assert(!session_is_modified(&session) && session.revision == revision);
}

EDITOR_TEST(key_brings_what_it_needs_and_a_new_type_drops_what_it_does_not) {
    open_layers("{}");
    ck_assert(SET("layers[0].shape.type", ENUM, .whole = RINGFX_SHAPE_SPHERE));
    ck_assert_float_gt(get("layers[0].shape.radius").number, 0);
    ck_assert(SET("layers[0].shape.type", ENUM, .whole = RINGFX_SHAPE_BOX));
    ck_assert(!get("layers[0].shape.radius").stated && get("layers[0].shape.size").stated);
    ck_assert(edit_reset(&session, "layers[0].shape.type") && !get("layers[0].shape").stated);
}

static bool try_field(const Field *field, uint32_t choice) {
    const char *key = field->key.text;
    ringfx_value value = field->value;
    switch (value.type) {
    case RINGFX_PROPERTY_GROUP:
    case RINGFX_PROPERTY_NAME:
    case RINGFX_PROPERTY_PATH:
        return true;
    case RINGFX_PROPERTY_LIST:
    case RINGFX_PROPERTY_PALETTE:
        return edit_append(&session, key);
    case RINGFX_PROPERTY_SOURCE:
        return edit_start_source(&session, key);
    case RINGFX_PROPERTY_CURVE:
        return edit_set_json(&session, key, "[[0, 1], [1, 0]]");
    case RINGFX_PROPERTY_GRADIENT:
        return edit_set_json(&session, key, "[[0, [1, 0, 0, 1]]]");
    case RINGFX_PROPERTY_TEXTURE:
    case RINGFX_PROPERTY_MESH:
    case RINGFX_PROPERTY_FIELD:
        return edit_set_json(&session, key, "{\"host\": \"h\"}");
    default:
        value.on = true;
        value.whole = value.type == RINGFX_PROPERTY_ENUM ? choice : 2;
        value.number = value.vector[0] = value.range.min = 0.5F;
        value.range.max = 1;
        return edit_set(&session, key, &value);
    }
}

EDITOR_TEST(every_key_that_a_new_layer_shows_can_be_set_at_once) {
    static Form form;
    ck_assert(storage_new(&session, NULL));
    form_fill(&form, session.document, 0, (FormFilter){0});
    const uint32_t count = form.count;
    ck_assert_uint_gt(count, 80);
    for (uint32_t i = 0; i < count; i++) {
        const ringfx_property *property = form.fields[i].value.property;
        const uint32_t last = property->type == RINGFX_PROPERTY_ENUM ? (uint32_t)property->max : 0;
        for (uint32_t choice = 0; choice <= last; choice++) {
            ck_assert_msg(try_field(&form.fields[i], choice), "%s: %s", form.fields[i].key.text,
                          complaint);
            session_undo(&session);
            form_fill(&form, session.document, 0, (FormFilter){0});
        }
    }
}

static uint32_t roll(uint32_t count) {
    return (uint32_t)random() % count;
}

EDITOR_TEST(any_run_of_edits_is_undone_and_redone_text_for_text) {
    static Form form;
    char *texts[200];
    uint32_t count = 0;
    srandom(19);
    ck_assert(storage_new(&session, "sword_slash.json"));
    while (count < COUNT_OF(texts)) {
        if (count == 0 || strcmp(texts[count - 1], session_text(&session)) != 0)
            texts[count++] = strdup(session_text(&session));
        if (count == COUNT_OF(texts))
            break;
        const uint32_t layers = session_effect(&session)->layer_count, layer = roll(layers);
        form_fill(&form, session.document, layer, (FormFilter){0});
        const Field *field = &form.fields[roll(form.count)];
        switch (roll(12)) {
        case 0:
            layers_duplicate(&session, layer);
            break;
        case 1:
            layers_remove(&session, layer);
            break;
        case 2:
            layers_move(&session, layer, roll(layers));
            break;
        case 3:
            edit_reset(&session, field->key.text);
            break;
        default:
            try_field(field, roll(2));
        }
        session_settle(&session);
    }
    for (uint32_t i = count - 1; i-- > 0;) {
        session_undo(&session);
        ck_assert(strcmp(ringfx_document_text(session.document), texts[i]) == 0);
    }
    for (uint32_t i = 0; i < count; i++, session_redo(&session)) {
        ck_assert(strcmp(session_text(&session), texts[i]) == 0);
        free(texts[i]);
    }
}
