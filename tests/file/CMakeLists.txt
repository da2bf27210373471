# src/file again, calling stand_in.c in place of a world.
ringfx_glob(file_sources ${PROJECT_SOURCE_DIR}/src/file/*.c)
add_library(stand_in_reader OBJECT ${file_sources} stand_in.c)
ringfx_target_defaults(stand_in_reader)
target_include_directories(stand_in_reader PRIVATE ${PROJECT_SOURCE_DIR}/src/file)
target_link_libraries(stand_in_reader PUBLIC ringfx ringfx_cjson ringfx_stb)
foreach(name world_context context_get_info context_last_error context_report context_set_log
        mesh_get_builtin mesh_create mesh_release texture_create texture_release effect_create
        effect_set effect_release)
    target_compile_definitions(stand_in_reader PUBLIC ringfx_${name}=stand_in_${name})
endforeach()
# stb_image adds 0 to NULL, and copies 0 bytes there, for an empty PNG chunk.
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/file/io/decoder.c PROPERTIES
    COMPILE_OPTIONS -fno-sanitize=pointer-overflow,nonnull-attribute)

add_library(null_driver OBJECT null_driver.c)
ringfx_target_defaults(null_driver)
target_link_libraries(null_driver PUBLIC ringfx PRIVATE ringfx_headless)

add_library(effect_reference OBJECT manual.c schema.c)
ringfx_target_defaults(effect_reference)
target_compile_definitions(effect_reference PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(effect_reference PUBLIC ringfx ringfx_cjson ringfx_test_disk)

add_executable(write_effect_reference write_reference.c)
ringfx_target_defaults(write_effect_reference)
target_link_libraries(write_effect_reference PRIVATE effect_reference)

ringfx_add_test(effect_file LIBRARIES stand_in_reader effect_reference null_driver
    SOURCES fixture.c files.c images.c rows.c rules.c suggestions.c syntax.c values.c)

ringfx_add_test(effect_document LIBRARIES stand_in_reader effect_reference
    SOURCES fixture.c random_edits.c round_trip.c warnings.c documents/document_fixture.c
        documents/editing.c documents/hex_colors.c documents/mesh_files.c documents/palettes.c
        documents/idle_keys.c documents/review.c documents/salvage.c documents/saving.c
        documents/writing.c)

ringfx_add_test(mesh_words LIBRARIES ringfx_file null_driver SOURCES mesh_words.c)

ringfx_add_test(effect_file_threads LIBRARIES stand_in_reader SOURCES threads.c)

# Few machines have a locale with a decimal comma installed, so one is compiled here.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
add_library(locale_cases OBJECT locale.c)
ringfx_target_defaults(locale_cases)
target_compile_definitions(locale_cases PRIVATE LOCALES="${locales}")
target_link_libraries(locale_cases PRIVATE stand_in_reader ringfx_test_support)
if(WIN32)
    ringfx_add_test(effect_file_locale LIBRARIES stand_in_reader locale_cases SOURCES fixture.c)
elseif(EXISTS /usr/share/i18n/locales/de_DE)
    file(MAKE_DIRECTORY ${locales})
    add_custom_command(OUTPUT ${locales}/comma/LC_NUMERIC VERBATIM
        COMMAND localedef -i de_DE -f ISO-8859-1 ${locales}/comma)
    ringfx_add_test(effect_file_locale LIBRARIES stand_in_reader locale_cases
        SOURCES fixture.c ${locales}/comma/LC_NUMERIC)
else()
    ringfx_add_skipped(effect_file_locale "it needs the sources of locales (Debian: locales)")
endif()

# An outside validator reads the schema as editors will.
find_program(RINGFX_JSONSCHEMA jsonschema)
if(RINGFX_JSONSCHEMA)
    set(validate ${RINGFX_JSONSCHEMA} ${PROJECT_SOURCE_DIR}/docs/effect.schema.json)
    set(samples ${CMAKE_CURRENT_SOURCE_DIR}/samples)
    add_test(NAME schema_accepts_the_samples
        COMMAND ${validate} -i ${samples}/every_key.json -i ${samples}/rocket.json
            -i ${samples}/hex_colors.json)
    add_test(NAME schema_refuses_an_unknown_key COMMAND ${validate} -i ${samples}/misspelt.json)
    set_tests_properties(schema_accepts_the_samples schema_refuses_an_unknown_key
        PROPERTIES LABELS cpu)
    set_tests_properties(schema_refuses_an_unknown_key
        PROPERTIES PASS_REGULAR_EXPRESSION "'lifetme' was unexpected")
else()
    foreach(name schema_accepts_the_samples schema_refuses_an_unknown_key)
        ringfx_add_skipped(${name} "it needs jsonschema (Debian: python3-jsonschema)")
    endforeach()
endif()
