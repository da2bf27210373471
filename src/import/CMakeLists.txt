ringfx_glob(sources *.c)
add_library(ringfx_import STATIC ${sources})
ringfx_target_strict(ringfx_import)
target_include_directories(ringfx_import PUBLIC .)
target_link_libraries(ringfx_import PUBLIC ringfx::file
    PRIVATE PkgConfig::RINGFX_IMPORT_LIBRARIES ringfx_cglm ringfx_cjson ringfx_stb)
