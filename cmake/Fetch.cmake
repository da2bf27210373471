# The pinned releases that stand in for missing packages. For a mirror, set RINGFX_<NAME>_URL, and
# RINGFX_<NAME>_SHA256 too if its archive differs.
set(RINGFX_FETCH MISSING CACHE STRING "Which dependencies to download: MISSING, ALL or NONE")
set_property(CACHE RINGFX_FETCH PROPERTY STRINGS MISSING ALL NONE)
if(NOT RINGFX_FETCH MATCHES "^(MISSING|ALL|NONE)$")
    message(FATAL_ERROR "RINGFX_FETCH is \"${RINGFX_FETCH}\"; it must be MISSING, ALL or NONE")
endif()

function(ringfx_pin name path hash)
    set(RINGFX_${name}_URL https://github.com/${path}.tar.gz CACHE STRING "The archive of ${name}")
    set(RINGFX_${name}_SHA256 ${hash} CACHE STRING "The SHA-256 of that archive")
    mark_as_advanced(RINGFX_${name}_URL RINGFX_${name}_SHA256)
endfunction()

ringfx_pin(CGLM recp/cglm/archive/refs/tags/v0.8.9
           9561c998eb2a86dca5f8596b5cd290d76f56b7735c8a2486c585c43c196ceedd)
ringfx_pin(CJSON DaveGamble/cJSON/archive/refs/tags/v1.7.18
           3aa806844a03442c00769b83e99970be70fbef03735ff898f4811dd03b9f5ee5)
ringfx_pin(GLAD Dav1dde/glad/archive/refs/tags/v2.0.2
           0326d59b1ccf8ccae1fface5bfb71bec1bb41fbe2341e722b31f6acac3068aeb)
ringfx_pin(GLFW glfw/glfw/archive/refs/tags/3.3.8
           f30f42e05f11e5fc62483e513b0488d5bceeab7d9c5da0ffe2252ad81816c713)
ringfx_pin(STB nothings/stb/archive/8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55
           c47cf5abe21e1d620afccd159c23fe71dfa86eb270015a7646a4f79e9bfd5503)

# Unpacks a pinned release, without running its build files, unless the variables that follow the
# name say that it is installed. Sets `fetched` to its folder, or to nothing.
function(ringfx_fetch_unless name)
    set(needed OFF)
    foreach(variable IN LISTS ARGN)
        if(NOT ${variable} OR RINGFX_FETCH STREQUAL "ALL")
            set(needed ON)
        endif()
    endforeach()
    set(fetched "" PARENT_SCOPE)
    if(NOT needed)
        return()
    elseif(RINGFX_FETCH STREQUAL "NONE")
        message(FATAL_ERROR "${name} was not found. Install it, or set RINGFX_FETCH to MISSING.")
    endif()
    set(origin ${RINGFX_${name}_URL})
    if(FETCHCONTENT_SOURCE_DIR_RINGFX_${name})
        set(origin ${FETCHCONTENT_SOURCE_DIR_RINGFX_${name}})
    endif()
    message(STATUS "ringfx takes ${name} from ${origin}")
    string(TOLOWER ringfx_${name} content)
    include(FetchContent)
    FetchContent_Declare(${content} URL ${RINGFX_${name}_URL}
                         URL_HASH SHA256=${RINGFX_${name}_SHA256} SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(${content})
    set(fetched ${${content}_SOURCE_DIR} PARENT_SCOPE)
endfunction()
