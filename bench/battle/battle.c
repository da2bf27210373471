#include "battle.h"

#include <cglm/cglm.h>
#include <ringfx/file.h>

enum {
    RAIN_COLUMNS = 3,
    RAIN_ROWS = 2,
    UNLIMITED_POOL = 2 * BATTLE_POOL
};

#define RAIN_SCALE 3.0F
#define RAIN_WIDTH (14 * RAIN_SCALE) /* of the box in rain.json */
#define FIELD_RADIUS 36.0F
#define GOLDEN_ANGLE 2.39996F

static ringfx_result create_world(ringfx_context *context, const BattleDesc *desc,
                                  ringfx_world **world) {
    /* The reserve of the normal class keeps only the low one out, so every layer of an explosion
     * finds room at once, however hard it rains. */
    const ringfx_world_desc limited = {
        .capacity = desc->shells * BATTLE_POOL,
        .spawn_budget = desc->shells * BATTLE_BUDGET,
        .guarantees[RINGFX_PRIORITY_NORMAL].pool_reserve = desc->shells * BATTLE_RESERVE,
    };
    const ringfx_world_desc unlimited = {.capacity = desc->shells * UNLIMITED_POOL};
    return ringfx_world_create(context, desc->unlimited ? &unlimited : &limited, world);
}

static ringfx_result start_rain(const Battle *battle) {
    ringfx_emitter_desc desc = {.scale = RAIN_SCALE};
    ringfx_result result =
        ringfx_effect_load(battle->world, EFFECTS_DIRECTORY "/rain.json", &desc.effect);
    for (int i = 0; i < RAIN_COLUMNS * RAIN_ROWS && result == RINGFX_OK; i++) {
        desc.position[0] = RAIN_WIDTH * ((float)(i % RAIN_COLUMNS) - (RAIN_COLUMNS - 1) / 2.0F);
        desc.position[2] = RAIN_WIDTH * ((float)(i / RAIN_COLUMNS) - (RAIN_ROWS - 1) / 2.0F);
        ringfx_emitter emitter;
        result = ringfx_emitter_create(battle->world, &desc, &emitter);
        if (result == RINGFX_OK)
            result = ringfx_emitter_set_rate(battle->world, emitter,
                                             (float)battle->shells / BATTLE_SHELLS);
    }
    return result;
}

ringfx_result battle_create(ringfx_context *context, const BattleDesc *desc, Battle *battle) {
    *battle = (Battle){.shells = desc->shells};
    ringfx_collider ground;
    ringfx_result result = create_world(context, desc, &battle->world);
    if (result == RINGFX_OK)
        result = ringfx_collider_create(battle->world, &(ringfx_collider_desc){0}, &ground);
    if (result == RINGFX_OK)
        result = ringfx_world_set_wind(battle->world, (const float[]){4, 0, 0});
    if (result == RINGFX_OK)
        result = ringfx_effect_load(battle->world, EFFECTS_DIRECTORY "/explosion.json",
                                    &battle->explosion);
    return result == RINGFX_OK ? start_rain(battle) : result;
}

ringfx_result battle_fire_salvo(const Battle *battle) {
    ringfx_result result = RINGFX_OK;
    for (uint32_t i = 0; i < battle->shells && result == RINGFX_OK; i++) {
        /* A sunflower's spiral covers the field evenly. */
        const float radius = FIELD_RADIUS * sqrtf((float)i / (float)battle->shells);
        const float angle = GOLDEN_ANGLE * (float)i;
        const ringfx_emitter_desc desc = {
            .effect = battle->explosion,
            .position = {radius * cosf(angle), 0, radius * sinf(angle)},
            .scale = 1 + 0.3F * sinf(5 * angle),
            .one_shot = true,
        };
        result = ringfx_emitter_create(battle->world, &desc, NULL);
    }
    return result;
}

ringfx_result battle_draw(const Battle *battle, uint32_t depth_texture, float aspect) {
    static const ringfx_lighting dusk = {.ambient = {0.2F, 0.24F, 0.32F},
                                         .sun_direction = {0.6F, -0.6F, -0.4F},
                                         .sun_color = {0.7F, 0.6F, 0.5F}};
    mat4 view, projection;
    glm_lookat((vec3){0, 21, 62}, (vec3){0, 0, 7}, GLM_YUP, view);
    glm_perspective(glm_rad(45), aspect, 0.5F, 200, projection);
    const ringfx_view desc = {.view = view[0],
                              .projection = projection[0],
                              .depth_texture = depth_texture,
                              .lighting = &dusk,
                              .fog = {.density = 0.02F, .start = 35}};
    return ringfx_world_draw(battle->world, &desc);
}
