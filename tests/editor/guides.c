#include "model/guides.h"
#include "fixture.h"

#include <string.h>

static Guides guides;

static Handle *find_handle(const char *key) {
    guides_fill(&guides, session.document, 0, 0.1F);
    for (uint32_t i = 0; i < guides.handle_count; i++)
        if (strcmp(key_within_layer(guides.handles[i].key.text), key) == 0)
            return &guides.handles[i];
    return NULL;
}

static Handle *handle_of(const char *key) {
    Handle *handle = find_handle(key);
    ck_assert_msg(handle, "%s has no handle", key);
    return handle;
}

static ringfx_value drag(const char *key, float x, float y, float z) {
    return handle_value_at(handle_of(key), session.document, (vec3){x, y, z});
}

EDITOR_TEST(radius_lies_on_the_scaled_turned_and_moved_shape) {
    open_layers("{'offset': [0, 0, 5], 'shape': {'type': 'disc', 'radius': 1, 'scale': [2, 1, 1], "
                "'rotation_degrees': [0, 0, 90]}}");
    ck_assert_float_lt(glm_vec3_distance(handle_of("shape.radius")->position, (vec3){0, 2, 5}),
                       1e-5);
    ck_assert_float_eq(drag("shape.radius", 0.7F, 3.0011F, 5).number, 1.5F);
    ck_assert_float_eq(drag("shape.radius", 0, -1, 5).number, 0);
    ck_assert_ptr_null(find_handle("shape.length"));
    for (uint32_t i = 0; i < guides.line_count; i++)
        ck_assert_float_eq_tol(guides.lines[i].from[0], 0, 1e-5);
}

EDITOR_TEST(cone_gives_direction_spread_and_a_speed_that_keeps_its_range) {
    open_layers("{'velocity': {'direction': [1, 0, 0], 'speed': [2, 4], 'spread_degrees': 10}}");
    ck_assert_float_eq(drag("velocity.spread_degrees", 1, 0, 1).number, 45);
    ck_assert_float_eq(drag("velocity.direction", 0, 3, 4).vector[2], 0.8F);
    const ringfx_range speed =
        drag("velocity.speed", 2 * handle_of("velocity.speed")->position[0], 0, 0).range;
    ck_assert(speed.min == 4 && speed.max == 8);
}

EDITOR_TEST(force_is_placed_by_the_emitter_and_not_by_the_offset) {
    open_layers("{'offset': [9, 0, 0], 'forces': [{'type': 'blast', 'strength': 1, 'position': [0, "
                "1, 0], 'radius': 2}]}");
    ck_assert_float_lt(glm_vec3_distance(handle_of("forces[0].radius")->position, (vec3){2, 1, 0}),
                       1e-5);
    ck_assert_float_eq(drag("forces[0].position", 1, 2, 3).vector[1], 2);
}
