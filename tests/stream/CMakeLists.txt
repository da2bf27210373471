ringfx_add_test(ring SOURCES ring.c ring_model.c fifo.c)
ringfx_add_test(stream_scripted
    SOURCES scripted.c slices.c fences.c options.c statistics.c uniforms.c walk.c)
ringfx_add_test(stream_threads SOURCES scripted.c threads.c)
ringfx_add_test(stream GPU SOURCES soak.c)
