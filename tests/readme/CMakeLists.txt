# The README's C example is compiled as it stands there.
set(readme ${PROJECT_SOURCE_DIR}/README.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${readme})
file(READ ${readme} page)
string(REGEX MATCH "```c\n([^`]|`[^`])*" example "${page}")
string(REPLACE "```c\n" "" example "${example}")
file(CONFIGURE OUTPUT readme_example.inc CONTENT "${example}" @ONLY)

ringfx_add_test(readme GPU SOURCES example.c LIBRARIES ringfx::file ringfx_cglm)
target_include_directories(test_readme PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
