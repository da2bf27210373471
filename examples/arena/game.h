/* What plays in the arena, and how the game steers it. */
#ifndef ARENA_GAME_H
#define ARENA_GAME_H

#include "figure.h"

#define PILLAR_HEIGHT 3.0F

/* A world with smooth steps is shown this much late, and so the figure is too. */
#define FIXED_STEP (1.0F / 100)

enum {
    PILLARS = 7,
    SHELLS = 4
};

typedef struct Shell {
    ringfx_emitter emitter;
    float fired_at;
    vec3 from, to;
} Shell;

/* All of the game that a save has to keep beside the world's bytes. */
typedef struct Round {
    float time;
    ringfx_emitter fire, blade, lightning;
    Shell shells[SHELLS];
    uint32_t fired, hits;
} Round;

typedef struct Moment {
    Round round;
    void *bytes;
    size_t size;
} Moment;

typedef struct Game {
    ringfx_world *world;
    ringfx_stream *stream;
    Figure figure;
    ringfx_effect burning, blade_trail, lightning, shell, impact;
    Round round;
    Moment saved;
} Game;

/* Where its foot is. */
void pillar_position(int pillar, vec3 position);

void game_create(ringfx_context *context, ringfx_stream *stream, Game *game);
void game_destroy(Game *game);

void game_start_round(Game *game);
void game_update(Game *game, float dt);

void game_save(Game *game);
void game_restore(Game *game);

/* Shows or hides the smoke of the burning figure. */
void game_show_smoke(const Game *game, bool shows);

#endif
