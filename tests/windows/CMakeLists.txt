# What only Windows can get wrong. scripts/check-windows runs it, and the Python files here, on Wine.
if(WIN32)
    ringfx_add_test(windows_disk SOURCES disk.c LIBRARIES ringfx::file ringfx_system)
endif()
