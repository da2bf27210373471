#include "images.h"

ringfx_result ringfx_note_image(const Node *node, const ringfx_layer_desc *layer,
                                ringfx_texture *texture, ImageUse **uses) {
    ImageUse *use = ringfx_loader_allocate(node->loader, sizeof *use);
    if (!use)
        return RINGFX_OUT_OF_MEMORY;
    *use = (ImageUse){.place = ringfx_node_place(node),
                      .file = {.limit = RINGFX_MAX_IMAGE_FILE_SIZE,
                               .place = use->place.text,
                               .spelling = ringfx_node_spelling(node)},
                      .layer = layer,
                      .texture = texture};
    TRY(ringfx_resolve_path(node->loader, node->json->valuestring, &use->file.path));
    while (*uses)
        uses = &(*uses)->next;
    *uses = use;
    return RINGFX_OK;
}

ringfx_texture_desc ringfx_image_as_used(const ImageUse *use, const ringfx_texture_desc *decoded) {
    const ringfx_layer_desc *layer = use->layer;
    const bool normal_map = use->texture == &layer->normal_map;
    const bool framed = use->texture == &layer->texture || normal_map;
    /* The others hold directions or a pattern, and no colour. */
    const bool colored = !normal_map && use->texture != &layer->alpha_mask &&
                         use->texture != &layer->erosion.texture;
    return (ringfx_texture_desc){
        .pixels = decoded->pixels,
        .width = decoded->width,
        .height = decoded->height,
        .columns = framed && layer->flipbook.columns > 0 ? layer->flipbook.columns : 1,
        .rows = framed && layer->flipbook.rows > 0 ? layer->flipbook.rows : 1,
        .premultiplied_in_srgb = colored && layer->premultiplied_in_srgb,
        .premultiplied =
            colored && !layer->premultiplied_in_srgb && layer->blend == RINGFX_BLEND_PREMULTIPLIED,
        .normal_map = normal_map};
}
