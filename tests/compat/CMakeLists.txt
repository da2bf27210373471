# What hosts of each release wrote, run against today's library. See docs/compatibility.md.

# add_frozen_program(NAME SOURCE...) builds test_NAME, which cannot see tests/support.
function(add_frozen_program name)
    add_executable(test_${name} ${ARGN})
    ringfx_target_defaults(test_${name})
    target_link_libraries(test_${name} PRIVATE ringfx::file ringfx_headless)
    if(NOT MSVC)
        target_compile_options(test_${name} PRIVATE
            $<$<COMPILE_LANGUAGE:C>:-Werror=incompatible-pointer-types>)
    endif()
endfunction()

add_frozen_program(compat_0.1_names 0.1/names.c 0.1/fields.c)
foreach(program IN ITEMS memory particles effect_files)
    add_frozen_program(compat_0.1_${program} 0.1/${program}.c)
endforeach()

add_test(NAME compat_0.1_frozen
         COMMAND ${CMAKE_COMMAND} -DRELEASE=0.1 -P ${CMAKE_CURRENT_SOURCE_DIR}/Frozen.cmake)
add_test(NAME compat_0.1_names COMMAND test_compat_0.1_names)
set_tests_properties(compat_0.1_frozen compat_0.1_names PROPERTIES LABELS cpu)
ringfx_add_gpu_command(compat_0.1_memory test_compat_0.1_memory)

if(UNIX)
    set(python ${CMAKE_COMMAND} -E env CC=${CMAKE_C_COMPILER} ${RINGFX_TEST_PYTHON} -B)
    foreach(release IN ITEMS 0.1 0.2)
        add_test(NAME compat_${release}_layout WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
                 COMMAND ${python} layout.py --compiler ${CMAKE_C_COMPILER}
                         $<TARGET_PROPERTY:ringfx,SOVERSION> ${release}.layout)
        set_tests_properties(compat_${release}_layout PROPERTIES LABELS cpu)
    endforeach()
    add_test(NAME compat_layout_checker
             COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_layout.py)
    set_tests_properties(compat_layout_checker PROPERTIES LABELS cpu)
endif()

set(folder ${CMAKE_CURRENT_SOURCE_DIR}/0.1)
ringfx_add_gpu_command(compat_0.1_particles test_compat_0.1_particles LONG_ON_ZINK)
ringfx_add_gpu_command(compat_0.1_effect_files test_compat_0.1_effect_files ${folder}/effects
                       LONG_ON_ZINK)
if(TARGET ringfx_tool AND UNIX AND NOT CMAKE_CROSSCOMPILING)
    ringfx_add_gpu_command(compat_0.1_command
        ${CMAKE_COMMAND} -E env RINGFX_COMMAND=$<TARGET_FILE:ringfx_tool>
        ${RINGFX_TEST_PYTHON} -B ${folder}/command.py LONG_ON_ZINK)
endif()

# 0.2. The drivers do not differ in what these keep, so they spare CI the time of Zink.
add_frozen_program(compat_0.2_names 0.2/names.c 0.2/fields.c)
foreach(program IN ITEMS documents particles effect_files saved_world)
    add_frozen_program(compat_0.2_${program} 0.2/${program}.c)
endforeach()

add_test(NAME compat_0.2_frozen
         COMMAND ${CMAKE_COMMAND} -DRELEASE=0.2 -P ${CMAKE_CURRENT_SOURCE_DIR}/Frozen.cmake)
add_test(NAME compat_0.2_names COMMAND test_compat_0.2_names)
add_test(NAME compat_0.2_documents COMMAND test_compat_0.2_documents saved_document.json)
set_tests_properties(compat_0.2_frozen compat_0.2_names compat_0.2_documents PROPERTIES LABELS cpu)

set(folder ${CMAKE_CURRENT_SOURCE_DIR}/0.2)
ringfx_add_gpu_command(compat_0.2_particles test_compat_0.2_particles NO_MORE_ON_ZINK)
ringfx_add_gpu_command(compat_0.2_effect_files test_compat_0.2_effect_files ${folder}/effects
                       NO_MORE_ON_ZINK)
ringfx_add_gpu_command(compat_0.2_saved_world test_compat_0.2_saved_world ${folder}/saved
                       NO_MORE_ON_ZINK)
if(TARGET ringfx_tool AND UNIX AND NOT CMAKE_CROSSCOMPILING)
    set(built RINGFX_COMMAND=$<TARGET_FILE:ringfx_tool>
              RINGFX_IMPORTERS=$<TARGET_EXISTS:ringfx_import>)
    if(TARGET ringfx-editor)
        list(APPEND built RINGFX_EDITOR=$<TARGET_FILE:ringfx-editor>)
    endif()
    ringfx_add_gpu_command(compat_0.2_command
        ${CMAKE_COMMAND} -E env ${built} ${RINGFX_TEST_PYTHON} -B ${folder}/command.py
        NO_MORE_ON_ZINK)
endif()

include(CheckLanguage)
check_language(CXX)
if(CMAKE_CXX_COMPILER AND NOT CMAKE_CROSSCOMPILING)
    enable_language(CXX)
    add_frozen_program(compat_0.2_owners 0.2/owners.cpp)
    set_target_properties(test_compat_0.2_owners PROPERTIES CXX_STANDARD 11)
    ringfx_add_gpu_command(compat_0.2_owners test_compat_0.2_owners NO_MORE_ON_ZINK)
else()
    ringfx_add_skipped(compat_0.2_owners "there is no C++ compiler for this machine")
endif()
