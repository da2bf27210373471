# `cpack` makes an archive of what is installed, and the target package_source one of the source.
set(CPACK_GENERATOR TGZ)
if(WIN32)
    set(CPACK_GENERATOR ZIP)
endif()
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME ringfx-${PROJECT_VERSION}-source)
set(CPACK_VERBATIM_VARIABLES ON)

# CPack would take all of the source folder, with any builds in it. A script names the parts instead.
set(CPACK_SOURCE_INSTALLED_DIRECTORIES "")
set(CPACK_INSTALL_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/SourcePackage.cmake)
set(CPACK_RINGFX_GLAD_INCLUDE_DIR ${RINGFX_GLAD_INCLUDE_DIR})
set(CPACK_RINGFX_BINDINGS_LEFTOVERS "${RINGFX_BINDINGS_LEFTOVERS}")
include(CPack)
