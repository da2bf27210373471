/* A world with one emitter, which can be put at any moment. */
#ifndef RINGFX_EDITOR_STAGE_H
#define RINGFX_EDITOR_STAGE_H

#include "model/playback.h"
#include "viewing/stand_ins.h"

#include <ringfx/collider.h>
#include <ringfx/document.h>

/* What a game might allow the effect. 0: no limit. */
typedef struct Limits {
    uint32_t pool;
    uint32_t births; /* in each sixtieth of a second */
} Limits;

/* Set context and limits; the rest starts as zero. */
typedef struct Stage {
    ringfx_context *context;
    Limits limits;
    ringfx_world_desc desc;
    ringfx_world *world; /* NULL until an effect has loaded */
    StandIns stand_ins;
    ringfx_effect effect;
    ringfx_emitter emitter;
    ringfx_collider floor;
    bool needs_steps; /* one long step would not give what playing gives */
    double time;
    double births_due; /* the part of a birth that the last step's budget left over */
} Stage;

/* If it fails, the context's log hears why and the old effect stays. Seek afterwards. */
bool stage_load(Stage *stage, const ringfx_document *document);

/* Moves to a larger world if particles were lost for want of room, and tells whether it did. Seek
 * then. It waits for the GPU. */
bool stage_make_room(Stage *stage, const ringfx_document *document);

void stage_close(Stage *stage);

void stage_set_floor(Stage *stage, bool floor);

/* Plays on to a later time, and makes the particles those of any time. */
void stage_step(Stage *stage, const Travel *travel, double time);
void stage_seek(Stage *stage, const Travel *travel, double time);

#endif
