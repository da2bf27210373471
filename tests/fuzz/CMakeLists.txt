option(RINGFX_BUILD_FUZZER "Build the fuzzers, which need Clang's libFuzzer" OFF)

# Compiled in every build, so that the linter finds its flags in compile_commands.json.
add_library(fuzz_entry OBJECT effect_file.c ../file/random_edits.c)
ringfx_target_defaults(fuzz_entry)
target_link_libraries(fuzz_entry PRIVATE ringfx_file)
add_library(fuzz_saved_entry OBJECT saved_world.c ../saving/bytes.c)
ringfx_target_defaults(fuzz_saved_entry)
target_link_libraries(fuzz_saved_entry PRIVATE ringfx)
set(libraries ringfx ringfx_file)
if(TARGET ringfx_import)
    list(APPEND libraries ringfx_import)
    add_library(fuzz_import_entry OBJECT import.c)
    ringfx_target_defaults(fuzz_import_entry)
    target_link_libraries(fuzz_import_entry PRIVATE ringfx_import)
endif()
if(NOT RINGFX_BUILD_FUZZER)
    return()
endif()

# The fuzzer is led by coverage, so it gets copies of the libraries that record it.
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
foreach(library IN LISTS libraries)
    get_target_property(sources ${library} SOURCES)
    get_target_property(binary_directory ${library} BINARY_DIR)
    # Generated sources are the ones without a folder.
    list(TRANSFORM sources PREPEND ${binary_directory}/ REGEX "^[^/]+$")
    add_library(fuzzed_${library} OBJECT ${sources})
    add_dependencies(fuzzed_${library} ${library})
    ringfx_target_defaults(fuzzed_${library})
    target_include_directories(fuzzed_${library} PRIVATE
        $<TARGET_PROPERTY:${library},INCLUDE_DIRECTORIES>)
    target_compile_definitions(fuzzed_${library} PRIVATE
        $<TARGET_PROPERTY:${library},COMPILE_DEFINITIONS>)
    target_compile_options(fuzzed_${library} PRIVATE ${sanitizers})
endforeach()
# stb_image adds 0 to NULL, and copies 0 bytes there, for an empty PNG chunk.
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/file/io/decoder.c PROPERTIES
    COMPILE_OPTIONS -fno-sanitize=pointer-overflow,nonnull-attribute)

add_executable(fuzz_effect_file $<TARGET_OBJECTS:fuzz_entry> $<TARGET_OBJECTS:null_driver>)
target_link_options(fuzz_effect_file PRIVATE ${sanitizers})
target_link_libraries(fuzz_effect_file PRIVATE fuzzed_ringfx fuzzed_ringfx_file ringfx_cjson)

# libFuzzer writes what it discovers to the first folder.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/discovered)
add_test(NAME fuzz_effect_file COMMAND fuzz_effect_file -seed=1 -runs=5000 discovered
    ${CMAKE_CURRENT_SOURCE_DIR}/corpus ${CMAKE_CURRENT_SOURCE_DIR}/../file/samples)

add_executable(fuzz_saved_world $<TARGET_OBJECTS:fuzz_saved_entry> $<TARGET_OBJECTS:null_driver>)
target_link_options(fuzz_saved_world PRIVATE ${sanitizers})
target_link_libraries(fuzz_saved_world PRIVATE fuzzed_ringfx)
# Each input makes a world, which takes over 0.1 s with the sanitizers.
add_test(NAME fuzz_saved_world COMMAND fuzz_saved_world -seed=1 -runs=180
    -seed_inputs=${CMAKE_CURRENT_SOURCE_DIR}/../saving/version1.bin)
set_tests_properties(fuzz_effect_file fuzz_saved_world PROPERTIES LABELS cpu)

if(TARGET ringfx_import)
    add_executable(fuzz_import $<TARGET_OBJECTS:fuzz_import_entry>)
    target_link_options(fuzz_import PRIVATE ${sanitizers})
    target_link_libraries(fuzz_import PRIVATE fuzzed_ringfx fuzzed_ringfx_file fuzzed_ringfx_import
                          ringfx_cjson PkgConfig::RINGFX_IMPORT_LIBRARIES)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/project ${CMAKE_CURRENT_BINARY_DIR}/scenes)
    add_test(NAME fuzz_import COMMAND fuzz_import -seed=1 -runs=2000 scenes
        ${CMAKE_CURRENT_SOURCE_DIR}/scenes)
    set_tests_properties(fuzz_import PROPERTIES LABELS cpu)
endif()
