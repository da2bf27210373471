set(RINGFX_TEST_DRIVERS "llvmpipe;zink" CACHE STRING
    "The drivers that GPU tests run on: any of llvmpipe, zink and native (the machine's own)")

# Zink needs a runtime directory. The shader cache spares each test the compiles of those before.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/runtime)
set(software LIBGL_ALWAYS_SOFTWARE=1 XDG_RUNTIME_DIR=${CMAKE_CURRENT_BINARY_DIR}/runtime)
set(environment_llvmpipe ${software} GALLIUM_DRIVER=llvmpipe)
set(environment_zink ${software} GALLIUM_DRIVER=zink)

# ringfx_add_gpu_command(NAME COMMAND... [NO_ZINK] [ON_ZINK argument...])
# Registers NAME.DRIVER for each driver, labelled with it. No cache keeps Zink's shaders between
# tests, so a command may stay off it, or take arguments there that choose fewer tests.
function(ringfx_add_gpu_command name)
    cmake_parse_arguments(PARSE_ARGV 1 arg NO_ZINK "" ON_ZINK)
    set(arguments_zink ${arg_ON_ZINK})
    if(arg_NO_ZINK)
        list(REMOVE_ITEM RINGFX_TEST_DRIVERS zink)
    endif()
    foreach(driver IN LISTS RINGFX_TEST_DRIVERS)
        add_test(NAME ${name}.${driver} COMMAND ${arg_UNPARSED_ARGUMENTS} ${arguments_${driver}})
        set_tests_properties(${name}.${driver} PROPERTIES LABELS ${driver}
            ENVIRONMENT "RINGFX_TEST_DRIVER=${driver};${environment_${driver}}")
    endforeach()
endfunction()

# ringfx_add_skipped(NAME REASON)
# Has ctest list, as skipped, a test that needs a package which this machine lacks.
function(ringfx_add_skipped name reason)
    message(STATUS "The test ${name} will be skipped: ${reason}")
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "skipped: ${reason}")
    set_tests_properties(${name} PROPERTIES LABELS cpu SKIP_REGULAR_EXPRESSION "^skipped: ")
endfunction()

# The programs with "threads" in their names, which also run under ThreadSanitizer.
add_custom_target(thread_tests)

# ringfx_add_test(NAME SOURCES file... [GPU] [PRIVATE_HEADERS] [LIBRARIES target...]
#                 [ON_ZINK word...])
# Builds the program test_NAME. PRIVATE_HEADERS lets it include from src/ and glsl/. ON_ZINK runs
# only the tests with one of those words there.
function(ringfx_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "GPU;PRIVATE_HEADERS" "" "SOURCES;LIBRARIES;ON_ZINK")
    set(target test_${name})
    add_executable(${target} ${arg_SOURCES})
    ringfx_target_defaults(${target})
    target_link_libraries(${target} PRIVATE ringfx_test_support ${arg_LIBRARIES})
    if(arg_PRIVATE_HEADERS)
        target_include_directories(${target} PRIVATE
            ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/glsl)
        # A shared library hides what these tests call.
        if(BUILD_SHARED_LIBS)
            target_sources(${target} PRIVATE $<TARGET_OBJECTS:ringfx>)
        endif()
    endif()
    if(name MATCHES threads)
        add_dependencies(thread_tests ${target})
    endif()
    if(arg_GPU)
        ringfx_add_gpu_command(${name} ${target} ON_ZINK ${arg_ON_ZINK})
    else()
        add_test(NAME ${name} COMMAND ${target})
        set_tests_properties(${name} PROPERTIES LABELS cpu)
    endif()
endfunction()

# One level only: the folders below those are projects that tests build.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH directory)
    add_subdirectory(${directory})
endforeach()
