ringfx_add_test(loading GPU LIBRARIES ringfx::file
    SOURCES fixture.c frames.c memory.c programs.c queue.c warm_up.c
    ON_ZINK too_early one_fence NO_MORE_ON_ZINK
    ON_LLVMPIPE one_alpha one_fence nothing_plays image released queue slice fails same_kinds)
