# The benchmark and the tests play the same scene.
add_library(battle_scene STATIC battle.c)
ringfx_target_strict(battle_scene)
target_compile_definitions(battle_scene PRIVATE EFFECTS_DIRECTORY="${PROJECT_SOURCE_DIR}/effects")
target_include_directories(battle_scene PUBLIC .)
target_link_libraries(battle_scene PUBLIC ringfx::ringfx PRIVATE ringfx::file ringfx_cglm)

if(RINGFX_BUILD_EXAMPLES)
    add_executable(example_battle main.c)
    ringfx_target_strict(example_battle)
    target_link_libraries(example_battle PRIVATE battle_scene ringfx_headless ringfx_stb)
endif()
