# Descriptors are often given by their first fields alone.
ringfx_glob(sources *.c)
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -Wno-missing-field-initializers)

add_library(guest_scene STATIC
    cache.c gl_state.c layers.c observer.c outcome.c props.c scene.c sources.c)
ringfx_target_defaults(guest_scene)
target_link_libraries(guest_scene PUBLIC ringfx_test_support ringfx::file)

ringfx_add_test(guest_state GPU LIBRARIES guest_scene
    SOURCES hostile.c insight.c program_cache.c state.c
    ON_ZINK damaged_entry scissor NO_MORE_ON_ZINK
    ON_LLVMPIPE hostile_core without_queries deleted damaged_entry scissor)
ringfx_add_test(guest_faults GPU LIBRARIES guest_scene
    SOURCES faults.c handles.c loss.c slow_gpu.c
    ON_ZINK frames_behind smaller_than makes_no_fence work_in_flight NO_MORE_ON_ZINK)
ringfx_add_test(guest_walk GPU LONG_ON_ZINK LIBRARIES guest_scene
    SOURCES walk.c walk_documents.c walk_effects.c walk_memory.c walk_world.c)
ringfx_add_test(guest_threads GPU LIBRARIES guest_scene SOURCES threads.c ON_ZINK after_another)

# These reach into the library, whose private symbols only an archive has.
if(BUILD_SHARED_LIBS)
    return()
endif()

ringfx_add_test(guest_long_play GPU PRIVATE_HEADERS LIBRARIES guest_scene
    SOURCES age.c long_play.c ON_ZINK a_year totals)

# Unoptimised copies of the files with barriers take the place of the archive's.
ringfx_glob(sources ${PROJECT_SOURCE_DIR}/src/gl/*.c ${PROJECT_SOURCE_DIR}/src/particles/*.c)
foreach(source IN LISTS sources)
    file(STRINGS ${source} barriers REGEX "MemoryBarrier")
    if(barriers)
        list(APPEND with_barriers ${source})
    endif()
endforeach()
ringfx_add_test(guest_barriers GPU LONG NO_MORE_ON_ZINK PRIVATE_HEADERS LIBRARIES guest_scene
    SOURCES barriers.c ${with_barriers})
target_compile_options(test_guest_barriers PRIVATE -O0)
target_compile_definitions(test_guest_barriers PRIVATE _GNU_SOURCE)
