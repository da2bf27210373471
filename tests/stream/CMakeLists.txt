ringfx_add_test(ring SOURCES ring.c ring_model.c fifo.c)
ringfx_add_test(stream_scripted
    SOURCES scripted.c slices.c fences.c options.c statistics.c uniforms.c uploads.c walk.c)
ringfx_add_test(stream_threads SOURCES scripted.c threads.c)
ringfx_add_test(stream GPU SOURCES soak.c)

# Each checks its own results.
if(TARGET example_streaming)
    ringfx_add_gpu_command(example_streaming example_streaming)
endif()
if(TARGET ringfx-bench-upload)
    ringfx_add_gpu_command(bench_upload ringfx-bench-upload --quick)
endif()
