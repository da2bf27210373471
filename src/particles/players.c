/* The table of emitters: its room, and what happens to all of them at once. */
#include "particles/players.h"

#include "particles/world.h"

void ringfx_players_init(Players *players) {
    ringfx_table_init(&players->table, "emitter", sizeof(Player), RINGFX_MAX_EMITTERS);
}

void ringfx_players_destroy(ringfx_context *context, Players *players) {
    for (uint32_t row = 0; row < players->table.item_capacity; row++)
        ringfx_free(&context->host, player_at(players, row)->tracks);
    ringfx_table_destroy(&context->host, &players->table);
    ringfx_free(&context->host, players->changes);
    ringfx_buffer_destroy(context, &players->spare_changes);
}

static ringfx_result reserve_tracks(Host *host, Player *player, const Effect *effect) {
    return ringfx_grow(host, &player->tracks, &player->track_capacity, effect->info.layer_count,
                       sizeof(Track));
}

ringfx_result ringfx_players_reserve_step(ringfx_world *world, uint64_t requests) {
    const Players *players = &world->players;
    TRY(ringfx_spawns_reserve(host_of(world), &world->spawns, requests));
    const uint64_t records = requests + world->spawns.explicit_capacity;
    return ringfx_uploader_reserve(&world->gpu.uploader,
                                   records * sizeof(SpawnRecord) +
                                       (players->table.count + 1) * sizeof(Emitter));
}

/* Everything that the emitter will need in any step is taken now. */
static ringfx_result reserve_row(ringfx_world *world, const Effect *effect) {
    ringfx_context *context = world->gpu.context;
    Players *players = &world->players;
    TRY(ringfx_table_reserve(&context->host, &players->table, 1));
    const uint32_t rows = players->table.row_capacity;
    TRY(ringfx_grow(&context->host, &players->changes, &players->change_capacity, rows,
                    sizeof(Emitter)));
    if (players->spare_changes.size < rows * sizeof(Emitter)) {
        ringfx_group_begin(context, "ringfx grow emitters");
        const ringfx_result result = ringfx_pool_reserve_emitters(context, &world->gpu.pool, rows);
        ringfx_group_end(context);
        TRY(result);
        TRY(ringfx_spare_reserve(context, &players->spare_changes, rows * sizeof(Emitter)));
    }
    TRY(ringfx_players_reserve_step(world, players->requests + effect->requests));
    return reserve_tracks(&context->host, player_at(players, table_next_added(&players->table)),
                          effect);
}

static Track fresh_track(const Player *player, uint32_t layer) {
    /* Starting halfway puts each birth in the middle of its interval. */
    return (Track){.owed = 0.5, .seed = hash_bits(player->seed + layer)};
}

ringfx_result ringfx_player_add(ringfx_world *world, const Player *initial, uint32_t *row) {
    Players *players = &world->players;
    Effect *effect = effect_at(&world->effects, initial->effect);
    TRY(reserve_row(world, effect));
    *row = ringfx_table_add(&players->table);
    Player *player = player_at(players, *row);
    const Player last = *player;
    *player = *initial;
    player->tracks = last.tracks;
    player->track_capacity = last.track_capacity;
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        player->tracks[i] = fresh_track(player, i);
    players->created++;
    players->requests += effect->requests;
    effect->emitters++;
    return RINGFX_OK;
}

void ringfx_player_remove(ringfx_world *world, uint32_t row) {
    const uint32_t effect_row = player_at(&world->players, row)->effect;
    Effect *effect = effect_at(&world->effects, effect_row);
    world->players.requests -= effect->requests;
    ringfx_table_remove(&world->players.table, row);
    effect->emitters--;
    ringfx_effect_collect(world, effect_row);
}

void ringfx_player_rewind(Player *player, const Effect *effect) {
    player->time = 0;
    player->stopped = false;
    for (uint32_t i = 0; i < effect->info.layer_count; i++) {
        Track *track = &player->tracks[i];
        track->owed = fresh_track(player, i).owed;
        /* A ribbon is joined by ordinals, so its new run must not repeat those of the living. */
        track->ordinal = effect->layers[i].features & LAYER_RIBBON ? track->ordinal + 1 : 0;
    }
}

