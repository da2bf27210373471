ringfx_add_test(style GPU SOURCES ../draw/picture.c ../draw/studio.c
    blends.c colors.c materials.c meshes.c order.c pixel_hooks.c poses.c
    ON_ZINK multiplies_in_order)
