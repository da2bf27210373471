ringfx_add_test(glsl_names PRIVATE_HEADERS SOURCES glsl_names.c)
ringfx_add_test(collisions GPU SOURCES rig.c solids.c response.c
    ON_ZINK moving_platform NO_MORE_ON_ZINK)
ringfx_add_test(interaction GPU SOURCES rig.c children.c events.c flocks.c forces.c limits.c
    ON_ZINK rain_reports events_past brute_force)
ringfx_add_test(custom_glsl GPU SOURCES rig.c custom.c manual.c LIBRARIES ringfx::file
    ON_ZINK debug_buffer)
ringfx_add_test(hooks GPU PRIVATE_HEADERS SOURCES rig.c hooks.c ON_ZINK queued)
