find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(check REQUIRED IMPORTED_TARGET GLOBAL check>=0.15)

ringfx_glob(sources *.c)
add_library(ringfx_test_support STATIC ${sources})
ringfx_target_defaults(ringfx_test_support)
target_include_directories(ringfx_test_support PUBLIC ..)
target_compile_definitions(ringfx_test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(ringfx_test_support
    PUBLIC ringfx ringfx_cglm ringfx_headless PkgConfig::check Threads::Threads)
