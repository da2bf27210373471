ringfx_add_test(glsl_names PRIVATE_HEADERS SOURCES glsl_names.c)
ringfx_add_test(collisions GPU SOURCES rig.c solids.c response.c)
ringfx_add_test(interaction GPU SOURCES rig.c children.c events.c flocks.c forces.c limits.c)
ringfx_add_test(custom_glsl GPU SOURCES rig.c custom.c manual.c LIBRARIES ringfx::file)
