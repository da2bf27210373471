ringfx_add_test(shaders GPU SOURCES variants.c PRIVATE_HEADERS LONG_ON_ZINK)
