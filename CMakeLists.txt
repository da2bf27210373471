cmake_minimum_required(VERSION 3.21)
project(ringfx VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Fence-safe upload memory and GPU particles for OpenGL 4.6")

option(RINGFX_BUILD_FILE "Build ringfx::file, the reader of effect files" ON)
option(RINGFX_BUILD_TOOL "Build the ringfx command" ${PROJECT_IS_TOP_LEVEL})
option(RINGFX_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(RINGFX_BUILD_BENCH "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(RINGFX_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(RINGFX_WERROR "Treat warnings as errors" OFF)

include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(src)
