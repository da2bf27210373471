# The language level and warnings of every target, tests included.
function(ringfx_target_defaults target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON)
    if(MSVC)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
        if(CMAKE_C_COMPILER_ID STREQUAL "Clang")
            target_compile_options(${target} PRIVATE /W4 $<$<BOOL:${RINGFX_WERROR}>:/WX>)
        endif()
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra $<$<BOOL:${RINGFX_WERROR}>:-Werror>)
    endif()
endfunction()

# Strict type checks, for everything but tests.
function(ringfx_target_strict target)
    ringfx_target_defaults(${target})
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE
            -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wvla -Wformat=2
            $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>)
    endif()
endfunction()

# A library that hosts link. Until 1.0 a public struct may grow, and so the soname change, with each
# minor version.
function(ringfx_target_library target)
    ringfx_target_strict(${target})
    set_target_properties(${target} PROPERTIES
        C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON DEFINE_SYMBOL RINGFX_EXPORTING
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endfunction()

# Gives a program shaders.h, which holds each file of its glsl/ folder under its own name:
# screen.vert is screen_vert.
function(ringfx_target_shaders target)
    ringfx_glob(shaders glsl/*)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
    set(arrays "")
    foreach(shader IN LISTS shaders)
        cmake_path(GET shader FILENAME name)
        string(MAKE_C_IDENTIFIER ${name} name)
        file(READ ${shader} bytes HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
        string(APPEND arrays "static const char ${name}[] = {${bytes}0};\n")
    endforeach()
    file(GENERATE OUTPUT shaders.h CONTENT "${arrays}")
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
