/* A field in the rain, where many shells land at once. The budget and the pool are too small for
 * everything, so the rain, which has low priority, gives way. */
#ifndef RINGFX_BENCH_BATTLE_H
#define RINGFX_BENCH_BATTLE_H

#include <ringfx/ringfx.h>

enum {
    BATTLE_SHELLS = 30,
    BATTLE_FPS = 60,
    /* For each shell: particles a step, slots in the pool, and slots that rain must leave free. */
    BATTLE_BUDGET = 350,
    BATTLE_POOL = 1600,
    BATTLE_RESERVE = 400
};

#define BATTLE_STEP (1.0F / BATTLE_FPS)

typedef struct BattleDesc {
    uint32_t shells; /* in a salvo; the rain and the limits are in proportion */
    bool unlimited;  /* no budget, and a pool with room for all */
} BattleDesc;

typedef struct Battle {
    ringfx_world *world; /* the caller updates it, and destroys it even if battle_create fails */
    ringfx_effect explosion;
    uint32_t shells;
} Battle;

/* The rain starts at once. */
ringfx_result battle_create(ringfx_context *context, const BattleDesc *desc, Battle *battle);

/* Every shell bursts in the next update. */
ringfx_result battle_fire_salvo(const Battle *battle);

/* Into the bound framebuffer, which has this depth texture and this width over its height. */
ringfx_result battle_draw(const Battle *battle, uint32_t depth_texture, float aspect);

#endif
