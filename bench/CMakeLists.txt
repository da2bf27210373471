add_subdirectory(upload)
if(TARGET ringfx_editing)
    add_subdirectory(editor)
endif()

if(NOT UNIX)
    message(STATUS "ringfx-bench is left out: it needs POSIX")
    return()
endif()

# scripts/bench --against builds this folder in the trees of earlier commits too, where the sort's
# header has other places and ringfx_glob may not exist.
file(GLOB_RECURSE sort_header CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/sort.h)
file(GLOB sources CONFIGURE_DEPENDS cases/*.c harness/*.c subjects/*.c)
add_executable(ringfx-bench main.c ${sources})
ringfx_target_strict(ringfx-bench)
target_compile_definitions(ringfx-bench PRIVATE
    BENCH_DIRECTORY="${CMAKE_CURRENT_SOURCE_DIR}" SORT_HEADER="${sort_header}")
target_include_directories(ringfx-bench PRIVATE
    . ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/glsl)
target_link_libraries(ringfx-bench PRIVATE
    ringfx::ringfx ringfx::file battle_scene ringfx_headless ringfx_cglm ringfx_cjson ringfx_stb)
# A shared library hides the sort.
if(BUILD_SHARED_LIBS)
    target_sources(ringfx-bench PRIVATE $<TARGET_OBJECTS:ringfx>)
endif()
