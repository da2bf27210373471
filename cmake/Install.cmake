# Install rules. Nothing installed holds an absolute path, so the prefix may be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# What the tools of Python and Rust leave beside their sources.
set(RINGFX_BINDINGS_LEFTOVERS
    "/bindings/(cpp|python|rust)/(build|dist|target|Cargo[.]lock|[^/]*[.]egg-info)$|/__pycache__$|/[.]mypy_cache$")

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/ringfx)

function(ringfx_install_targets export)
    install(TARGETS ${ARGN} EXPORT ${export} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT ${export} NAMESPACE ringfx:: DESTINATION ${package_directory})
endfunction()

function(ringfx_install_pkg_config name description requires libraries)
    set(here ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
    file(RELATIVE_PATH to_includes ${here} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    if(NOT BUILD_SHARED_LIBS AND RINGFX_LIBM)
        string(APPEND libraries " -lm")
    endif()
    configure_file(cmake/library.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

function(ringfx_find_libraries_from target directory)
    if(BUILD_SHARED_LIBS AND NOT CMAKE_INSTALL_RPATH)
        file(RELATIVE_PATH path ${directory} ${CMAKE_INSTALL_FULL_LIBDIR})
        set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/${path}")
    endif()
endfunction()

ringfx_install_targets(ringfx-targets ringfx)
ringfx_install_pkg_config(ringfx "${PROJECT_DESCRIPTION}" "" -lringfx)
ringfx_glob(headers include/ringfx/*.h include/ringfx/*.hpp)

# A host that links the static reader also links its cJSON: the system's, or the one built here.
set(needs_system_cjson OFF)
if(RINGFX_BUILD_FILE)
    set(targets ringfx_file)
    set(requires "ringfx = ${PROJECT_VERSION}")
    set(libraries -lringfx_file)
    get_target_property(cjson_type ringfx_cjson TYPE)
    if(NOT BUILD_SHARED_LIBS)
        list(APPEND targets ringfx_cjson ringfx_stb)
        if(cjson_type STREQUAL "STATIC_LIBRARY")
            string(APPEND libraries " -lringfx_cjson")
        else()
            string(APPEND requires ", libcjson")
            set(needs_system_cjson ON)
        endif()
    endif()
    ringfx_install_targets(ringfx-file-targets ${targets})
    ringfx_install_pkg_config(ringfx-file "Reads ringfx effects from files" ${requires} ${libraries})
    ringfx_find_libraries_from(ringfx_file ${CMAKE_INSTALL_FULL_LIBDIR})
else()
    list(FILTER headers EXCLUDE REGEX "/(file|document)\\.h$")
endif()
install(FILES ${headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ringfx)

# The bindings go as source, which each language's own tools build against this installation.
install(FILES ringfx_api.json DESTINATION ${CMAKE_INSTALL_DATADIR}/ringfx OPTIONAL)
install(DIRECTORY bindings/ DESTINATION ${CMAKE_INSTALL_DATADIR}/ringfx/bindings OPTIONAL
        REGEX "/bindings/generator$" EXCLUDE REGEX "${RINGFX_BINDINGS_LEFTOVERS}" EXCLUDE)

if(RINGFX_BUILD_TOOL)
    install(TARGETS ringfx_tool)
    ringfx_find_libraries_from(ringfx_tool ${CMAKE_INSTALL_FULL_BINDIR})
endif()

configure_file(cmake/ringfx-config.cmake.in ringfx-config.cmake @ONLY)
write_basic_package_version_file(ringfx-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/ringfx-config.cmake
              ${PROJECT_BINARY_DIR}/ringfx-config-version.cmake DESTINATION ${package_directory})

# The manual and all that it links to lie as they do in the checkout. So every relative link, and
# each effect's "$schema", leads to the same file in both.
set(shared ${CMAKE_INSTALL_DATADIR}/ringfx)
install(FILES CONTRIBUTING.md LICENSE NOTICES.md README.md DESTINATION ${shared} OPTIONAL)
install(DIRECTORY docs effects examples DESTINATION ${shared} OPTIONAL
        REGEX "/examples/(tutorial/)?build$" EXCLUDE)
install(DIRECTORY bench/godot DESTINATION ${shared}/bench OPTIONAL USE_SOURCE_PERMISSIONS
        PATTERN .import EXCLUDE)
install(FILES cmake/Glob.cmake cmake/Targets.cmake DESTINATION ${shared}/cmake)

# Where packagers look for them.
install(FILES LICENSE NOTICES.md DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/ringfx OPTIONAL)
