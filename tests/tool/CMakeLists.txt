# Whole programs, run as a user runs them: the command, and the hosts of examples/hosts.
if(CMAKE_CROSSCOMPILING OR NOT UNIX)
    return()
endif()

# The system's own Python is the one that sees the system's Pillow.
find_program(RINGFX_TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
find_program(RINGFX_XVFB Xvfb)
find_program(RINGFX_XDOTOOL xdotool)
set(environment ${CMAKE_COMMAND} -E env PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR})
set(unittest ${RINGFX_TEST_PYTHON} -B -m unittest)

if(TARGET ringfx_tool)
    set(run ${environment} RINGFX_COMMAND=$<TARGET_FILE:ringfx_tool> ${unittest})
    add_test(NAME tool_usage COMMAND ${run} test_usage)
    set_tests_properties(tool_usage PROPERTIES LABELS cpu)
    ringfx_add_gpu_command(tool_files ${run} test_files ON_ZINK -k self_test)
    ringfx_add_gpu_command(tool_render ${run} test_render ON_ZINK -k tone_mapped -k ground)
    ringfx_add_gpu_command(tool_simulate ${run} test_simulate
                           ON_ZINK -k long_run -k events -k debug_values)
endif()

if(NOT RINGFX_XVFB OR NOT RINGFX_XDOTOOL)
    message(STATUS "Leaving out the tests in windows, which need Xvfb and xdotool")
    return()
endif()
if(TARGET ringfx_tool)
    ringfx_add_gpu_command(tool_view ${run} test_view ON_ZINK -k saving_reloads)
endif()
set(hosts minimal glfw_scene sdl_epoxy imgui_budget qt_widget)
set(classes Minimal GlfwScene SdlEpoxy ImguiBudget QtWidget)
foreach(host class IN ZIP_LISTS hosts classes)
    if(TARGET host_${host})
        ringfx_add_gpu_command(host_${host} ${environment} RINGFX_HOST=$<TARGET_FILE:host_${host}>
                               ${unittest} test_hosts.${class} NO_ZINK)
    endif()
endforeach()
