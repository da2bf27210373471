ringfx_add_test(properties GPU
    SOURCES ../effects/fixture.c ../effects/picture.c compare.c recipe.c
        call_order.c clocks.c cuts.c long_steps.c overload.c trails.c transforms.c true_motion.c
    ON_ZINK between_fixed_steps prewarmed_trail many_places LONG_ON_ZINK NO_MORE_ON_ZINK
    ON_LLVMPIPE closed_forms one_by_one trail streak firings always_alive full_world)
