# The example of ringfx.hpp: a project of its own, which finds an installed ringfx.
cmake_minimum_required(VERSION 3.22)
project(draw LANGUAGES CXX)

find_package(ringfx REQUIRED COMPONENTS file)
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)

add_executable(draw draw.cpp)
target_link_libraries(draw PRIVATE ringfx::file OpenGL::OpenGL OpenGL::EGL)
