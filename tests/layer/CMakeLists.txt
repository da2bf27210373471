file(GLOB sources CONFIGURE_DEPENDS *.c)
ringfx_add_test(layer GPU SOURCES ${sources})
