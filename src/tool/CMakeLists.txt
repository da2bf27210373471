# shaders.h holds each file of glsl/ under its own name: screen.vert is screen_vert.
ringfx_glob(shaders glsl/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(arrays "")
foreach(shader IN LISTS shaders)
    cmake_path(GET shader FILENAME name)
    string(MAKE_C_IDENTIFIER ${name} name)
    file(READ ${shader} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
    string(APPEND arrays "static const char ${name}[] = {${bytes}0};\n")
endforeach()
file(GENERATE OUTPUT shaders.h CONTENT "${arrays}")

ringfx_glob(sources *.c)
add_executable(ringfx_tool ${sources})
ringfx_target_strict(ringfx_tool)
set_target_properties(ringfx_tool PROPERTIES OUTPUT_NAME ringfx)
target_include_directories(ringfx_tool PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(ringfx_tool PRIVATE
    ringfx::ringfx ringfx::file ringfx_headless ringfx_glfw ringfx_cglm ringfx_cjson ringfx_stb)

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
