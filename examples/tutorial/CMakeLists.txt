cmake_minimum_required(VERSION 3.22)
project(firework LANGUAGES C)

find_package(ringfx 0.2 REQUIRED COMPONENTS file)
find_package(glfw3 3.3 REQUIRED)
find_package(OpenGL REQUIRED)
find_path(CGLM_INCLUDE_DIR cglm/cglm.h REQUIRED)

add_executable(firework main.c)
target_include_directories(firework PRIVATE ${CGLM_INCLUDE_DIR})
target_link_libraries(firework PRIVATE ringfx::file glfw OpenGL::GL)
if(UNIX)
    target_link_libraries(firework PRIVATE m)
endif()
