# The benchmark and the tests play the same scene.
add_library(battle_scene STATIC battle.c)
ringfx_target_strict(battle_scene)
target_compile_definitions(battle_scene PRIVATE EFFECTS_DIRECTORY="${PROJECT_SOURCE_DIR}/effects")
target_include_directories(battle_scene PUBLIC .)
target_link_libraries(battle_scene PUBLIC ringfx::ringfx PRIVATE ringfx::file ringfx_cglm)
