# What hosts of each release wrote, run against today's library. See docs/compatibility.md.

# add_frozen_program(NAME SOURCE...) builds test_NAME, which cannot see tests/support.
function(add_frozen_program name)
    add_executable(test_${name} ${ARGN})
    ringfx_target_defaults(test_${name})
    target_link_libraries(test_${name} PRIVATE ringfx::file ringfx_headless)
    if(NOT MSVC)
        target_compile_options(test_${name} PRIVATE -Werror=incompatible-pointer-types)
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
    find_program(RINGFX_TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
    set(python ${CMAKE_COMMAND} -E env CC=${CMAKE_C_COMPILER} ${RINGFX_TEST_PYTHON} -B)
    foreach(release IN ITEMS 0.1)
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
