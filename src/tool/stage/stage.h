/* A world that plays one effect file as the options say. */
#ifndef RINGFX_TOOL_STAGE_H
#define RINGFX_TOOL_STAGE_H

#include "options.h"
#include "source.h"

typedef struct Stage {
    ringfx_context *context;
    const Options *options;
    ringfx_world_desc desc;
    uint32_t max_capacity;
    Source source;
    ringfx_emitter *emitters;
    double time; /* since the emitters last started */
} Stage;

/* The descriptor gives the command's own wishes; the options fill in the rest. Close the stage even
 * if this fails. */
bool stage_open(Stage *stage, ringfx_context *context, const Options *options,
                const ringfx_world_desc *desc);

void stage_close(Stage *stage);

/* Moves the emitters and updates the world. */
bool stage_step(Stage *stage, double dt);

/* Clears the world and starts the emitters again from the origin. */
bool stage_restart(Stage *stage);

/* The same in a new world, whose figures start from zero. */
bool stage_renew(Stage *stage);

/* Where the emitters are now. */
void stage_get_position(const Stage *stage, float position[3]);

/* If the figures show losses that more room would have spared, the stage starts afresh in a larger
 * world. When that fails, the old one plays on. */
bool stage_make_room(Stage *stage, const ringfx_world_stats *stats, bool *restarted);

/* Hears of each step, from 1, once the GPU has finished it. */
typedef bool (*StepListener)(void *user, Stage *stage, uint32_t step);

/* Takes the steps of --time and --fps, and gives the exact figures at the end. Whenever it has to
 * make room it starts again, so the listener, which may be NULL, can hear of step 1 again. */
bool stage_play(Stage *stage, StepListener listener, void *user, ringfx_world_stats *stats);

#endif
