#include "shot.h"

#include <ringfx/document.h>

static PictureSettings settings_for(const Options *options) {
    const float *color = options->background.color;
    return (PictureSettings){
        .backdrop = {.kind = options->background.scene ? BACKDROP_SCENE : BACKDROP_PLAIN,
                     .color = {color[0], color[1], color[2]},
                     .has_ground = options->has_ground,
                     .origin = {0, (float)options->ground, 0},
                     .unit = 1},
        .exposure = (float)options->exposure,
        .overdraw = options->overdraw,
        .view_mask = options->layer ? SHOWN_MASK : 0,
        .overdraw_budget = (float)options->overdraw_budget,
        .half_resolution = options->half_resolution};
}

bool shot_create(Shot *shot, const Options *options) {
    *shot = (Shot){.options = options};
    ringfx_document *document = NULL;
    (void)ringfx_document_open(
        &(ringfx_document_desc){.path = options->files[0], .defer_files = true}, &document);
    const FramingDesc desc = {.picture = settings_for(options),
                              .aspect = (float)options->size[0] / (float)options->size[1],
                              .fov_degrees = (float)options->fov_degrees,
                              .flat = options->flat,
                              .effect = ringfx_document_effect(document)};
    const bool created = picture_create(&shot->picture, &desc.picture, (int)options->size[0],
                                        (int)options->size[1]) &&
                         framing_create(&shot->framing, &desc);
    ringfx_document_destroy(document);
    return created;
}

void shot_destroy(Shot *shot) {
    framing_destroy(&shot->framing);
    picture_destroy(&shot->picture);
}

bool shot_add(Shot *shot, const Stage *stage, vec3 origin) {
    const Source *source = &stage->source;
    return shot->options->has_eye ||
           framing_add(&shot->framing, source->world,
                       source->layer ? source->layer_index : ALL_LAYERS, origin);
}

Camera shot_aim(Shot *shot) {
    Options options = *shot->options;
    const Canvas *canvas = &shot->picture.display;
    Camera camera = framing_get_camera(&shot->framing, (float)canvas->width / (float)canvas->height,
                                       options.has_target ? options.target : NULL);
    if (options.has_eye) {
        camera = (Camera){.fov_degrees = camera.fov_degrees};
        glm_vec3_copy(options.eye, camera.eye);
        glm_vec3_copy(options.target, camera.target);
        camera.half_height = options.flat ? camera_half_height(camera) : 0;
    }
    backdrop_place(&shot->picture.settings.backdrop, camera);
    return camera;
}
