#include "engine.h"

enum {
    ROOM = 4
};

typedef struct LightList {
    uint32_t before, count, zeros[3];
    ringfx_gathered_light lights[ROOM];
    uint32_t after;
} LightList;

static LightList gather(void) {
    LightList list;
    memset(&list, 0xff, sizeof list);
    const GLuint buffer = make_buffer(&list, sizeof list);
    ASSERT_OK(ringfx_world_gather_lights(studio.world, buffer, offsetof(LightList, count), ROOM));
    glGetNamedBufferSubData(buffer, 0, sizeof list, &list);
    glDeleteBuffers(1, &buffer);
    ck_assert(list.before == UINT32_MAX && list.after == UINT32_MAX && list.zeros[2] == 0);
    for (uint32_t i = list.count; i < ROOM; i++)
        ck_assert_mem_eq(&list.lights[i], &(ringfx_gathered_light){0}, sizeof list.lights[i]);
    return list;
}

DRAW_TEST(brightest_come_first_among_the_layers_that_give_light) {
    ck_assert_uint_eq(gather().count, 0);
    const ringfx_effect effect =
        EFFECT({.spawn = ONE_BURST(1), LASTING, COLORED(1, 0.5F, 0, 0.5F), .light = {3, 4}},
               {.spawn = ONE_BURST(9), LASTING, COLORED(999, 999, 999, 1)});
    for (int i = 0; i < 100; i++) {
        const float level = (float)(i * 37 % 100 + 1);
        ASSERT_OK(ringfx_emitter_set_tint(studio.world, emitter_at(effect, level, 2),
                                          VALUE(level, level, level, 1)));
    }
    step(FRAME);
    const LightList list = gather();
    ck_assert_uint_eq(list.count, ROOM);
    for (int i = 0; i < ROOM; i++) {
        const float level = 100 - (float)i;
        const ringfx_gathered_light expected = {{level, 2, -FOCUS}, 3, {2 * level, level, 0}, 0};
        ck_assert_mem_eq(&list.lights[i], &expected, sizeof expected);
    }
}

DRAW_TEST(equal_lights_all_count_and_follow_their_emitters_look) {
    const ringfx_effect effect = EFFECT({.spawn = ONE_BURST(1), LASTING, .light.radius = 3});
    const ringfx_emitter first = emitter_at(effect, 1, 0), second = emitter_at(effect, 2, 0);
    step(FRAME);
    LightList list = gather();
    ck_assert(list.count == 2 && list.lights[0].position[0] + list.lights[1].position[0] == 3);
    ASSERT_OK(ringfx_emitter_set_layer_muted(studio.world, first, 0, true));
    ASSERT_OK(ringfx_emitter_set_opacity(studio.world, second, 0.5F));
    ASSERT_OK(ringfx_emitter_set_scale(studio.world, second, 2));
    step(FRAME);
    list = gather();
    ck_assert(list.count == 1 && list.lights[0].color[0] == 0.5F && list.lights[0].radius == 6);
    run_frames(studio.world, 3, 4);
    ck_assert_uint_eq(gather().count, 0);
}

DRAW_TEST(list_that_does_not_fit_its_buffer_is_refused) {
    const GLuint buffer = make_buffer(NULL, 16 + 32);
    ASSERT_OK(ringfx_world_gather_lights(studio.world, buffer, 0, 1));
    ASSERT_RESULT(ringfx_world_gather_lights(studio.world, buffer, 4, 1), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_world_gather_lights(studio.world, buffer, 2, 1), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_world_gather_lights(studio.world, 0, 0, 1), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_world_gather_lights(studio.world, buffer, 0, 65), RINGFX_TOO_LARGE);
}
