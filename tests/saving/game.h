/* A short game in the fixture's world, and saving it. */
#ifndef RINGFX_TESTS_SAVING_GAME_H
#define RINGFX_TESTS_SAVING_GAME_H

#include "bytes.h"
#include "effects.h"
#include "properties/compare.h"

#include <stdlib.h>

#define ROCKET_USER UINT64_C(0x1122334455667788)

typedef struct Game {
    ringfx_effect rocket_effect, spring_effect;
    ringfx_emitter rocket, spring;
    ringfx_collider floor;
} Game;

typedef struct Save {
    uint8_t *bytes; /* to be freed */
    size_t size;
} Save;

ringfx_effect load_effect(const ringfx_effect_desc *desc);

/* Loads the two effects, and plays them for a second. It ends with calls that no step has seen. */
Game start_game(void);

/* Half a second more, with calls on the game's ids. */
void play_on(const Game *game);

Save save(void);
void restore(Save save);

/* As the bytes of another release, whose private section is of no use. */
void disown(Save save);

#endif
