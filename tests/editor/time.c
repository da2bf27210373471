#include "fixture.h"
#include "model/playback.h"
#include "model/spans.h"

#include <math.h>

EDITOR_TEST(spans_run_from_the_first_birth_to_the_last_death) {
    open_layers("{'delay': 1, 'duration': 2, 'spawn': {'rate': 5}, 'lifetime': [0.5, 1], "
                "'children': [{'layer': '1'}]},"
                "{'lifetime': 3}, {'spawn': {'bursts': [{'time': 1, 'count': 1, 'interval': 0.5, "
                "'cycles': 3}]}}, {}");
    Span spans[RINGFX_MAX_EFFECT_LAYERS];
    spans_find(session_effect(&session), spans);
    ck_assert(spans[0].start == 1 && spans[0].end == 3 && spans[0].last_death == 4);
    ck_assert(spans[1].start == 1.5F && spans[1].last_death == 7 && !spans[1].own_clock);
    ck_assert(spans[2].end == 2 && isinf(spans[3].start));
}

EDITOR_TEST(firings_repeat_and_loop_on_any_page) {
    open_layers("{'delay': 1, 'duration': 2, 'loop': true, 'spawn': {'bursts': [{'time': 0.5, "
                "'count': 1, 'interval': 1}]}}");
    Firing firings[8];
    const ringfx_layer_desc *layer = session_effect(&session)->layers;
    ck_assert_uint_eq(spans_list_firings(layer, 0, 4, firings, 8), 3);
    ck_assert(firings[0].time == 1.5F && firings[0].first && firings[2].time == 3.5F &&
              !firings[2].first);
    ck_assert_uint_eq(spans_list_firings(layer, 1000, 1002, firings, 8), 2);
    ck_assert_float_eq(firings[0].time, 1000.5F);
}

static Playback played_for(const char *layers, bool loop, int frames) {
    open_layers(layers);
    Playback playback = playback_start();
    playback.loop = loop;
    playback.speed = 0.5F;
    playback_fit(&playback, session_effect(&session));
    for (int i = 0; i < frames; i++)
        playback_advance(&playback, 0.0625);
    return playback;
}

EDITOR_TEST(effect_that_ends_loops_or_stops_and_an_endless_one_plays_on) {
    const char *once = "{'spawn': {'bursts': [{'count': 1}]}}";
    Playback playback = played_for(once, true, 40);
    ck_assert(playback.playing && playback.jumps == 1 && playback.time < 0.2);
    playback = played_for(once, false, 40);
    ck_assert(!playback.playing && playback.time == playback.length && playback.length > 1);
    playback_toggle(&playback);
    ck_assert(playback.playing && playback.time == 0);
    playback = played_for("{'spawn': {'rate': 1}}", true, 400);
    ck_assert(playback.time == 12.5 && playback.jumps == 0 && playback_page(&playback) == 10);
}

TEST(step_on_is_a_plain_frame_and_step_back_a_seek) {
    Playback playback = playback_start();
    playback_step(&playback, 1);
    ck_assert(!playback.playing && playback.time == FRAME_SECONDS && playback.jumps == 0);
    playback_step(&playback, -10);
    ck_assert(playback.time == 0 && playback.jumps == 1);
}
