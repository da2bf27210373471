ringfx_add_test(gallery GPU SOURCES effects.c LIBRARIES ringfx::file effect_reference)

if(TARGET battle_scene)
    ringfx_add_test(battle GPU SOURCES battle.c LIBRARIES battle_scene)
endif()
if(TARGET example_battle)
    ringfx_add_gpu_command(example_battle example_battle NO_ZINK)
endif()
