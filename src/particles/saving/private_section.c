/* What makes a restored world go on exactly. Its layout may change with any release. */
#include "particles/saving/sections.h"

enum {
    REVISION = 1, /* of this file, and of the words that it copies from the GPU */
    CALL_BYTES = 32,
    PLACED_BYTES = 85
};

static bool is_ours(Codec *codec) {
    const char *release = ringfx_version();
    uint32_t revision = REVISION;
    ringfx_code_text(codec, &release);
    ringfx_code_words(codec, &revision, 1);
    return is_sound(codec) && revision == REVISION && strcmp(release, ringfx_version()) == 0;
}

static void code_totals(Codec *codec, Saved *saved) {
    SpawnQueue *spawns = &saved->spawns;
    ringfx_code_wide(codec, &saved->frame, 1);
    ringfx_code_floats(codec, "time", &saved->last_dt, 1, 0, 1e8F);
    ringfx_code_words(codec, &spawns->budget_phase, 1);
    ringfx_code_words(codec, &spawns->stream_phase, 1);
    ringfx_code_wide(codec, saved->refused, RANKS);
    ringfx_code_wide(codec, spawns->overflowed, RANKS);
    for (ringfx_spawn_counts *counts = spawns->counts; counts < spawns->counts + RANKS; counts++) {
        uint64_t *const totals[] = {&counts->requested,      &counts->spawned,
                                    &counts->dropped_budget, &counts->dropped_stream,
                                    &counts->dropped_pool,   &counts->waiting};
        for (size_t i = 0; i < COUNT_OF(totals); i++)
            ringfx_code_wide(codec, totals[i], 1);
    }
    ringfx_code_words(codec, saved->counters.low, TOTALS);
    ringfx_code_words(codec, saved->counters.high, TOTALS);
    ringfx_code_words(codec, &saved->counters.peak_alive, 1);
}

static void code_emitter(Codec *codec, Emitter *emitter, uint32_t layers) {
    code_vector(codec, "path", emitter->lead);
    ringfx_code_words(codec, &emitter->skipped, 1);
    ringfx_code_words(codec, &emitter->stride, 1);
    bool *const flags[] = {&emitter->end_jumps,  &emitter->wiped,    &emitter->guided,
                           &emitter->redirected, &emitter->restyled, &emitter->asked,
                           &emitter->active};
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        ringfx_code_flag(codec, flags[i]);
    for (Track *track = emitter->tracks; track < emitter->tracks + layers; track++) {
        ringfx_code_doubles(codec, "fraction", &track->spared, 1, 0, 1);
        ringfx_code_words(codec, &track->backlog, 1);
        ringfx_code_doubles(codec, "count", &track->recent, 1, 0, 1e30);
        ringfx_code_doubles(codec, "count", &track->older, 1, 0, 1e30);
        code_time(codec, &track->period_left);
    }
}

static void code_calls(Codec *codec, Saved *saved) {
    SpawnQueue *spawns = &saved->spawns;
    ringfx_code_count(codec, "call", &saved->call_count, UINT32_MAX, (void *)&saved->calls,
                      CALL_BYTES, sizeof(SavedCall));
    for (uint32_t i = 0; i < saved->call_count; i++) {
        SavedCall *call = &saved->calls[i];
        ringfx_code_owner(codec, saved, &call->emitter, &call->layer);
        ringfx_code_words(codec, call->particle.position, 3);
        ringfx_code_words(codec, call->particle.velocity, 3);
    }
    ringfx_code_count(codec, "call", &spawns->placed_count, UINT32_MAX, (void *)&spawns->placed,
                      PLACED_BYTES, sizeof(Placed));
    for (uint32_t i = 0; i < spawns->placed_count; i++) {
        Placed *placed = &spawns->placed[i];
        ringfx_code_owner(codec, saved, &placed->emitter, &placed->layer);
        ringfx_code_pose(codec, &placed->poses[0]);
        ringfx_code_pose(codec, &placed->poses[1]);
        ringfx_code_wide(codec, &placed->count, 1);
        ringfx_code_words(codec, &placed->ordinal, 1);
        ringfx_code_flag(codec, &placed->flows);
    }
}

static void code_trails(Codec *codec, Saved *saved) {
    ringfx_code_count(codec, "trail", &saved->trail_count, UINT32_MAX, (void *)&saved->trails,
                      sizeof(SavedTrail), sizeof(SavedTrail));
    for (uint32_t i = 0; i < saved->trail_count; i++) {
        SavedTrail *trail = &saved->trails[i];
        ringfx_code_owner(codec, saved, &trail->emitter, &trail->layer);
        ringfx_code_words(codec, trail->words, TRAIL_WORDS);
        const uint32_t particle = trail->words[TRAIL_SLOT];
        ringfx_code_expect(codec,
                           trail->words[TRAIL_COUNT] &&
                               (particle == NONE || particle < saved->particle_count),
                           "trail");
    }
}

void ringfx_code_private(Codec *codec, Saved *saved) {
    saved->exact = is_ours(codec);
    if (!saved->exact)
        return;
    code_totals(codec, saved);
    for (uint32_t index = 0; index < saved->effect_count; index++)
        for (uint32_t i = 0; i < saved->effects[index].layer_count; i++)
            ringfx_code_words(codec, &saved->effects[index].layers[i].extras, 1);
    EACH_ROW (row, &saved->emitters)
        code_emitter(codec, &saved_emitter(saved, row)->emitter,
                     saved_effect_of(saved, row)->layer_count);
    code_calls(codec, saved);
    for (uint32_t extra = PUBLIC_EXTRAS; extra < EXTRAS; extra++)
        ringfx_code_extra(codec, saved, extra);
    code_trails(codec, saved);
}
