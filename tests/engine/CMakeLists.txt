ringfx_add_test(engine GPU SOURCES ../draw/picture.c ../draw/studio.c
    control.c lights.c live_meshes.c outputs.c parameters.c quality.c seek.c shading.c strands.c
    ON_ZINK reset_leaves even_by_area brightest_come_first LONG_ON_ZINK NO_MORE_ON_ZINK
    ON_LLVMPIPE reset_ alive quality_ seek_ even_by_area brightest_come_first beam_runs)
