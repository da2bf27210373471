# It reads the POSIX clock.
if(NOT UNIX)
    return()
endif()

add_executable(ringfx-bench-upload draws.c main.c timing.c ways.c ../harness/calls.c
    ../harness/median.c ../harness/require.c)
target_include_directories(ringfx-bench-upload PRIVATE ..)
ringfx_target_strict(ringfx-bench-upload)
target_compile_definitions(ringfx-bench-upload PRIVATE UPLOAD_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(ringfx-bench-upload PRIVATE ringfx::ringfx ringfx_headless)
