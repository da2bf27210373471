ringfx_add_test(shaders GPU SOURCES variants.c PRIVATE_HEADERS ON_ZINK together custom)
