#include "preview.h"

#include "model/keys.h"
#include "viewing/framing.h"
#include "viewing/room.h"

#include <stdlib.h>
#include <string.h>

void preview_destroy(Preview *preview) {
    stage_close(&preview->shown);
    stage_close(&preview->unlimited);
}

/* For an effect whose GLSL has never compiled: the rest of it can still be seen. */
static void load_without_glsl(Stage *stage, const Session *session) {
    static const char *const keys[] = {"glsl", "pixel_glsl", "pixel_images"};
    const ringfx_document_desc desc = {.path = session->path.text,
                                       .text = ringfx_document_text(session->document),
                                       .defer_files = true};
    ringfx_document *plain = NULL;
    if (ringfx_document_open(&desc, &plain) != RINGFX_OK)
        return;
    ringfx_document_begin(plain);
    for (uint32_t layer = 0; layer < session_effect(session)->layer_count; layer++)
        for (size_t i = 0; i < COUNT_OF(keys); i++)
            ringfx_document_reset(plain,
                                  key_format("%s.%s", key_of_layer(layer).text, keys[i]).text);
    ringfx_document_commit(plain);
    (void)stage_load(stage, plain);
    ringfx_document_destroy(plain);
}

static void load(Preview *preview, const Session *session) {
    preview->errors.path = session->path.text;
    problems_clear(&preview->errors);
    const ringfx_log log = problems_log(&preview->errors);
    ringfx_context_set_log(preview->context, &log);
    const bool loaded = stage_load(&preview->shown, session->document);
    ringfx_context_set_log(preview->context, NULL);
    if (loaded && (preview->limits.pool || preview->limits.births))
        (void)stage_load(&preview->unlimited, session->document);
    if (!preview->shown.world)
        load_without_glsl(&preview->shown, session);
    preview->revision = session->revision;
}

/* The stage's layers may be those of an earlier version. */
static const char *staged_name(const Stage *stage, uint32_t layer) {
    ringfx_effect_info info = {0};
    const char *name = NULL;
    if (ringfx_effect_get_info(stage->world, stage->effect, &info) == RINGFX_OK &&
        layer < info.layer_count)
        ringfx_effect_get_layer_name(stage->world, stage->effect, layer, &name);
    return name;
}

static uint64_t apply_muting(const Stage *stage, const Muting *muting) {
    uint64_t hidden = 0;
    const char *name;
    for (uint32_t layer = 0; (name = staged_name(stage, layer)) != NULL; layer++) {
        hidden |= (uint64_t)muting_hides(muting, name) << layer;
        ringfx_emitter_set_layer_muted(stage->world, stage->emitter, layer, hidden >> layer & 1);
    }
    return hidden;
}

static void bring_to(Stage *stage, const Preview *preview, const Playback *playback, bool jumped) {
    if (!stage->world)
        return;
    stage_set_floor(stage, preview->floor);
    if (jumped || playback->time < stage->time)
        stage_seek(stage, &playback->travel, playback->time);
    else
        stage_step(stage, &playback->travel, playback->time);
}

bool preview_update(Preview *preview, const Session *session, const Playback *playback) {
    Stage *shown = &preview->shown;
    const bool afresh = preview->starts != session->starts ||
                        memcmp(&shown->limits, &preview->limits, sizeof(Limits)) != 0;
    if (afresh) {
        preview_destroy(preview);
        *shown = (Stage){.context = preview->context, .limits = preview->limits};
        preview->unlimited.context = preview->context;
        preview->starts = session->starts;
        memset(preview->costs, 0, sizeof preview->costs);
    }
    /* Broken GLSL would be compiled again at each frame of a drag. */
    const bool waits = preview->errors.faults > 0 && session->history.open;
    const bool edited = afresh || (preview->revision != session->revision && !waits);
    if (edited)
        load(preview, session);
    if (!shown->world)
        return edited;

    float position[3];
    memcpy(position, playback->travel.position, sizeof position);
    const bool moved = !glm_vec3_eqv(position, preview->position);
    const bool jumped = edited || preview->jumps != playback->jumps ||
                        preview->floor != (shown->floor.id != 0) || (moved && !playback->playing);
    const uint64_t hidden = apply_muting(shown, &session->muting);
    if (!jumped && !moved && hidden == preview->hidden && playback->time == shown->time)
        return false;
    bring_to(shown, preview, playback, jumped);
    bring_to(&preview->unlimited, preview, playback, jumped);
    preview->jumps = playback->jumps;
    preview->hidden = hidden;
    glm_vec3_copy(position, preview->position);
    return true;
}

