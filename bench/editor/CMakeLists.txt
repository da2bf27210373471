add_executable(ringfx-bench-editor main.c ../harness/calls.c
    ../harness/median.c ../harness/require.c)
target_include_directories(ringfx-bench-editor PRIVATE ..)
ringfx_target_strict(ringfx-bench-editor)
target_compile_definitions(ringfx-bench-editor PRIVATE
    EFFECT="${PROJECT_SOURCE_DIR}/effects/explosion.json")
target_link_libraries(ringfx-bench-editor PRIVATE ringfx_editing)
