if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/upload/CMakeLists.txt)
    add_subdirectory(upload)
endif()
