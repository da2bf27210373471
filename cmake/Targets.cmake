# The language level and warnings of every target, tests included.
function(ringfx_target_defaults target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON)
    if(NOT MSVC)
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
