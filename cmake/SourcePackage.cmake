# Run by CPack. Fills the source package, with glad's header so that it builds without Python.
if(CPACK_INSTALL_CMAKE_PROJECTS)
    return()
endif()
set(patterns .ci .clang-* *.md CMakeLists.txt CMakePresets.json LICENSE ringfx_api.json
             bench bindings cmake docs effects examples glsl include scripts src tests)
list(TRANSFORM patterns PREPEND ${CMAKE_CURRENT_LIST_DIR}/../)
file(GLOB parts ${patterns})
file(COPY ${parts} DESTINATION ${CMAKE_INSTALL_PREFIX}
     REGEX "${CPACK_RINGFX_BINDINGS_LEFTOVERS}" EXCLUDE)
file(COPY ${CPACK_RINGFX_GLAD_INCLUDE_DIR}/glad DESTINATION ${CMAKE_INSTALL_PREFIX}/generated)
