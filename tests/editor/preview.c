/* What plays is the session's effect at the playback's moment. */
#include "preview/preview.h"
#include "fixture.h"
#include "preview/export.h"
#include "preview/primer.h"
#include "support/gpu.h"
#include "viewing/room.h"

#include <stdio.h>
#include <stdlib.h>

#define ONE "'spawn': {'bursts': [{'count': 1}]}, 'lifetime': 4"

static Preview preview;
static Playback playback;
static Picture picture;
static const Camera camera = {{0, 0, 10}, {0, 0, 0}, 40, 4};

static void setup(void) {
    gpu_setup();
    editor_setup();
    preview = (Preview){.context = gpu.context};
    playback = playback_start();
    playback.playing = false;
    ck_assert(picture_create(&picture, &(PictureSettings){.backdrop.unit = 1}, 64, 64));
}

static void teardown(void) {
    picture_destroy(&picture);
    preview_destroy(&preview);
    editor_teardown();
    gpu_teardown();
}

#define PREVIEW_TEST(name) FIXTURE_TEST(name, 1, setup, teardown)

static void show_at(double time) {
    if (time != playback.time)
        playback_seek(&playback, time);
    preview_update(&preview, &session, &playback);
    ck_assert(picture_draw(&picture, preview.shown.world, &camera));
}

static ringfx_particle only_particle(void) {
    uint32_t count;
    ringfx_particle *all = room_read_particles(preview.shown.world, &count);
    ck_assert_uint_eq(count, 1);
    const ringfx_particle particle = *all;
    free(all);
    return particle;
}

static const LayerCost *measure(void) {
    preview_measure(&preview, &session, &playback, &picture, &camera);
    return preview.costs;
}

PREVIEW_TEST(paused_edit_shows_at_the_same_moment_and_scrubbing_goes_both_ways) {
    open_layers("{" ONE ", 'velocity': {'speed': 1}}");
    show_at(2);
    ck_assert(!preview_update(&preview, &session, &playback));
    ck_assert(SET("layers[0].velocity.speed", RANGE, .range = {3, 3}));
    show_at(2);
    ck_assert_float_eq_tol(only_particle().position[1], 6, 1e-3);
    show_at(0.5);
    ck_assert_float_eq_tol(only_particle().position[1], 1.5, 1e-3);
    playback_step(&playback, 1);
    show_at(playback.time);
    ck_assert_float_eq_tol(only_particle().age, 0.5 + FRAME_SECONDS, 1e-4);
}

PREVIEW_TEST(drag_compiles_nothing_and_touches_no_image_even_from_a_default) {
    ck_assert(storage_new(&session, NULL));
    ck_assert(edit_set_file(&session, "layers[0].texture", SOURCE_DIR "/effects/textures/glint.png",
                            1, 1));
    ck_assert(storage_save_as(&session, "e.json") && remove("textures/glint.png") == 0);
    show_at(1);
    const uint64_t buffers = layer_calls("glNamedBufferStorage"), links = layer_counts().links;
    ck_assert_uint_gt(buffers, 0);
    for (int i = 1; i <= 5; i++) {
        ck_assert(SET("layers[0].size", RANGE, .range = {i, i}));
        show_at(1);
    }
    ck_assert(preview.errors.count == 0 && layer_counts().links == links &&
              layer_calls("glNamedBufferStorage") == buffers);

    open_layers("{" ONE "}");
    show_at(1);
    Primer primer = {0};
    while (primer_step(&primer, &session, &preview.shown))
        continue;
    primer_destroy(&primer);
    const uint64_t primed = layer_counts().links;
    static const char *const keys[] = {"layers[0].noise.strength", "layers[0].speed_limit",
                                       "layers[0].softness"};
    for (size_t i = 0; i < COUNT_OF(keys); i++, session_undo(&session)) {
        ck_assert(SET(keys[i], FLOAT, .number = 0.25F));
        ck_assert(preview_update(&preview, &session, &playback) && preview.errors.count == 0);
    }
    ck_assert(primed > links && layer_counts().links == primed);
}

