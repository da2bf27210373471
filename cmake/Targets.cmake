# The language level and warnings of every target, tests included.
function(ringfx_target_defaults target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON)
    if(MSVC)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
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
