find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(check REQUIRED IMPORTED_TARGET GLOBAL check>=0.15)

# Apart from the rest, for programs that are not tests.
add_library(ringfx_test_disk STATIC disk.c)
ringfx_target_defaults(ringfx_test_disk)
target_include_directories(ringfx_test_disk PUBLIC ..)

ringfx_glob(sources *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/disk.c)
add_library(ringfx_test_support STATIC ${sources})
ringfx_target_defaults(ringfx_test_support)
target_include_directories(ringfx_test_support PUBLIC ..)
target_compile_definitions(ringfx_test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(ringfx_test_support
    PUBLIC ringfx ringfx_cglm ringfx_headless ringfx_test_disk PkgConfig::check Threads::Threads)
