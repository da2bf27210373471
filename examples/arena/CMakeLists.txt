foreach(library ringfx::file ringfx_glfw ringfx_cglm ringfx_stb host_glad)
    if(NOT TARGET ${library})
        message(STATUS "Leaving out the example arena, which needs ${library}")
        return()
    endif()
endforeach()

add_executable(example_arena figure.c game.c main.c plumbing.c renderer.c)
ringfx_target_strict(example_arena)
target_compile_definitions(example_arena PRIVATE
    ARENA_DIRECTORY="${CMAKE_CURRENT_SOURCE_DIR}"
    EFFECTS_DIRECTORY="${CMAKE_CURRENT_SOURCE_DIR}/../../effects")
target_link_libraries(example_arena PRIVATE
    ringfx::ringfx ringfx::file ringfx_glfw ringfx_cglm ringfx_stb host_glad)

find_package(OpenGL QUIET COMPONENTS EGL)
if(TARGET OpenGL::EGL)
    target_sources(example_arena PRIVATE headless.c)
    target_compile_definitions(example_arena PRIVATE ARENA_HEADLESS)
    target_link_libraries(example_arena PRIVATE OpenGL::EGL)
endif()
