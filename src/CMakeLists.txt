file(GLOB sources CONFIGURE_DEPENDS core/*.c gl/*.c stream/*.c particles/*.c)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/glsl/*)

add_custom_command(OUTPUT gl_functions_used.inc DEPENDS ${sources} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DDIRECTORY=${CMAKE_CURRENT_SOURCE_DIR} -DOUTPUT=gl_functions_used.inc
            -P ${PROJECT_SOURCE_DIR}/cmake/ListGlFunctions.cmake)
add_custom_command(OUTPUT shader_files.c DEPENDS ${shaders} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DDIRECTORY=${PROJECT_SOURCE_DIR}/glsl -DOUTPUT=shader_files.c
            -P ${PROJECT_SOURCE_DIR}/cmake/EmbedShaders.cmake)

add_library(ringfx ${sources} shader_files.c gl_functions_used.inc)
add_library(ringfx::ringfx ALIAS ringfx)
ringfx_target_strict(ringfx)
set_target_properties(ringfx PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
if(BUILD_SHARED_LIBS)
    target_compile_definitions(ringfx PRIVATE RINGFX_EXPORTING)
endif()
target_compile_definitions(ringfx PRIVATE CGLM_ALL_UNALIGNED)
target_include_directories(ringfx
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
    PRIVATE . ${PROJECT_SOURCE_DIR}/glsl ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(ringfx SYSTEM PRIVATE
    ${RINGFX_GLAD_INCLUDE_DIR} ${RINGFX_CGLM_INCLUDE_DIR})
if(UNIX)
    target_link_libraries(ringfx PRIVATE m)
endif()
