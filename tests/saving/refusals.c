#include "game.h"
#include "support/dice.h"

static void assert_refused(const uint8_t *bytes, size_t size, ringfx_result result,
                           const char *why) {
    const Save before = save();
    ASSERT_RESULT(ringfx_world_restore(world, bytes, size), result);
    ASSERT_CONTAINS(gpu.log.last, why);
    const Save after = save();
    ck_assert_uint_eq(after.size, before.size);
    ck_assert_mem_eq(after.bytes, before.bytes, before.size);
    free(before.bytes);
    free(after.bytes);
}

WORLD_TEST(buffer_that_is_too_small_gives_the_size_and_is_untouched) {
    start_game();
    const Save saved = save();
    ck_assert_uint_eq(gpu.log.count, 0);
    size_t size = 0;
    memset(saved.bytes, 0, saved.size);
    ASSERT_RESULT(ringfx_world_save_blocking(world, saved.bytes, saved.size - 1, &size),
                  RINGFX_TOO_LARGE);
    ck_assert(size == saved.size && saved.bytes[0] == 0 && saved.bytes[SAVE_HEADER] == 0);
    ASSERT_RESULT(ringfx_world_save_blocking(world, NULL, 9, &size), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_world_save_blocking(world, saved.bytes, 9, NULL), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_world_restore(world, NULL, 9), RINGFX_INVALID);
    free(saved.bytes);
}

WORLD_TEST(bad_bytes_are_refused_by_name_and_change_nothing) {
    const Game game = start_game();
    const Save saved = save();
    play_on(&game);
    const size_t sizes[] = {0, 5, SAVE_HEADER, saved.size / 2, saved.size - 1};
    for (size_t i = 0; i < COUNT(sizes); i++)
        assert_refused(saved.bytes, sizes[i], RINGFX_INVALID, "cut short");
    assert_refused((const uint8_t *)"{\"version\": 1}", 14, RINGFX_INVALID, "no saved world");
    for (size_t at = 0; at < saved.size; at++) {
        saved.bytes[at] ^= (uint8_t)(1 << at % 8);
        ASSERT_RESULT(ringfx_world_restore(world, saved.bytes, saved.size), RINGFX_INVALID);
        if (at == saved.size / 2)
            assert_refused(saved.bytes, saved.size, RINGFX_INVALID, "damaged");
        saved.bytes[at] ^= (uint8_t)(1 << at % 8);
    }
    saved.bytes[8] = 2;
    assert_refused(saved.bytes, saved.size, RINGFX_INVALID, "too new");
    free(saved.bytes);
}

WORLD_TEST(other_effects_and_a_small_pool_are_refused_by_name) {
    start_game();
    const Save saved = save();
    remake_world((ringfx_world_desc){.capacity = 10});
    play_effect(load_effect(&spring_desc));
    step(0.2F);
    assert_refused(saved.bytes, saved.size, RINGFX_INVALID, "fx/rocket.json");
    const ringfx_effect rocket =
        load_effect(&(ringfx_effect_desc){rocket_desc.name, &rocket_layers[1], 1});
    assert_refused(saved.bytes, saved.size, RINGFX_INVALID, "no layer \"shells\"");
    ASSERT_OK(ringfx_effect_set(world, rocket, &rocket_desc));
    assert_refused(saved.bytes, saved.size, RINGFX_TOO_LARGE, "capacity is 10");
    free(saved.bytes);
}

/* The checksum is mended after each change, so these reach the reader, and some the GPU. */
WORLD_TEST(world_bears_whatever_the_reader_accepts) {
    remake_world((ringfx_world_desc){.capacity = 500, .trail_capacity = 64});
    start_game();
    const Save saved = save();
    uint8_t *changed = malloc(saved.size);
    uint64_t dice = 1;
    uint32_t accepted = 0;
    for (int turn = 0; turn < 300; turn++) {
        memcpy(changed, saved.bytes, saved.size);
        const uint32_t reach = (uint32_t)(turn % 2 ? saved.size : 1500) - SAVE_HEADER;
        for (uint32_t i = 0; i < 3; i++)
            changed[SAVE_HEADER + roll(&dice, reach)] = (uint8_t)roll(&dice, 256);
        seal(changed, saved.size);
        if (ringfx_world_restore(world, changed, saved.size) != RINGFX_OK)
            continue;
        accepted++;
        static Picture picture;
        step(FRAME);
        take_picture(&picture, 0);
        ASSERT_OK(ringfx_world_reset(world));
        ringfx_world_stats stats;
        ASSERT_OK(ringfx_world_read_stats_blocking(world, &stats));
        ck_assert(stats.alive == 0 && stats.trails == 0 && stats.emitters == 0);
    }
    ck_assert(accepted > 30 && accepted < 270);
    free(changed);
    free(saved.bytes);
}
