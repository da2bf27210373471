ringfx_glob(sources *.c)
add_executable(ringfx_tool ${sources})
ringfx_target_strict(ringfx_tool)
set_target_properties(ringfx_tool PROPERTIES OUTPUT_NAME ringfx)
target_include_directories(ringfx_tool PRIVATE .)
ringfx_target_shaders(ringfx_tool)
target_link_libraries(ringfx_tool PRIVATE ringfx_viewing ringfx_cjson ringfx_stb)

if(TARGET ringfx_import)
    target_link_libraries(ringfx_tool PRIVATE ringfx_import)
    target_compile_definitions(ringfx_tool PRIVATE RINGFX_WITH_IMPORT)
endif()

# Windows then gives the arguments, and takes paths, in UTF-8, as ringfx::file does.
if(MINGW)
    target_sources(ringfx_tool PRIVATE utf8.rc)
elseif(WIN32)
    target_sources(ringfx_tool PRIVATE utf8.manifest)
endif()
