add_subdirectory(upload)

if(NOT UNIX)
    message(STATUS "ringfx-bench is left out: it needs POSIX")
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS cases/*.c harness/*.c subjects/*.c)
add_executable(ringfx-bench main.c ${sources})
ringfx_target_strict(ringfx-bench)
target_compile_definitions(ringfx-bench PRIVATE BENCH_DIRECTORY="${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(ringfx-bench PRIVATE
    . ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/glsl)
target_link_libraries(ringfx-bench PRIVATE
    ringfx::ringfx battle_scene ringfx_headless ringfx_cglm ringfx_cjson)
# A shared library hides the sort.
if(BUILD_SHARED_LIBS)
    target_sources(ringfx-bench PRIVATE $<TARGET_OBJECTS:ringfx>)
endif()