PREVIEW_TEST(broken_glsl_names_its_line_and_the_rest_or_the_last_good_effect_plays) {
    open_layers(
        "{" ONE
        ", 'velocity': {'speed': 1}, 'glsl': {'source': ['void ringfx_spawn() {', 'oops;', '}']}}");
    show_at(1);
    ck_assert(preview.errors.faults > 0 && preview.errors.items[0].line == 2);
    ck_assert(SET("layers[0].velocity.speed", RANGE, .range = {3, 3}));
    session_settle(&session);
    show_at(2);
    ck_assert_float_eq_tol(only_particle().position[1], 2, 1e-3);
    ck_assert(edit_reset(&session, "layers[0].glsl"));
    session_settle(&session);
    show_at(2);
    ck_assert(preview.errors.faults == 0 && only_particle().position[1] > 5.99F);
}

PREVIEW_TEST(seek_replays_the_emitters_path) {
    open_layers("{'spawn': {'bursts': [{'time': 0.5, 'count': 1}]}, 'lifetime': 4}");
    playback.travel = (Travel){{0, 3, 0}, ROUTE_LINE, 2, 2};
    show_at(1.7);
    ck_assert_float_eq_tol(only_particle().position[0], 2, 0.01);
    ck_assert_float_eq_tol(only_particle().position[1], 3, 0.01);
}

PREVIEW_TEST(costs_count_each_layers_particles_fill_and_drops) {
    open_layers("{'name': 'a', 'spawn': {'bursts': [{'count': 30}]}, 'size': 4, 'sprite': "
                "'square', 'priority': 'high'},"
                "{'name': 'b', 'spawn': {'bursts': [{'count': 70000}]}, 'size': 0.001}");
    show_at(0.1);
    ck_assert(measure()[0].particles == 30 && measure()[1].particles == 70000 &&
              measure()[1].dropped == 0);
    ck_assert_float_eq_tol(measure()[0].overdraw, 30 * 0.25, 0.1);
    for (int i = 0; i < 2; i++) {
        preview.limits = i ? (Limits){.pool = 100} : (Limits){.births = 100};
        show_at(0.1);
        ck_assert(measure()[0].dropped == 0 && measure()[1].particles == 70 &&
                  measure()[1].dropped == 69930);
    }
    muting_toggle(&session.muting, "a");
    show_at(0.1);
    ck_assert(measure()[0].particles == 30 && measure()[0].overdraw == 0);
}

PREVIEW_TEST(flipbook_has_its_moments_in_reading_order_with_a_straight_alpha) {
    open_layers("{" ONE ", 'size': 4, 'sprite': 'square', 'blend': 'alpha', 'color': [0.5, 0, 0], "
                "'opacity_over_life': [[0, 1], [1, 0]]}");
    show_at(0);
    const ExportDesc desc = {{16, 16}, {2, 2}, 0, 4, true};
    ck_assert(export_picture(&desc, &preview.shown, &playback.travel, &picture.settings, &camera,
                             "fx/sheet.png"));
    ck_assert(edit_set_file(&session, "layers[0].texture", "fx/sheet.png", 0, 0));
    ringfx_texture_desc image;
    ASSERT_OK(ringfx_document_get_image(session.document, "layers[0].texture", &image));
    ck_assert(image.width == 32 && image.height == 32 && image.pixels[3] == 0);
    for (int frame = 0; frame < 4; frame++) {
        const uint8_t *middle = image.pixels + 4 * ((frame / 2 * 16 + 8) * 32 + frame % 2 * 16 + 8);
        ck_assert_float_eq_tol(middle[3], 255 * (1 - (frame + 0.5) / 4), 2);
        ck_assert_float_eq_tol(middle[0], 188, 2);
    }
    ck_assert(!export_picture(&(ExportDesc){{4096, 1}, {3, 1}, 0, 1, true}, &preview.shown,
                              &playback.travel, &picture.settings, &camera, "big.png"));
}
