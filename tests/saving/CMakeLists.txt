ringfx_add_test(saving GPU
    SOURCES ../effects/fixture.c ../effects/picture.c ../properties/compare.c ../properties/recipe.c
        bytes.c exactness.c game.c refusals.c releases.c
    ON_ZINK kill_cam LONG_ON_ZINK NO_MORE_ON_ZINK ON_LLVMPIPE kill_cam refused too_small version_1)
