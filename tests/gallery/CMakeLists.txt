ringfx_add_test(gallery GPU NO_MORE_ON_ZINK SOURCES effects.c flock.c LIBRARIES ringfx::file effect_reference)

if(TARGET battle_scene)
    ringfx_add_test(battle GPU NO_MORE_ON_ZINK SOURCES battle.c LIBRARIES battle_scene)
endif()
find_package(OpenGL QUIET COMPONENTS EGL)
# It checks its own replay and its pictures.
if(TARGET example_arena AND TARGET OpenGL::EGL)
    ringfx_add_gpu_command(example_arena example_arena --headless 320 180 arena LONG
                           NO_MORE_ON_ZINK)
endif()