static void count_particles(const Stage *stage, uint32_t counts[RINGFX_MAX_EFFECT_LAYERS]) {
    uint32_t count = 0;
    ringfx_particle *particles = stage->world ? room_read_particles(stage->world, &count) : NULL;
    for (uint32_t i = 0; particles && i < count; i++)
        counts[particles[i].layer % RINGFX_MAX_EFFECT_LAYERS]++;
    free(particles);
}

bool preview_measure(Preview *preview, const Session *session, const Playback *playback,
                     const Picture *picture, const Camera *camera) {
    Stage *shown = &preview->shown, *full = preview->unlimited.world ? &preview->unlimited : shown;
    if (!shown->world)
        return false;
    const bool current = preview->errors.faults == 0 && preview->revision == session->revision;
    const bool grown = current && stage_make_room(full, session->document);
    if (grown) {
        apply_muting(shown, &session->muting);
        bring_to(full, preview, playback, true);
    }
    uint32_t alive[RINGFX_MAX_EFFECT_LAYERS] = {0}, wanted[RINGFX_MAX_EFFECT_LAYERS] = {0}, sum = 0;
    float screens[RINGFX_MAX_EFFECT_LAYERS] = {0};
    count_particles(shown, alive);
    count_particles(&preview->unlimited, wanted);
    canvas_bind(&picture->light);
    (void)picture_measure_overdraw(picture, shown->world, shown->effect, camera, screens);
    memset(preview->costs, 0, sizeof preview->costs);
    const char *name;
    for (uint32_t i = 0; (name = staged_name(shown, i)) != NULL; i++) {
        const uint32_t layer = layer_named(session_effect(session), name);
        if (layer < session_effect(session)->layer_count)
            preview->costs[layer] =
                (LayerCost){alive[i], MAX(wanted[i], alive[i]) - alive[i], screens[i]};
        sum += MAX(wanted[i], alive[i]);
    }
    preview->overflows = !grown && sum >= full->desc.capacity;
    return grown;
}

bool preview_frame(Preview *preview, const Session *session, const Playback *playback,
                   const Picture *picture, bool now, Camera *camera) {
    static const double moments[] = {0.05, 0.15, 0.35, 0.7}; /* of the timeline */
    Stage *stage = &preview->shown;
    FramingDesc desc = {.picture.backdrop = picture->settings.backdrop,
                        .aspect = (float)picture->display.width / (float)picture->display.height,
                        .fov_degrees = camera->fov_degrees,
                        .flat = camera->half_height > 0,
                        .effect = session_effect(session)};
    desc.picture.backdrop.grid = GRID_NONE;
    Framing framing;
    bool framed = framing_create(&framing, &desc) && stage->world;
    for (size_t i = 0; framed && i < (now ? 1 : COUNT_OF(moments)); i++) {
        if (!now)
            stage_seek(stage, &playback->travel, moments[i] * playback->length);
        framed = framing_add(&framing, stage->world, ALL_LAYERS, GLM_VEC3_ZERO);
    }
    if (stage->world && !now)
        stage_seek(stage, &playback->travel, playback->time);
    framed = framed && framing.count > 0;
    if (framed) {
        *camera = framing_get_camera(&framing, desc.aspect, NULL);
        /* Room for it to grow in. */
        camera_zoom(camera, 1.2F);
    }
    framing_destroy(&framing);
    return framed;
}
