/* Text, tree, descriptor, textures, effect. */
#include "files.h"
#include "images.h"
#include "reader.h"
#include "syntax.h"

#include <string.h>

static ringfx_result get_text(Loader *loader, char **text) {
    const ringfx_load_desc *desc = &loader->desc;
    const FileRequest request = {.path = desc->path, .limit = RINGFX_MAX_FILE_SIZE};
    if (desc->text) {
        const ringfx_bytes bytes = {desc->text,
                                    desc->text_size > 0 ? desc->text_size : strlen(desc->text)};
        return ringfx_copy_text(loader, &request, bytes, text);
    }
    if (!desc->path)
        return REPORT(loader, RINGFX_INVALID, "path and text are both NULL");
    return ringfx_read_text(loader, &request, text);
}

/* Leaves what it has taken, the tree included, for the caller to give back. */
static ringfx_result run(Loader *loader, cJSON **json, bool replace, ringfx_effect *effect) {
    if (!effect)
        return REPORT(loader, RINGFX_INVALID, "the pointer for the effect's id is NULL");
    char *text;
    TRY(get_text(loader, &text));
    TRY(ringfx_parse_json(loader, text, json));
    ringfx_effect_desc desc;
    TRY(ringfx_read_effect(loader, *json, &desc));
    TRY(ringfx_load_images(loader));
    return replace ? ringfx_effect_set(loader->world, *effect, &desc)
                   : ringfx_effect_create(loader->world, &desc, effect);
}

static ringfx_result load(ringfx_world *world, const ringfx_load_desc *desc, bool replace,
                          ringfx_effect *effect) {
    if (!world)
        return RINGFX_INVALID;
    ringfx_context_info info;
    TRY(ringfx_context_get_info(ringfx_world_context(world), &info));
    Loader loader = {.world = world, .name = "effect", .allocator = info.allocator};
    if (!desc)
        return REPORT(&loader, RINGFX_INVALID, "desc is NULL");
    loader.desc = *desc;
    if (desc->path)
        loader.name = desc->path;

    cJSON *json = NULL;
    const ringfx_result result = run(&loader, &json, replace, effect);
    ringfx_release_images(&loader);
    cJSON_Delete(json);
    ringfx_loader_free(&loader);
    return result;
}

ringfx_result ringfx_effect_load(ringfx_world *world, const char *path, ringfx_effect *effect) {
    return load(world, &(ringfx_load_desc){.path = path}, false, effect);
}

ringfx_result ringfx_effect_load_with(ringfx_world *world, const ringfx_load_desc *desc,
                                      ringfx_effect *effect) {
    return load(world, desc, false, effect);
}

ringfx_result ringfx_effect_reload(ringfx_world *world, ringfx_effect effect,
                                   const ringfx_load_desc *desc) {
    return load(world, desc, true, &effect);
}
