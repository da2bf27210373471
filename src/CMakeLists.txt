ringfx_glob(sources core/*.c gl/*.c stream/*.c particles/*.c)
ringfx_glob(shaders ${PROJECT_SOURCE_DIR}/glsl/*)

add_custom_command(OUTPUT gl_functions_used.inc DEPENDS ${sources} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DDIRECTORY=${CMAKE_CURRENT_SOURCE_DIR} -DOUTPUT=gl_functions_used.inc
            -P ${PROJECT_SOURCE_DIR}/cmake/ListGlFunctions.cmake)
add_custom_command(OUTPUT shader_files.c DEPENDS ${shaders} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DDIRECTORY=${PROJECT_SOURCE_DIR}/glsl -DOUTPUT=shader_files.c
            -P ${PROJECT_SOURCE_DIR}/cmake/EmbedShaders.cmake)

add_library(ringfx ${sources} shader_files.c gl_functions_used.inc)
add_library(ringfx::ringfx ALIAS ringfx)
ringfx_target_library(ringfx)
target_include_directories(ringfx
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE . ${PROJECT_SOURCE_DIR}/glsl ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(ringfx PRIVATE
    $<BUILD_INTERFACE:ringfx_glad> $<BUILD_INTERFACE:ringfx_cglm> ${RINGFX_LIBM})
