ringfx_glob(sources *.c)
add_library(ringfx_viewing STATIC ${sources})
ringfx_target_strict(ringfx_viewing)
ringfx_target_shaders(ringfx_viewing)
target_link_libraries(ringfx_viewing
    PUBLIC ringfx::file ringfx_system ringfx_headless ringfx_glfw ringfx_cglm PRIVATE ringfx_stb)
