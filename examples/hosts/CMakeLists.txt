# ringfx inside other people's toolkits. Each host is built when its packages are found.
function(ringfx_add_host name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "SOURCE" "NEEDS")
    foreach(library IN LISTS arg_NEEDS)
        if(NOT TARGET ${library})
            message(STATUS "Leaving out the example host_${name}, which needs ${library}")
            return()
        endif()
    endforeach()
    add_executable(host_${name} ${arg_SOURCE})
    ringfx_target_strict(host_${name})
    target_link_libraries(host_${name} PRIVATE ringfx::ringfx ${arg_NEEDS})
endfunction()

include(CheckLanguage)
check_language(CXX)
if(CMAKE_CXX_COMPILER)
    enable_language(CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(Qt5 QUIET COMPONENTS Widgets)
endif()
find_package(OpenGL QUIET)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND AND NOT CMAKE_CROSSCOMPILING)
    pkg_check_modules(sdl2 QUIET IMPORTED_TARGET sdl2>=2.0.18)
    pkg_check_modules(epoxy QUIET IMPORTED_TARGET epoxy)
    if(CMAKE_CXX_COMPILER)
        pkg_check_modules(imgui QUIET IMPORTED_TARGET imgui)
    endif()
endif()

# An ordinary glad, as an engine would have: global names, and nothing shared with ringfx's.
if(RINGFX_GLAD_GENERATOR)
    add_custom_command(OUTPUT glad/src/gl.c glad/include/glad/gl.h VERBATIM
        COMMAND ${RINGFX_GLAD_GENERATOR} --quiet --reproducible --api gl:core=4.5 --extensions=
                --out-path glad c)
    add_library(host_glad STATIC glad/src/gl.c)
    target_include_directories(host_glad SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/glad/include)
endif()

ringfx_add_host(minimal SOURCE minimal.c NEEDS ringfx_glfw ringfx_cglm OpenGL::GL)
ringfx_add_host(glfw_scene SOURCE glfw_scene.c NEEDS ringfx::file ringfx_glfw ringfx_cglm host_glad)
ringfx_add_host(sdl_epoxy SOURCE sdl_epoxy.c NEEDS ringfx_cglm PkgConfig::sdl2 PkgConfig::epoxy)
ringfx_add_host(imgui_budget SOURCE imgui_budget.cpp
    NEEDS PkgConfig::imgui ringfx_glfw ringfx_cglm OpenGL::GL)
ringfx_add_host(qt_widget SOURCE qt_widget.cpp NEEDS Qt5::Widgets)
set_source_files_properties(glfw_scene.c PROPERTIES
    COMPILE_DEFINITIONS SCENE_DIRECTORY="${CMAKE_CURRENT_SOURCE_DIR}/scene")
