find_program(RINGFX_GLAD_GENERATOR glad REQUIRED)
set(RINGFX_GLAD_DIR ${PROJECT_BINARY_DIR}/glad)
if(NOT EXISTS ${RINGFX_GLAD_DIR}/include/glad/gl.h)
    execute_process(
        COMMAND ${RINGFX_GLAD_GENERATOR} --quiet --reproducible --api gl:core=4.6 --extensions ""
                --out-path ${RINGFX_GLAD_DIR} c --mx --header-only
        COMMAND_ERROR_IS_FATAL ANY)
endif()
set(RINGFX_GLAD_INCLUDE_DIR ${RINGFX_GLAD_DIR}/include)
find_path(RINGFX_CGLM_INCLUDE_DIR cglm/cglm.h REQUIRED)
