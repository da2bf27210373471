add_executable(example_streaming streaming.c)
ringfx_target_strict(example_streaming)
target_compile_definitions(example_streaming PRIVATE EXAMPLES_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(example_streaming PRIVATE ringfx::ringfx ringfx_headless)
if(UNIX)
    target_link_libraries(example_streaming PRIVATE m)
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
