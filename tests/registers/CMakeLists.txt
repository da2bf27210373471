# What scripts/check-registers runs on effect files, and the test of how it judges a record.
add_executable(play_first play_first.c ../support/registers.c)
ringfx_target_defaults(play_first)
target_include_directories(play_first PRIVATE ..)
target_link_libraries(play_first PRIVATE ringfx::file ringfx_headless)

if(UNIX)
    add_test(NAME registers_checker
             COMMAND ${RINGFX_TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_checker.py)
    set_tests_properties(registers_checker PROPERTIES LABELS cpu)
endif()
