if(NOT TARGET ringfx_editing)
    ringfx_add_skipped(editor "the editor is not built")
    return()
endif()

ringfx_add_test(editor_model LIBRARIES ringfx_editing
    SOURCES fixture.c editing.c files.c form.c guides.c layers.c time.c)
ringfx_add_test(editor_preview GPU LIBRARIES ringfx_editing SOURCES fixture.c preview.c
    ON_ZINK paused_edit LONG_ON_ZINK NO_MORE_ON_ZINK)

if(NOT TARGET ringfx-editor)
    ringfx_add_skipped(editor_window "it needs Dear ImGui 1.86 (Debian: libimgui-dev)")
elseif(NOT RINGFX_XVFB OR NOT RINGFX_XDOTOOL)
    ringfx_add_skipped(editor_window "it needs Xvfb and xdotool (Debian: xvfb, xdotool)")
else()
    ringfx_add_gpu_command(editor_window ${CMAKE_COMMAND} -E env
        PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}:${PROJECT_SOURCE_DIR}/tests/tool
        RINGFX_COMMAND=$<TARGET_FILE:ringfx_tool> RINGFX_EDITOR=$<TARGET_FILE:ringfx-editor>
        ${RINGFX_TEST_PYTHON} -B -m unittest test_window NO_MORE_ON_ZINK ON_LLVMPIPE -k kill)
endif()
