option(RINGFX_BUILD_FUZZER "Build fuzz_effect_file, which needs Clang's libFuzzer" OFF)
if(NOT RINGFX_BUILD_FUZZER)
    # Compiled all the same, so that the linter finds its flags in compile_commands.json.
    add_library(fuzz_entry OBJECT effect_file.c)
    ringfx_target_defaults(fuzz_entry)
    target_link_libraries(fuzz_entry PRIVATE stand_in_reader)
    return()
endif()

include(../file/StandIn.cmake)
ringfx_add_stand_in(fuzzed_reader)
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(fuzzed_reader PUBLIC ${sanitizers})
target_link_options(fuzzed_reader PUBLIC ${sanitizers})

add_executable(fuzz_effect_file effect_file.c)
ringfx_target_defaults(fuzz_effect_file)
target_link_libraries(fuzz_effect_file PRIVATE fuzzed_reader)

# libFuzzer writes what it discovers to the first folder.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/discovered)
add_test(NAME fuzz_effect_file COMMAND fuzz_effect_file -seed=1 -runs=5000 discovered
    ${CMAKE_CURRENT_SOURCE_DIR}/corpus ${CMAKE_CURRENT_SOURCE_DIR}/../file/samples)
set_tests_properties(fuzz_effect_file PROPERTIES LABELS cpu)
