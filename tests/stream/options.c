#include "scripted.h"

#include <string.h>

SCRIPTED_TEST(mapping_is_write_only_and_coherent_by_default) {
    CREATE_STREAM(.capacity = 64);
    const GLbitfield flags = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    ck_assert(scripted.driver.storage_flags == flags && scripted.driver.mapping_flags == flags);
    const ringfx_slice slice = reserve(8);
    ASSERT_OK(ringfx_stream_flush(scripted.stream, &slice));
    ck_assert_uint_eq(scripted.driver.flushes, 0);
}

SCRIPTED_TEST(client_storage_and_explicit_flushes_reach_the_driver) {
    CREATE_STREAM(.capacity = 64, .uniform_size = 4, .client_storage = true,
                  .explicit_flush = true);
    const Driver *driver = &scripted.driver;
    const GLbitfield flags = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT;
    ck_assert_uint_eq(driver->storage_flags, flags | GL_CLIENT_STORAGE_BIT);
    ck_assert_uint_eq(driver->mapping_flags, flags | GL_MAP_FLUSH_EXPLICIT_BIT);
    reserve(3);
    ringfx_slice slice = reserve(20);
    ASSERT_OK(ringfx_stream_shrink(scripted.stream, &slice, 10));
    ASSERT_OK(ringfx_stream_flush(scripted.stream, &slice));
    ck_assert(driver->last_flush.offset == 3 && driver->last_flush.size == 10);
    ringfx_uniform_slot slot;
    ASSERT_OK(ringfx_uniforms_acquire(scripted.stream, 1, 0, &slot));
    ASSERT_OK(ringfx_uniforms_write(scripted.stream, 1, "abcd", 4));
    ck_assert(driver->last_flush.offset == slot.offset && driver->last_flush.size == 4);
}

SCRIPTED_LOOP_TEST(debug_mode_reports_a_write_past_the_end_once, 2) {
    CREATE_STREAM(.capacity = 64, .debug = true, .label = "bones");
    ringfx_slice slice = reserve(64);
    if (_i)
        ASSERT_OK(ringfx_stream_shrink(scripted.stream, &slice, 10));
    memset(slice.data, 0, slice.size + 1);
    submit(slice);
    ASSERT_CONTAINS(scripted.log.last, "\"bones\"");
    ASSERT_CONTAINS(scripted.log.last, "past its end");
    finish_gpu();
    end_frame();
    ck_assert_uint_eq(stats().debug_faults, 1);
}

SCRIPTED_LOOP_TEST(debug_mode_reports_a_write_after_submit_by_retirement_or_destruction, 2) {
    CREATE_STREAM(.capacity = 64, .debug = true);
    const ringfx_slice slice = reserve(32);
    submit(slice);
    ((char *)slice.data)[31] = 1;
    if (_i) {
        ringfx_stream_destroy(scripted.stream);
        scripted.stream = NULL;
    } else {
        finish_gpu();
        end_frame();
    }
    ASSERT_CONTAINS(scripted.log.last, "32 bytes at offset 0 was written after it was submitted");
}

SCRIPTED_TEST(debug_mode_reports_a_missing_flush) {
    CREATE_STREAM(.capacity = 64, .debug = true, .explicit_flush = true);
    const ringfx_slice flushed = reserve(8);
    ASSERT_OK(ringfx_stream_flush(scripted.stream, &flushed));
    submit(flushed);
    ck_assert_uint_eq(stats().debug_faults, 0);
    submit(reserve(8));
    ASSERT_CONTAINS(scripted.log.last, "without ringfx_stream_flush");
}

static ringfx_result create(ringfx_stream_desc desc) {
    return ringfx_stream_create(scripted.context, &desc, &scripted.stream);
}

SCRIPTED_TEST(wrong_descriptors_are_refused) {
    ASSERT_RESULT(create((ringfx_stream_desc){0}), RINGFX_INVALID);
    ASSERT_RESULT(create((ringfx_stream_desc){.capacity = 8, .uniform_slots = 3}), RINGFX_INVALID);
    ASSERT_RESULT(create((ringfx_stream_desc){.uniform_size = 8, .uniform_slots = 1}),
                  RINGFX_INVALID);
    ASSERT_RESULT(create((ringfx_stream_desc){.capacity = SIZE_MAX, .debug = true}),
                  RINGFX_TOO_LARGE);
    ASSERT_RESULT(create((ringfx_stream_desc){.uniform_size = SIZE_MAX / 3 + 1}), RINGFX_TOO_LARGE);
    ck_assert(!scripted.stream && scripted.log.count == 5);
}

SCRIPTED_TEST(creation_survives_each_failure_of_memory_storage_and_mapping) {
    const ringfx_stream_desc desc = {.capacity = 64, .uniform_size = 4, .debug = true};
    const int64_t live = scripted.allocator.live;
    scripted.driver.no_storage = true;
    ASSERT_RESULT(create(desc), RINGFX_OUT_OF_MEMORY);
    scripted.driver = (Driver){.no_mapping = true, .live_buffers = scripted.driver.live_buffers};
    ASSERT_RESULT(create(desc), RINGFX_OUT_OF_MEMORY);
    scripted.driver.no_mapping = false;
    for (uint32_t nth = 1; !scripted.stream; nth++) {
        ck_assert_int_eq(scripted.allocator.live, live);
        scripted.allocator.fail_in = nth;
        const ringfx_result result = create(desc);
        ASSERT_RESULT(result, scripted.allocator.fail_in ? RINGFX_OK : RINGFX_OUT_OF_MEMORY);
    }
}
