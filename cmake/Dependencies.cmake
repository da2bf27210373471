# One interface target for each dependency: ringfx_glad, ringfx_cglm, ringfx_cjson, ringfx_stb and
# ringfx_glfw.
find_program(RINGFX_GLAD_GENERATOR glad REQUIRED)
set(RINGFX_GLAD_HEADER ${PROJECT_BINARY_DIR}/glad/include/glad/gl.h)
if(NOT EXISTS ${RINGFX_GLAD_HEADER})
    execute_process(
        COMMAND ${RINGFX_GLAD_GENERATOR} --quiet --reproducible --api gl:core=4.6 --extensions ""
                --out-path ${PROJECT_BINARY_DIR}/glad c --mx --header-only
        COMMAND_ERROR_IS_FATAL ANY)
endif()
set(RINGFX_GLAD_INCLUDE_DIR ${PROJECT_BINARY_DIR}/glad/include)
add_library(ringfx_glad INTERFACE)
target_include_directories(ringfx_glad SYSTEM INTERFACE ${RINGFX_GLAD_INCLUDE_DIR})

find_path(RINGFX_CGLM_INCLUDE_DIR cglm/cglm.h REQUIRED)
add_library(ringfx_cglm INTERFACE)
target_include_directories(ringfx_cglm SYSTEM INTERFACE ${RINGFX_CGLM_INCLUDE_DIR})
target_compile_definitions(ringfx_cglm INTERFACE CGLM_ALL_UNALIGNED)
target_link_libraries(ringfx_cglm INTERFACE $<$<BOOL:${UNIX}>:m>)

# #include <cJSON.h>
find_path(RINGFX_CJSON_INCLUDE_DIR cJSON.h PATH_SUFFIXES cjson REQUIRED)
find_library(RINGFX_CJSON_LIBRARY cjson REQUIRED)
add_library(ringfx_cjson INTERFACE)
target_include_directories(ringfx_cjson SYSTEM INTERFACE ${RINGFX_CJSON_INCLUDE_DIR})
target_link_libraries(ringfx_cjson INTERFACE ${RINGFX_CJSON_LIBRARY})

# #include <stb_image.h>
find_path(RINGFX_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
add_library(ringfx_stb INTERFACE)
target_include_directories(ringfx_stb SYSTEM INTERFACE ${RINGFX_STB_INCLUDE_DIR})
target_link_libraries(ringfx_stb INTERFACE $<$<BOOL:${UNIX}>:m>)

find_package(glfw3 3.3 REQUIRED)
add_library(ringfx_glfw INTERFACE)
target_link_libraries(ringfx_glfw INTERFACE glfw)
