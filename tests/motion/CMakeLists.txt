ringfx_add_test(motion GPU
    SOURCES ../effects/fixture.c ../effects/picture.c arranging.c births.c hook_state.c steering.c
    ON_ZINK even_burst_closes LONG_ON_ZINK NO_MORE_ON_ZINK)
