/* Times one frame of a drag in the editor against an ordinary frame at the same moment.
 *
 * A drag's frame edits the document, fills the inspector's form, uploads the effect, seeks back to
 * the moment and draws. An ordinary one steps and draws. Neither has widgets, a grid or bloom,
 * which would add the same to both. */
#include "files/storage.h"
#include "model/edits.h"
#include "model/form.h"
#include "preview/preview.h"
#include "preview/primer.h"
#include "system/message.h"

#include "harness/calls.h"
#include "harness/median.h"
#include "harness/require.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 866, /* the viewport in a window of 1600 x 900 */
    HEIGHT = 588,
    MOST_SAMPLES = 15
};

#define TARGET 3.0

/* The last two start from their defaults, and so switch features on. */
static const struct {
    const char *layer, *key;
} drags[] = {{"fireball", "size"},
             {"sparks", "drag"},
             {"smoke", "spawn.rate"},
             {"debris", "noise.strength"},
             {"dust", "hue_degrees"}};

static const double moments[] = {0.1, 0.5, 1.5, 3, 4.5};

typedef struct Editor {
    Session session;
    Playback playback;
    Preview preview;
    Primer primer;
    Picture picture;
    Form form;
} Editor;

static void show(Editor *editor) {
    static const Camera camera = {{0, 7, 24}, {0, 3, 0}, 40, 0};
    preview_update(&editor->preview, &editor->session, &editor->playback);
    if (editor->preview.errors.faults ||
        !picture_draw(&editor->picture, editor->preview.shown.world, &camera))
        give_up("the effect cannot be shown: %s", problems_first_fault(&editor->preview.errors));
    glFinish();
}

static double time_ordinary(Editor *editor, double moment) {
    playback_seek(&editor->playback, moment - FRAME_SECONDS);
    show(editor);
    const double start = now_ms();
    editor->playback.time = moment;
    show(editor);
    return now_ms() - start;
}

static double time_drag(Editor *editor, const char *key) {
    Session *session = &editor->session;
    const double start = now_ms();
    ringfx_value value = key_get(session->document, key);
    value.number += 0.002F;
    value.range.max += 0.002F;
    if (!edit_set(session, key, &value))
        give_up("%s cannot be set", key);
    form_fill(&editor->form, session->document, session->selected, (FormFilter){0});
    playback_fit(&editor->playback, session_effect(session));
    show(editor);
    return now_ms() - start;
}

/* Gives the worst ratio of its moments. */
static double measure(Editor *editor, size_t drag, size_t samples) {
    Session *session = &editor->session;
    session->selected = layer_named(session_effect(session), drags[drag].layer);
    const Key key = key_format("%s.%s", key_of_layer(session->selected).text, drags[drag].key);
    show(editor);
    while (primer_step(&editor->primer, session, &editor->preview.shown))
        continue;
    calls_take_tally();
    const double first = time_drag(editor, key.text);
    double worst = 0;
    for (size_t i = 0; i < COUNT_OF(moments); i++) {
        double ordinary[MOST_SAMPLES], dragged[MOST_SAMPLES];
        for (size_t sample = 0; sample < samples; sample++) {
            ordinary[sample] = time_ordinary(editor, moments[i]);
            dragged[sample] = time_drag(editor, key.text);
        }
        const double plain = median(ordinary, samples), edited = median(dragged, samples);
        printf("%-9s %-15s %6.1f %9.2f %7.2f %6.2f\n", drags[drag].layer, drags[drag].key,
               moments[i], plain, edited, edited / plain);
        worst = fmax(worst, edited / plain);
    }
    const uint32_t links = calls_take_tally().counts[CALL_LINK];
    printf("  its first frame took %.0f ms, and the drag linked %u programs\n", first, links);
    if (links > 0)
        give_up("a drag must link nothing");
    session_undo(session);
    return worst;
}

int main(int count, char **arguments) {
    const bool quick = count == 2 && strcmp(arguments[1], "--quick") == 0;
    if (count > 1 && !quick) {
        fputs("usage: ringfx-bench-editor [--quick]\n", stderr);
        return 2;
    }
    Headless *headless = headless_create(NULL);
    Editor *editor = require_memory(1, sizeof *editor);
    if (!headless || !storage_open(&editor->session, EFFECT) ||
        !picture_create(&editor->picture,
                        &(PictureSettings){.backdrop = {.has_ground = true, .unit = 1}}, WIDTH,
                        HEIGHT))
        return 1;
    REQUIRE(ringfx_context_create(
        &(ringfx_context_desc){.load = calls_load, .log.write = complain_for_library},
        &editor->preview.context));
    editor->preview.floor = true;
    ringfx_context_info info;
    REQUIRE(ringfx_context_get_info(editor->preview.context, &info));
    editor->primer.warms_for = info.software ? NULL : &editor->picture; /* as in the editor */
    editor->playback = playback_start();
    editor->playback.playing = false;

    printf("%s, %s\n", glGetString(GL_RENDERER), glGetString(GL_VERSION));
    printf("%-25s %6s %9s %7s %6s\n", "dragged in explosion.json", "at, s", "frame, ms", "drag",
           "ratio");
    double worst = 0;
    for (size_t drag = 0; drag < (quick ? 1 : COUNT_OF(drags)); drag++)
        worst = fmax(worst, measure(editor, drag, quick ? 1 : MOST_SAMPLES));
    printf("worst: %.2f ordinary frames (target: at most %g, %s)\n", worst, TARGET,
           quick             ? "not judged"
           : worst <= TARGET ? "met"
                             : "MISSED");

    primer_destroy(&editor->primer);
    preview_destroy(&editor->preview);
    picture_destroy(&editor->picture);
    ringfx_context_destroy(editor->preview.context);
    session_destroy(&editor->session);
    free(editor);
    headless_destroy(headless);
    return 0;
}
