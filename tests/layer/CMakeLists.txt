ringfx_add_test(layer GPU
    SOURCES attachments.c barriers.c conduct.c faults.c headless.c readonly.c scene.c)
ringfx_add_test(layer_threads GPU SOURCES threads.c)

# Runs one GPU test where it has to fail, and expects the reason and then Check's count of 1 failure.
function(expect_failure name reason)
    add_test(NAME fixture.${name} COMMAND test_layer canvas_reads_back)
    set_tests_properties(fixture.${name} PROPERTIES LABELS llvmpipe
        ENVIRONMENT "${environment_llvmpipe};${ARGN}"
        PASS_REGULAR_EXPRESSION "Failures: 1.*${reason}|${reason}.*Failures: 1")
endfunction()

if(RINGFX_HEADLESS_EGL AND llvmpipe IN_LIST RINGFX_TEST_DRIVERS)
    expect_failure(fails_without_a_driver "found no OpenGL driver"
                   __EGL_VENDOR_LIBRARY_FILENAMES=/dev/null)
    expect_failure(names_an_old_driver "found \"3.3 .* on llvmpipe" MESA_GL_VERSION_OVERRIDE=3.3)
    expect_failure(fails_on_another_driver "asked for zink, and got llvmpipe" RINGFX_TEST_DRIVER=zink)
endif()
