/* Effect files in a world. tests/file has the reader's own tests. */
#include "fixture.h"

#include <ringfx/file.h>
#include <stdio.h>

#define SAMPLES SOURCE_DIR "/tests/file/samples/"

WORLD_TEST(rocket_flies_as_its_file_says) {
    ringfx_effect effect = {0};
    ASSERT_OK(ringfx_effect_load(world, SAMPLES "rocket.json", &effect));
    play_effect(effect);
    step(0.01F);
    const ringfx_particle rocket = living().at[0];
    ASSERT_NEAR(rocket.lifetime, 1.4, 0.2);
    ASSERT_NEAR(length_of(rocket.velocity), 15, 1.2);
    ck_assert_double_gt(rocket.velocity[1] / length_of(rocket.velocity), cos(8.1 * PI / 180));
    run_frames(world, 16, 0.1F);
    const uint32_t stars = of_layer(living(), 1).count;
    ck_assert(stars == 600 || stars == 900);
}

/* Every file is a TGA of one white pixel. */
static ringfx_result read_image(void *user, const char *path, ringfx_bytes *bytes) {
    static const uint8_t tga[] = {[2] = 2, [12] = 1, [14] = 1, [16] = 24, [18] = 255, 255, 255};
    (void)user, (void)path;
    *bytes = (ringfx_bytes){tga, sizeof tga};
    return RINGFX_OK;
}

/* One particle that lives long. The text lasts until the next call. */
static const ringfx_load_desc *one_with(const char *members) {
    static char text[256];
    static const ringfx_load_desc desc = {
        .path = "one.json", .text = text, .file_system.read = read_image};
    snprintf(text, sizeof text,
             "{\"layers\":[{\"spawn\":{\"bursts\":[{\"count\":1}]},\"lifetime\":9,"
             "\"texture\":\"a.tga\",%s}]}",
             members);
    return &desc;
}

WORLD_TEST(reload_reaches_the_living_and_a_bad_one_changes_nothing) {
    ringfx_effect effect = {0};
    ASSERT_OK(ringfx_effect_load_with(world, one_with("\"gravity\":[2,0,0]"), &effect));
    play_effect(effect);
    step(1);

    ASSERT_RESULT(ringfx_effect_reload(world, effect, one_with("\"gravity\":[7,0,0")),
                  RINGFX_INVALID);
    ASSERT_CONTAINS(gpu.log.last, "one.json: line 1, column ");
    ASSERT_RESULT(ringfx_effect_reload(world, effect, one_with("\"loop\":true")), RINGFX_INVALID);
    ASSERT_CONTAINS(gpu.log.last, "one.json: layers[0].duration is 0");
    const char *broken = "\"glsl\":{\"source\":\"void ringfx_spawn() { oops; }\"}";
    ASSERT_RESULT(ringfx_effect_reload(world, effect, one_with(broken)), RINGFX_SHADER_ERROR);
    ASSERT_CONTAINS(gpu.log.last, "one.json");
    step(1);
    ASSERT_VECTOR(only(living()).velocity, 4, 0, 0, 1e-4);

    ASSERT_OK(ringfx_effect_reload(world, effect, one_with("\"gravity\":[-1,0,0]")));
    step(1);
    ASSERT_VECTOR(only(living()).velocity, 3, 0, 0, 1e-4);
}

WORLD_TEST(reloading_images_again_and_again_takes_no_more_memory) {
    ringfx_effect effect = {0};
    ringfx_memory settled = {0}, last = {0};
    ASSERT_OK(ringfx_effect_load_with(world, one_with("\"size\":1"), &effect));
    play_effect(effect);
    for (int i = 0; i < 40; i++) {
        ASSERT_OK(ringfx_effect_reload(world, effect, one_with("\"size\":1")));
        step(0.01F);
        ck_assert_uint_eq(alive(), 1);
        ASSERT_OK(ringfx_context_get_memory(gpu.context, i < 4 ? &settled : &last));
    }
    ck_assert_uint_eq(last.gpu_bytes, settled.gpu_bytes);
    ck_assert_uint_eq(last.cpu_bytes, settled.cpu_bytes);
}
