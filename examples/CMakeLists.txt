# A part of ringfx's build, or a project of its own against an installed ringfx: see README.md.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    cmake_minimum_required(VERSION 3.22...3.25)
    project(ringfx_examples LANGUAGES C)
    include(Standalone.cmake)
endif()

find_package(OpenGL QUIET COMPONENTS OpenGL EGL)
if(TARGET OpenGL::EGL)
    add_executable(example_streaming streaming.c)
    ringfx_target_strict(example_streaming)
    target_compile_definitions(example_streaming PRIVATE EXAMPLES_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(example_streaming PRIVATE ringfx::ringfx OpenGL::EGL OpenGL::OpenGL m)
else()
    message(STATUS "Leaving out the example streaming, which needs EGL")
endif()

# An ordinary glad, as an engine would have: global names, and nothing shared with ringfx's.
if(RINGFX_GLAD_GENERATOR)
    add_custom_command(OUTPUT glad/src/gl.c glad/include/glad/gl.h VERBATIM
        COMMAND ${RINGFX_GLAD_GENERATOR} --quiet --reproducible --api gl:core=4.5 --extensions=
                --out-path glad c)
    add_library(host_glad STATIC glad/src/gl.c)
    target_include_directories(host_glad SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/glad/include)
endif()

add_subdirectory(arena)
add_subdirectory(hosts)
