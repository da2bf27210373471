ringfx_add_test(style GPU SOURCES ../draw/picture.c ../draw/studio.c
    blends.c colors.c materials.c meshes.c order.c pixel_hooks.c poses.c
    ON_ZINK multiplies_in_order leaves_out_what triangles_share LONG_ON_ZINK NO_MORE_ON_ZINK
    ON_LLVMPIPE multiplies_in_order outwards two_walls erosion pivot palette oldest)
