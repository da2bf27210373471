# Puts glad/gl.h in RINGFX_GLAD_INCLUDE_DIR: a ready header if there is one, else a generated one.
set(RINGFX_GLAD_HEADER "" CACHE FILEPATH "A ready gl.h from glad 2, made as cmake/Glad.cmake does")
set(RINGFX_GLAD_INCLUDE_DIR ${PROJECT_BINARY_DIR}/glad/include)

function(ringfx_generate_glad)
    find_program(RINGFX_GLAD_GENERATOR glad)
    set(generator ${RINGFX_GLAD_GENERATOR})
    ringfx_fetch_unless(GLAD RINGFX_GLAD_GENERATOR)
    if(fetched)
        find_package(Python3 REQUIRED COMPONENTS Interpreter)
        set(generator ${CMAKE_COMMAND} -E chdir ${fetched} ${Python3_EXECUTABLE} -m glad)
    endif()
    execute_process(
        COMMAND ${generator} --quiet --reproducible --api gl:core=4.6 --extensions=
                --out-path ${PROJECT_BINARY_DIR}/glad c --mx --header-only
        RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "glad failed. ringfx needs glad 2 and Python's jinja2 (pip install "
                "glad2), or a ready header in RINGFX_GLAD_HEADER, or its own source package.")
    endif()
endfunction()

# The source package carries a header here.
set(carried ${PROJECT_SOURCE_DIR}/generated/glad/gl.h)
if(RINGFX_GLAD_HEADER)
    configure_file(${RINGFX_GLAD_HEADER} ${RINGFX_GLAD_INCLUDE_DIR}/glad/gl.h COPYONLY)
elseif(EXISTS ${carried})
    configure_file(${carried} ${RINGFX_GLAD_INCLUDE_DIR}/glad/gl.h COPYONLY)
elseif(NOT EXISTS ${RINGFX_GLAD_INCLUDE_DIR}/glad/gl.h)
    ringfx_generate_glad()
endif()
