include(CMakeDependentOption)
find_package(OpenGL QUIET COMPONENTS EGL)
cmake_dependent_option(RINGFX_HEADLESS_EGL "Make windowless contexts with EGL instead of GLFW" ON
                       "TARGET OpenGL::EGL" OFF)

add_custom_command(OUTPUT gl_names.h gl_prototypes.inc VERBATIM
    DEPENDS ${RINGFX_GLAD_INCLUDE_DIR}/glad/gl.h
            ${PROJECT_SOURCE_DIR}/cmake/ListGlPrototypes.cmake
    COMMAND ${CMAKE_COMMAND} -DHEADER=${RINGFX_GLAD_INCLUDE_DIR}/glad/gl.h
            -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}
            -P ${PROJECT_SOURCE_DIR}/cmake/ListGlPrototypes.cmake)

add_library(ringfx_headless STATIC canvas.c headless.c gl_names.h)
ringfx_target_strict(ringfx_headless)
target_include_directories(ringfx_headless PUBLIC . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(ringfx_headless PUBLIC ringfx_glad)
if(RINGFX_HEADLESS_EGL)
    target_sources(ringfx_headless PRIVATE platform_egl.c)
    target_link_libraries(ringfx_headless PRIVATE OpenGL::EGL)
else()
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT TARGET OpenGL::EGL)
        message(WARNING "libEGL or libOpenGL was not found (Debian: libegl-dev, libopengl-dev), "
                        "so the command and the tests will need a display.")
    endif()
    target_sources(ringfx_headless PRIVATE platform_glfw.c)
    target_link_libraries(ringfx_headless PRIVATE ringfx_glfw)
endif()
