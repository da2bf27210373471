if(NOT TARGET ringfx_import OR CMAKE_CROSSCOMPILING)
    ringfx_add_skipped(import "the importers are not built")
    return()
endif()

find_program(RINGFX_GODOT godot3-runner)
set(run ${CMAKE_COMMAND} -E env RINGFX_COMMAND=$<TARGET_FILE:ringfx_tool>
    PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}:${PROJECT_SOURCE_DIR}/tests/tool
    ${RINGFX_TEST_PYTHON} -B -m unittest)
add_test(NAME import COMMAND ${run} test_godot test_unity test_strangers)
set_tests_properties(import PROPERTIES LABELS cpu)
if(RINGFX_GODOT)
    ringfx_add_gpu_command(import_pictures ${run} test_pictures LONG NO_MORE_ON_ZINK)
else()
    ringfx_add_skipped(import_pictures "it needs Godot 3 (scripts/setup godot)")
endif()
