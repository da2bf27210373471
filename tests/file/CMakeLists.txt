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

ringfx_add_test(effect_file_threads LIBRARIES stand_in_reader SOURCES threads.c)

# Few machines have a locale with a decimal comma installed, so one is compiled here.
if(EXISTS /usr/share/i18n/locales/de_DE)
    set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
    file(MAKE_DIRECTORY ${locales})
    add_custom_command(OUTPUT ${locales}/comma/LC_NUMERIC VERBATIM
        COMMAND localedef -i de_DE -f ISO-8859-1 ${locales}/comma)
    target_sources(test_effect_file PRIVATE locale.c ${locales}/comma/LC_NUMERIC)
    target_compile_definitions(test_effect_file PRIVATE LOCALES="${locales}")
endif()

# An outside validator reads the schema as editors will.
find_program(RINGFX_JSONSCHEMA jsonschema)
if(RINGFX_JSONSCHEMA)
    set(validate ${RINGFX_JSONSCHEMA} ${PROJECT_SOURCE_DIR}/docs/effect.schema.json)
    set(samples ${CMAKE_CURRENT_SOURCE_DIR}/samples)
    add_test(NAME schema_accepts_the_samples
        COMMAND ${validate} -i ${samples}/every_key.json -i ${samples}/rocket.json)
    add_test(NAME schema_refuses_an_unknown_key COMMAND ${validate} -i ${samples}/misspelt.json)
    set_tests_properties(schema_accepts_the_samples schema_refuses_an_unknown_key
        PROPERTIES LABELS cpu)
    set_tests_properties(schema_refuses_an_unknown_key
        PROPERTIES PASS_REGULAR_EXPRESSION "'lifetme' was unexpected")
endif()
