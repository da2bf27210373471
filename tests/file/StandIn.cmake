# An object library of the reader, the checks and the stand-in for the world. It needs no GL.
function(ringfx_add_stand_in target)
    set(src ${PROJECT_SOURCE_DIR}/src)
    file(GLOB reader CONFIGURE_DEPENDS ${src}/file/*.c)
    add_library(${target} OBJECT ${reader} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/stand_in.c
        ${src}/core/base.c ${src}/core/host.c ${src}/particles/describe/effect_check.c
        ${src}/particles/describe/properties.c ${src}/particles/describe/phrase.c
        ${src}/particles/describe/property_check.c)
    ringfx_target_defaults(${target})
    target_include_directories(${target} PUBLIC
        ${PROJECT_SOURCE_DIR}/include ${src} ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    target_link_libraries(${target} PUBLIC ringfx_cjson ringfx_stb)
    # stb_image adds 0 to NULL, and copies 0 bytes there, for an empty PNG chunk.
    set_source_files_properties(${src}/file/decoder.c PROPERTIES
        COMPILE_OPTIONS -fno-sanitize=pointer-overflow,nonnull-attribute)
endfunction()