void ringfx_player_drop_backlog(ringfx_world *world, Player *player) {
    const Effect *effect = effect_at(&world->effects, player->effect);
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        drop_backlog(&world->spawns, effect->layers[i].rank, &player->tracks[i]);
}

void ringfx_player_stop(ringfx_world *world, Player *player) {
    player->stopped = true;
    ringfx_player_drop_backlog(world, player);
}

ringfx_emitter_state ringfx_player_state(const Player *player, const Effect *effect) {
    for (uint32_t i = 0; !player->stopped && i < effect->info.layer_count; i++)
        if (player->tracks[i].backlog ||
            !ringfx_timing_is_over(&effect->layers[i].timing, player->time))
            return RINGFX_EMITTER_PLAYING;
    return player->asked || player->quiet_in > 0 ? RINGFX_EMITTER_ENDING : RINGFX_EMITTER_FINISHED;
}

ringfx_result ringfx_players_prepare_change(ringfx_world *world, uint32_t effect_row,
                                            const Effect *replacement) {
    Players *players = &world->players;
    EACH_ROW (row, &players->table)
        if (player_at(players, row)->effect == effect_row)
            TRY(reserve_tracks(host_of(world), player_at(players, row), replacement));
    const uint64_t emitters = effect_at(&world->effects, effect_row)->emitters;
    return ringfx_players_reserve_step(world, players->requests + emitters * replacement->requests);
}

static void follow_change(SpawnQueue *spawns, Player *player, const Effect *old,
                          const Effect *effect, const uint32_t *successors) {
    Track tracks[RINGFX_MAX_EFFECT_LAYERS];
    for (uint32_t i = 0; i < effect->info.layer_count; i++) {
        tracks[i] = fresh_track(player, i);
        if (player->quiet_in > 0)
            player->quiet_in = fmax(player->quiet_in, effect->layers[i].horizon);
    }
    for (uint32_t i = 0; i < old->info.layer_count; i++) {
        const EffectLayer *next = successors[i] == NO_ROW ? NULL : &effect->layers[successors[i]];
        if (!next || next->rank != old->layers[i].rank || next->backlog < player->tracks[i].backlog)
            drop_backlog(spawns, old->layers[i].rank, &player->tracks[i]);
        if (next)
            tracks[successors[i]] = player->tracks[i];
        else
            ringfx_spawns_count_orphans(spawns, old->layers[i].rank, player->tracks[i].asked);
    }
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        player->tracks[i] = tracks[i];
}

void ringfx_players_follow_change(ringfx_world *world, uint32_t effect_row, const Effect *old,
                                  const uint32_t *successors) {
    Players *players = &world->players;
    const Effect *effect = effect_at(&world->effects, effect_row);
    players->requests += (uint64_t)effect->emitters * effect->requests;
    players->requests -= (uint64_t)effect->emitters * old->requests;
    EACH_ROW (row, &players->table) {
        Player *player = player_at(players, row);
        if (player->effect != effect_row)
            continue;
        follow_change(&world->spawns, player, old, effect, successors);
        /* Nothing else could ever stop it. */
        if (player->anonymous && effect->info.endless)
            ringfx_player_stop(world, player);
    }
    for (uint32_t i = 0; i < world->spawns.explicit_count; i++) {
        Claim *claim = &world->spawns.claims[i];
        if (claim->layer != NO_ROW && player_at(players, claim->player)->effect == effect_row)
            claim->layer = successors[claim->layer];
    }
}

void ringfx_players_shift(Players *players, const float origin[3]) {
    EACH_ROW (row, &players->table) {
        Player *player = player_at(players, row);
        shift_point(player->pose.position, origin);
        shift_point(player->start.position, origin);
        shift_point(player->target.position, origin);
        player->changed = true;
    }
}
