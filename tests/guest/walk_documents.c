/* The walk's documents: each is edited a little, saved, and uploaded. */
#include "walk.h"

#include <ringfx/document.h>
#include <ringfx/property.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void edit(ringfx_document *document) {
    ringfx_value drag = {0};
    CALL(ringfx_document_begin(document));
    CALL(ringfx_document_insert(document, "layers", "{\"spawn\": {\"rate\": 50}}", 0));
    CALL(ringfx_document_move(document, "layers[1]", 0));
    CALL(ringfx_document_remove(document, "layers[1]"));
    CALL(ringfx_document_commit(document));
    CALL(ringfx_document_get(document, "layers[0].drag", &drag));
    drag.number = number(0, 2);
    CALL(ringfx_document_set(document, "layers[0].drag", &drag));
    CALL(ringfx_document_set_json(document, "layers[0].texture", "\"textures/bird.png\"", 0));
    CALL(ringfx_document_get_image(document, "layers[0].texture", &(ringfx_texture_desc){0}));
    CALL(ringfx_document_reset(document, "layers[0].texture"));
}

static ringfx_document *save_and_open(const ringfx_document *document) {
    char path[] = P_tmpdir "/ringfx-walk-XXXXXX";
    ck_assert_int_eq(close(mkstemp(path)), 0);
    ringfx_document *saved = NULL;
    CALL(ringfx_document_save(document, path));
    CALL(ringfx_document_open(&(ringfx_document_desc){.path = path, .log = gpu.desc.log}, &saved));
    ck_assert_int_eq(remove(path), 0);
    return saved;
}

void use_a_document(void) {
    const ringfx_document_desc desc = {.path = SOURCE_DIR "/effects/new.json",
                                       .allocator = gpu.desc.allocator,
                                       .log = gpu.desc.log};
    ringfx_document *document = NULL;
    CALL(ringfx_effect_review(
        &(ringfx_effect_desc){.layers = &(ringfx_layer_desc){.spawn.rate = 1}, .layer_count = 1},
        NULL));
    CALL(ringfx_document_create(&desc, &document));
    edit(document);
    ringfx_document *saved = save_and_open(document);
    CALL(ringfx_document_set_text(document, "{\"layers\": [{}]}", 0));

    ringfx_world *world = walk.scene.world;
    ringfx_effect effect = {0};
    CALL(ringfx_document_upload(document, world, NULL, &effect));
    remember(KIND_EFFECT, effect.id, false);
    CALL(ringfx_document_queue(saved, world, NULL, &effect));
    remember(KIND_EFFECT, effect.id, true);
    CALL(ringfx_document_upload_over(saved, world, NULL, (ringfx_effect){pick(KIND_EFFECT)->id}));
    ringfx_document_destroy(saved);
    ringfx_document_destroy(document);
}
