add_executable(example_streaming streaming.c)
ringfx_target_strict(example_streaming)
target_compile_definitions(example_streaming PRIVATE EXAMPLES_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(example_streaming PRIVATE ringfx::ringfx ringfx_headless)
if(UNIX)
    target_link_libraries(example_streaming PRIVATE m)
endif()

add_subdirectory(hosts)
