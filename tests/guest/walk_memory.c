/* The walk's use of the stream that it shares with the world, and of owners of its own. */
#include "walk.h"

static void reserve(ringfx_stream *stream, ringfx_slice *slice) {
    walk.dubious = true; /* it may be full */
    if (one_in(4)) {
        CALL(ringfx_stream_upload(stream, "some bytes", 1 + below(10), 0, slice));
        return;
    }
    CALL(ringfx_stream_reserve(stream, &(ringfx_reserve_desc){amount(4000), amount(24)}, slice));
    if (!walk.accepted)
        return;
    /* Were these bytes also the world's, its records would be nonsense. */
    memset(slice->data, 0xFF, slice->size);
    CALL(ringfx_stream_flush(stream, slice));
}

static void close_slice(ringfx_stream *stream, ringfx_slice *slice) {
    const uint32_t way = below(3);
    if (way == 0)
        CALL(ringfx_stream_cancel(stream, slice));
    else if (way == 1)
        CALL(ringfx_stream_submit(stream, slice, 1));
    else
        CALL(ringfx_stream_submit_shared(stream, slice, 1, NULL, 0));
    walk.stale = true;
    CALL(ringfx_stream_submit(stream, slice, 1));
    slice->data = NULL;
}

static void use_a_uniform_slot(ringfx_stream *stream) {
    const uint64_t frame = walk.uniform_frame;
    walk.dubious = true; /* it may be in flight */
    CALL(ringfx_uniforms_acquire(stream, frame, 0, &(ringfx_uniform_slot){0}));
    if (!walk.accepted)
        return;
    CALL(ringfx_uniforms_write(stream, frame, (float[4]){0}, 4 * sizeof(float)));
    CALL(ringfx_uniforms_flush(stream, frame));
    CALL(ringfx_uniforms_submit(stream, frame));
    walk.dubious = true;
    CALL(ringfx_uniforms_retire(stream, frame, 0));
    walk.uniform_frame++;
}

void use_the_stream(void) {
    ringfx_stream *stream = walk.scene.stream;
    ringfx_slice *slice = &walk.slices[below(OPEN_SLICES)];
    const uint32_t way = below(8);
    if (way == 0) {
        use_a_uniform_slot(stream);
    } else if (way == 1) {
        ringfx_stream_stats stats;
        CALL(ringfx_stream_end_frame(stream));
        CALL(ringfx_stream_get_stats(stream, &stats));
        ck_assert_uint_le(stats.ring.bytes_in_flight, stats.ring.capacity);
        ck_assert_uint_eq(stats.debug_faults, 0);
    } else if (way == 3 && one_in(4)) {
        CALL(ringfx_stream_submit_all(stream));
        memset(walk.slices, 0, sizeof walk.slices);
    } else if (!slice->data) {
        reserve(stream, slice);
    } else if (way == 2) {
        CALL(ringfx_stream_shrink(stream, slice, 1 + below((uint32_t)slice->size)));
    } else {
        close_slice(stream, slice);
    }
}

void close_slices(void) {
    for (int i = 0; i < OPEN_SLICES; i++) {
        if (walk.slices[i].data)
            close_slice(walk.scene.stream, &walk.slices[i]);
    }
}

static void use_a_ring(void) {
    ringfx_ring *ring = NULL;
    const size_t size = 1 + below(100);
    CALL(ringfx_ring_create(&(ringfx_ring_desc){100, 4, 1, gpu.desc.allocator, gpu.desc.log},
                            &ring));
    CALL(ringfx_ring_reserve(ring, &(ringfx_ring_reserve_desc){size, .fences = {1}},
                             &(ringfx_spans){0}));
    size_t freed = 0;
    CALL(ringfx_ring_complete(ring, 0, 1, &freed));
    ringfx_ring_stats stats;
    CALL(ringfx_ring_get_stats(ring, &stats));
    ck_assert(freed == size && stats.bytes_in_flight == 0);
    ringfx_ring_destroy(ring);
}

static void use_a_fifo(void) {
    static const char records[16];
    ringfx_fifo *fifo = NULL;
    const uint32_t count = below(sizeof records);
    CALL(ringfx_fifo_create(&(ringfx_fifo_desc){8, 1, NULL, gpu.desc.allocator, gpu.desc.log},
                            &fifo));
    CALL(ringfx_fifo_write(fifo, records, count, amount(16), NULL));
    CALL(ringfx_fifo_consume(fifo, NULL, amount(16), NULL));
    ringfx_fifo_stats stats;
    CALL(ringfx_fifo_get_stats(fifo, &stats));
    ck_assert_uint_eq(stats.written + stats.dropped, count);
    ringfx_fifo_destroy(fifo);
}

void use_other_owners(void) {
    use_a_ring();
    use_a_fifo();
    ringfx_context *context = NULL;
    ringfx_world *world = NULL;
    ringfx_memory memory;
    CALL(ringfx_context_create(&gpu.desc, &context));
    CALL(ringfx_context_get_info(context, &(ringfx_context_info){0}));
    CALL(ringfx_world_create(context, &(ringfx_world_desc){.capacity = 1 + below(1000)}, &world));
    CALL(ringfx_world_update(world, number(0, 1)));
    ringfx_world_destroy(world);
    CALL(ringfx_context_get_memory(context, &memory));
    ck_assert_uint_eq(memory.gpu_bytes, 0);
    ringfx_context_destroy(context);
}
