# Each script works in a temporary folder, as a user without the checkout would.
if(NOT RINGFX_INSTALL OR NOT PROJECT_IS_TOP_LEVEL OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

# The source package is built as the other kind of library, so that both kinds are installed.
set(this_kind static)
set(other_kind shared)
if(BUILD_SHARED_LIBS)
    set(this_kind shared)
    set(other_kind static)
endif()

function(add_packaging_test script)
    add_test(NAME packaging.${script} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
    set(environment ${environment_llvmpipe}
        BUILD=${PROJECT_BINARY_DIR} VERSION=${PROJECT_VERSION} CC=${CMAKE_C_COMPILER})
    set_tests_properties(packaging.${script} PROPERTIES LABELS packaging ENVIRONMENT "${environment}")
endfunction()

add_packaging_test(binary-package ${this_kind})
add_packaging_test(source-package ${other_kind})
add_packaging_test(subproject)
set_property(TEST packaging.source-package packaging.subproject APPEND PROPERTY LABELS long)
