ringfx_add_test(gallery GPU LONG_ON_ZINK SOURCES effects.c flock.c LIBRARIES ringfx::file effect_reference)

if(TARGET battle_scene)
    ringfx_add_test(battle GPU LONG_ON_ZINK SOURCES battle.c LIBRARIES battle_scene)
endif()
if(TARGET example_battle)
    ringfx_add_gpu_command(example_battle example_battle LONG)
endif()
