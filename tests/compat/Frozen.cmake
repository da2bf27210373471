# cmake -DRELEASE=0.1 -P Frozen.cmake
# Fails unless the release's folder holds just the files of RELEASE.sha256, each unchanged.
cmake_minimum_required(VERSION 3.22)

set(root ${CMAKE_CURRENT_LIST_DIR})
file(STRINGS ${root}/${RELEASE}.sha256 listed)
file(GLOB_RECURSE paths RELATIVE ${root} ${root}/${RELEASE}/*)
foreach(path IN LISTS paths)
    file(SHA256 ${root}/${path} sum)
    if(NOT "${sum}  ${path}" IN_LIST listed)
        message(SEND_ERROR "${path} was edited or added, but a release's folder is frozen")
    endif()
endforeach()
foreach(line IN LISTS listed)
    string(REGEX REPLACE "^[0-9a-f]+  " "" path "${line}")
    if(NOT path IN_LIST paths)
        message(SEND_ERROR "${path} is missing, but a release's folder is frozen")
    endif()
endforeach()
