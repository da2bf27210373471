if(NOT RINGFX_BUILD_FILE)
    return()
endif()

include(StandIn.cmake)
ringfx_add_stand_in(stand_in_reader)

add_library(effect_reference OBJECT manual.c schema.c)
ringfx_target_defaults(effect_reference)
target_compile_definitions(effect_reference PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(effect_reference PUBLIC ringfx ringfx_cjson)

add_executable(write_effect_reference write_reference.c)
ringfx_target_defaults(write_effect_reference)
target_link_libraries(write_effect_reference PRIVATE effect_reference)

ringfx_add_test(effect_file LIBRARIES stand_in_reader effect_reference
    SOURCES fixture.c files.c images.c rows.c rules.c syntax.c values.c)
# stb_image_write shifts bits out of an int as it writes a JPEG.
set_source_files_properties(images.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=shift)

# A locale with a decimal comma, which few machines have installed.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
file(MAKE_DIRECTORY ${locales})
add_custom_command(OUTPUT ${locales}/comma/LC_NUMERIC VERBATIM
    COMMAND localedef -i de_DE -f ISO-8859-1 ${locales}/comma)
target_sources(test_effect_file PRIVATE ${locales}/comma/LC_NUMERIC)
target_compile_definitions(test_effect_file PRIVATE LOCALES="${locales}")
