# The manual: its links, and the code of the tutorial and the recipes against an installed ringfx.
if(CMAKE_CROSSCOMPILING OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    ringfx_add_skipped(manual "its tests run only on a Linux that is also the build's")
    return()
endif()

find_package(OpenGL QUIET COMPONENTS EGL)
find_package(glfw3 3.3 QUIET)
set(unittest ${RINGFX_TEST_PYTHON} -B -m unittest)
set(python_path PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}:${PROJECT_SOURCE_DIR}/tests/tool)

add_test(NAME manual.links COMMAND ${unittest} test_links)
set_tests_properties(manual.links PROPERTIES LABELS cpu ENVIRONMENT ${python_path})

if(NOT RINGFX_INSTALL OR NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

function(add_page_test name class)
    add_test(NAME manual.${name} COMMAND ${unittest} test_pages.${class})
    set(environment ${environment_llvmpipe} GALLIVM_PERF=nopt ${python_path} CC=${CMAKE_C_COMPILER}
        BUILD=${PROJECT_BINARY_DIR} CGLM=${RINGFX_CGLM_INCLUDE_DIR})
    set_tests_properties(manual.${name} PROPERTIES LABELS packaging ENVIRONMENT "${environment}")
endfunction()

add_page_test(tutorial_effect TutorialEffect)
if(RINGFX_XVFB AND RINGFX_XDOTOOL AND glfw3_FOUND)
    add_page_test(tutorial_program TutorialProgram)
else()
    ringfx_add_skipped(manual.tutorial_program "it needs Xvfb, xdotool and an installed GLFW")
endif()
if(NOT TARGET OpenGL::EGL)
    ringfx_add_skipped(manual.recipes "it needs EGL")
    return()
endif()
add_page_test(recipes Recipes)

# The C of each recipe that does not say that it is untested, as it stands in the page.
set(page ${PROJECT_SOURCE_DIR}/docs/recipes.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page} pages.py)
execute_process(COMMAND ${RINGFX_TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/pages.py
                OUTPUT_VARIABLE code COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT recipes.inc CONTENT "${code}" @ONLY)

# The test builds recipes.c itself. This target tells the linter how.
add_library(manual_recipes OBJECT EXCLUDE_FROM_ALL recipes.c)
ringfx_target_defaults(manual_recipes)
target_include_directories(manual_recipes PRIVATE
    ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(manual_recipes PRIVATE ringfx::file ringfx_cglm)
