/* The CPU's side of an emitter is a Player; the GPU's is the Emitter in the same row. */
#ifndef RINGFX_PARTICLES_PLAYERS_H
#define RINGFX_PARTICLES_PLAYERS_H

#include "particles/effect.h"

typedef struct Pose {
    vec3 position;
    float scale;
    versor rotation;
} Pose;

/* One layer of one emitter. */
typedef struct Track {
    double owed;      /* the fraction of a particle that its flow carries over */
    uint64_t asked;   /* by ringfx_emitter_burst since the last step */
    uint32_t backlog; /* deferred by the budget */
    uint32_t seed;
    uint32_t ordinal; /* particles so far, but for those of its timeline's bursts */
} Track;

typedef struct Player {
    uint32_t effect, seed;
    Track *tracks; /* they stay with the row */
    uint32_t track_capacity;
    Pose pose;  /* at the end of the last step */
    Pose start; /* of the path to the target: the pose, unless it teleported */
    Pose target;
    float time_scale, rate, size;
    vec4 tint;
    double time;
    double quiet_in; /* how long until nothing that it has emitted can be left */
    bool paused, stopped, one_shot, teleported;
    bool anonymous; /* the host never had its id */
    bool asked;     /* the host has asked for particles since the last step */
    bool active;    /* the GPU may have particles of it */
    bool sweep;     /* the next step removes them */
    bool changed;   /* its row on the GPU is out of date */
} Player;

typedef struct Players {
    Table table;
    uint32_t created;
    uint64_t requests; /* the most that all of them make in a step */
    Emitter *changes;  /* the rows that this step sends */
    uint32_t change_count, change_capacity;
    Buffer spare_changes;
} Players;

void ringfx_players_init(Players *players);
void ringfx_players_destroy(ringfx_context *context, Players *players);

/* Makes room for an effect's emitters to play its replacement, and then has them do so. */
ringfx_result ringfx_players_prepare_change(ringfx_world *world, uint32_t effect_row,
                                            const Effect *replacement);
void ringfx_players_follow_change(ringfx_world *world, uint32_t effect_row, const Effect *old,
                                  const uint32_t *successors);

void ringfx_players_shift(Players *players, const float origin[3]);

/* Makes room on the CPU and in the stream for a step of this many requests from tracks. */
ringfx_result ringfx_players_reserve_step(ringfx_world *world, uint64_t requests);

/* `initial` has all but the tracks. */
ringfx_result ringfx_player_add(ringfx_world *world, const Player *initial, uint32_t *row);
void ringfx_player_remove(ringfx_world *world, uint32_t row);

/* Sets the player's tracks to the start of the effect. */
void ringfx_player_rewind(Player *player, const Effect *effect);
void ringfx_player_drop_backlog(ringfx_world *world, Player *player);
void ringfx_player_stop(ringfx_world *world, Player *player);
ringfx_emitter_state ringfx_player_state(const Player *player, const Effect *effect);

/* Moves each emitter by this share of its way and dt seconds on, with its requests going to the
 * spawn queue and its row to `changes`. False if the GPU has nothing to do. */
bool ringfx_players_step(ringfx_world *world, float dt, float share);

/* After the step's work on the GPU: frees the emitters that are done. */
void ringfx_players_retire(ringfx_world *world);

/* Works out world->live from the effects that are marked live. */
void ringfx_sum_live_needs(ringfx_world *world);

static inline Player *player_at(const Players *players, uint32_t row) {
    return table_item(&players->table, row);
}

#endif
