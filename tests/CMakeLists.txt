set(RINGFX_TEST_DRIVERS "llvmpipe;zink" CACHE STRING
    "The drivers that GPU tests run on: any of llvmpipe, zink and native (the machine's own)")

# Zink needs a runtime directory. The shader cache spares each test the compiles of those before.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/runtime)
set(software LIBGL_ALWAYS_SOFTWARE=1 XDG_RUNTIME_DIR=${CMAKE_CURRENT_BINARY_DIR}/runtime)
set(environment_llvmpipe ${software} GALLIUM_DRIVER=llvmpipe)
# Zink inlines uniforms only on a software device, and version 22 then runs wrong variants at times.
set(environment_zink ${software} GALLIUM_DRIVER=zink ZINK_INLINE_UNIFORMS=false)

# The short form of the tests leaves out those labelled "long", and the long form those labelled
# "short", which repeat a part of a long one.
function(add_test_on driver name form)
    # LLVM's optimiser is half of a compile, and pays only in the tests that move many particles.
    if(NOT name MATCHES "^(battle|bench|loading|pool|properties|sort|tool_simulate)")
        list(APPEND environment_llvmpipe GALLIVM_PERF=nopt)
    endif()
    add_test(NAME ${name}.${driver} COMMAND ${ARGN})
    set_tests_properties(${name}.${driver} PROPERTIES LABELS "${driver};${form}"
        ENVIRONMENT "RINGFX_TEST_DRIVER=${driver};${environment_${driver}}")
endfunction()

# ringfx_add_gpu_command(NAME COMMAND... [LONG] [LONG_ON_ZINK] [NO_MORE_ON_ZINK]
#                        [ON_ZINK argument...] [ON_LLVMPIPE argument...])
# Registers NAME.DRIVER for each driver. The short form may skip a command, or give it arguments
# that choose fewer tests on a driver: above all on Zink, whose shaders no cache keeps. With
# NO_MORE_ON_ZINK even the long form runs only those there, or nothing if there are none.
function(ringfx_add_gpu_command name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "LONG;LONG_ON_ZINK;NO_MORE_ON_ZINK" ""
                          "ON_ZINK;ON_LLVMPIPE")
    foreach(driver IN LISTS RINGFX_TEST_DRIVERS)
        string(TOUPPER ${driver} upper)
        set(form any)
        if(arg_LONG OR arg_LONG_ON_${upper})
            set(form long)
        endif()
        if(NOT arg_ON_${upper} AND NOT arg_NO_MORE_ON_${upper})
            add_test_on(${driver} ${name} ${form} ${arg_UNPARSED_ARGUMENTS})
        elseif(NOT arg_NO_MORE_ON_${upper})
            add_test_on(${driver} ${name} long ${arg_UNPARSED_ARGUMENTS})
            add_test_on(${driver} ${name}.some short ${arg_UNPARSED_ARGUMENTS} ${arg_ON_${upper}})
        elseif(arg_ON_${upper})
            add_test_on(${driver} ${name} ${form} ${arg_UNPARSED_ARGUMENTS} ${arg_ON_${upper}})
        endif()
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

# The programs that need no GL, which also run on Windows.
add_custom_target(tests_without_gl)

# ringfx_add_test(NAME [GPU] [PRIVATE_HEADERS] SOURCES file... [LIBRARIES target...] [option...])
# Builds the program test_NAME. PRIVATE_HEADERS lets it include from src/ and glsl/. The options are
# those of ringfx_add_gpu_command, whose arguments are words in the names of tests.
function(ringfx_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "GPU;PRIVATE_HEADERS;LONG;LONG_ON_ZINK;NO_MORE_ON_ZINK" ""
                          "SOURCES;LIBRARIES;ON_ZINK;ON_LLVMPIPE")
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
        list(FILTER ARGN INCLUDE REGEX "^(LONG|LONG_ON_ZINK|NO_MORE_ON_ZINK)$")
        ringfx_add_gpu_command(${name} ${target} ${ARGN} ON_ZINK ${arg_ON_ZINK}
                               ON_LLVMPIPE ${arg_ON_LLVMPIPE})
    else()
        add_dependencies(tests_without_gl ${target})
        add_test(NAME ${name} COMMAND ${target})
        set_tests_properties(${name} PROPERTIES LABELS "cpu;without_gl")
    endif()
endfunction()

if(UNIX)
    # The system's own Python is the one that sees the system's Pillow.
    find_program(RINGFX_TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
    find_program(RINGFX_XVFB Xvfb)
    find_program(RINGFX_XDOTOOL xdotool)
endif()

# One level only: the folders below those are projects that tests build.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH directory)
    add_subdirectory(${directory})
endforeach()
