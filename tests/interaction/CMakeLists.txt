ringfx_add_test(glsl_names PRIVATE_HEADERS SOURCES glsl_names.c)
