#include "particles/effects/build.h"

#include "particles/describe/phrase.h"
#include "particles/effects/pace.h"
#include "particles/effects/survey.h"

#include <stdio.h>

static ResourceKind kind_of(size_t use) {
    if (use >= USE_FIELDS)
        return RESOURCE_FIELD;
    return use >= USE_MESH ? RESOURCE_MESH : RESOURCE_TEXTURE;
}

static ringfx_result hold_resources(Resources *resources, const ringfx_layer_desc *desc,
                                    Layer *layer) {
    uint64_t ids[USES] = {
        [USE_TEXTURE] = desc->texture.id,
        [USE_NORMAL_MAP] = desc->normal_map.id,
        [USE_STRAND_TEXTURE] = desc->strand.texture.id,
        [USE_STYLE_IMAGES + IMAGE_MASK] = desc->alpha_mask.id,
        [USE_STYLE_IMAGES + IMAGE_PATTERN] = desc->erosion.texture.id,
        [USE_MESH] = desc->mesh.id,
        [USE_SHAPE_MESH] = desc->shape.mesh.id,
    };
    for (uint32_t i = 0; i < desc->pixel_image_count; i++)
        ids[USE_STYLE_IMAGES + IMAGE_OF_HOOK + i] = desc->pixel_images[i].texture.id;
    for (uint32_t i = 0; i < desc->force_count; i++)
        ids[USE_FIELDS + i] = desc->forces[i].field.id;
    for (size_t use = 0; use < USES; use++)
        TRY(ringfx_resource_hold(resources, kind_of(use), ids[use], &layer->uses[use]));
    return RINGFX_OK;
}

/* What is wrong between a layer and its resources, or NULL. */
static const char *misfit(const Resources *resources, const ringfx_layer_desc *desc,
                          const Layer *layer) {
    for (size_t use = 0; use < USE_STYLE_IMAGES; use++) {
        if (layer->uses[use] == NO_ROW)
            continue;
        const ringfx_texture_desc *texture = &image_of(resources, layer->uses[use])->desc;
        const ringfx_flipbook *flipbook = &desc->flipbook;
        if (use == USE_NORMAL_MAP && !texture->normal_map)
            return "normal_map: the texture was not made with normal_map set";
        if (use != USE_NORMAL_MAP && texture->normal_map)
            return use == USE_TEXTURE ? "texture: it was made as a normal map"
                                      : "strand.texture: it was made as a normal map";
        if (use == USE_TEXTURE && ((flipbook->columns && flipbook->columns != texture->columns) ||
                                   (flipbook->rows && flipbook->rows != texture->rows)))
            return "flipbook: its columns and rows are not those that the texture was made with";
        if (use == USE_TEXTURE && flipbook->frames > texture->columns * texture->rows)
            return "flipbook.frames: it is more than the columns times the rows of texture";
    }
    const bool blends = desc->blend != RINGFX_BLEND_OPAQUE && desc->blend != RINGFX_BLEND_CUTOUT;
    if (blends &&
        mesh_of(resources, layer->uses[USE_MESH]).triangles > RINGFX_MAX_BLENDED_TRIANGLES)
        return "mesh: it has more than 16,384 triangles, so its blend must be \"opaque\" or "
               "\"cutout\"";
    if (mesh_of(resources, layer->uses[USE_MESH]).live)
        return "mesh: a live mesh can be a shape.mesh, but cannot be drawn";
    const uint32_t shape = layer->uses[USE_SHAPE_MESH];
    if (shape != NO_ROW && !resource_at(resources, RESOURCE_MESH, shape)->mesh.has_area)
        return "shape.mesh: it has no area to emit from";
    return NULL;
}

/* An opaque texture fills its quad, and one seen at a slant is blurred further than a trim allows.
 */
static bool can_trim(const Resources *resources, const ringfx_layer_desc *desc,
                     const Layer *layer) {
    return desc->texture.id && image_of(resources, layer->uses[USE_TEXTURE])->trims.any &&
           !(layer->features & WITH(MATERIAL)) && !desc->mesh.id &&
           desc->blend != RINGFX_BLEND_OPAQUE && desc->facing <= RINGFX_FACING_VELOCITY &&
           !(layer->features & WITH(POSED)) && !resources->device->tuning.no_trimming;
}

/* A layer in order of age takes a range of depth, which the later ones of its effect keep clear of.
 * So at one depth, as in a 2D game, they still lie in the order of the list. */
static void place_in_order(const ringfx_effect_desc *desc, uint32_t index, Layer *layer) {
    for (uint32_t i = 0; i <= index; i++)
        if (desc->layers[i].order.front != RINGFX_FRONT_NEAREST)
            layer->ranks_ahead += i < index ? AGE_RANKS + 1 : 1;
    layer->features |= layer->ranks_ahead ? WITH(ORDERED) : 0;
    layer->apart = layer->features & WITH(DISTORT) ? APART_DISTORT : APART_NOT;
}

static void set_controls(const ringfx_layer_desc *given, Layer *layer, Effect *effect) {
    layer->lifetime = given->lifetime;
    layer->lifetime.min = is_driven(given, RINGFX_DRIVE_LIFETIME) ? 0 : given->lifetime.min;
    layer->min_quality = given->priority == RINGFX_PRIORITY_CRITICAL ? 1 : given->min_quality;
    layer->ends = given->ends_with_emitter;
    layer->blade = given->strand.type == RINGFX_STRAND_BLADE;
    copy3(given->offset, layer->offset);
    copy3(given->strand.end, layer->strand_end);
    effect->has_ends |= layer->blade || given->strand.type == RINGFX_STRAND_BEAM;
    effect->needs.lights |= given->light.radius > 0;
}

static void lay_out_values(Effect *effect) {
    uint32_t rows = EMITTER_VALUES;
    for (Layer *layer = effect->layers; layer < effect->layers + effect->info.layer_count; layer++)
        if (parameter_count(layer)) {
            layer->values_at = rows;
            rows += VALUE_PARAMETERS + parameter_count(layer);
        }
    effect->value_rows = effect->has_ends || rows > EMITTER_VALUES ? rows : 0;
}

static ringfx_result build_layer(Resources *resources, const ringfx_effect_desc *desc,
                                 uint32_t index, Effect *effect) {
    const ringfx_layer_desc *given = &desc->layers[index];
    Layer *layer = &effect->layers[index];
    if (given->name)
        (void)snprintf(layer->name, sizeof layer->name, "%s", given->name);
    else
        (void)snprintf(layer->name, sizeof layer->name, "%u", index);
    TRY(hold_resources(resources, given, layer));
    const char *problem = misfit(resources, given, layer);
    if (problem)
        return FAIL(&resources->device->context->host, RINGFX_INVALID, "%s: layers[%u].%s",
                    desc->name ? desc->name : "effect", index, problem);

    TRY(ringfx_tables_create(resources->device->context, &resources->pool->arena, given,
                             &layer->tables));
    layer->rank = rank_of(given->priority);
    layer->disabled = given->disabled;
    layer->features = given->disabled ? 0
                                      : ringfx_layer_features(given, &resources->device->tuning,
                                                              resources->device->shows_motion);
    layer->features &=
        resources->device->lacking & MEMORY_MOTIONS ? ~WITH(TRUE_MOTION) : UINT64_MAX;
    layer->features &=
        resources->device->lacking & MEMORY_IMPACTS ? ~WITH(COUNTS_IMPACTS) : UINT64_MAX;
    layer->features |= can_trim(resources, given, layer) ? WITH(TRIMMED) : 0;
    place_in_order(desc, index, layer);
    const Mesh mesh = mesh_of(resources, layer->uses[USE_MESH]);
    layer->features |= mesh.has_colors ? WITH(MATERIAL) : 0;
    if (layer->features & WITH(TRIANGLES))
        effect->needs.largest_mesh = MAX(effect->needs.largest_mesh, mesh.triangles);
    layer->frames = given->flipbook.frames;
    layer->backlog = given->spawn.backlog;
    layer->thinning = given->thinning;
    set_controls(given, layer, effect);
    TRY(ringfx_drives_create(&resources->device->context->host, given, &layer->drives));
    layer->drive_count = given->drive_count;
    layer->timing = ringfx_timing_of(given);
    TRY(ringfx_pace_create(&resources->device->context->host, given, &layer->timing.pace));
    if (layer->features & WITH(SOLID))
        effect->needs.solid_buckets |= UINT64_C(1) << bucket_of(layer);
    effect->rank = index == 0 ? layer->rank : MIN(effect->rank, layer->rank);
    return RINGFX_OK;
}

static ringfx_phrase source_name(const ringfx_effect_desc *desc, uint32_t index, const char *key) {
    return ringfx_phrase_format("%.*s: layers[%u].%s", 2 * RINGFX_MAX_NAME - 16,
                                desc->name ? desc->name : "effect", index, key);
}

ringfx_result ringfx_effect_build(Resources *resources, const ringfx_effect_desc *desc,
                                  Features world, Effect *effect) {
    effect->name =
        ringfx_duplicate_text(&resources->device->context->host, desc->name ? desc->name : "");
    if (!effect->name)
        return RINGFX_OUT_OF_MEMORY;
    effect->layers = ringfx_allocate(&resources->device->context->host, desc->layer_count,
                                     sizeof *effect->layers);
    if (!effect->layers)
        return RINGFX_OUT_OF_MEMORY;
    effect->info.layer_count = desc->layer_count;
    for (uint32_t i = 0; i < desc->layer_count; i++) {
        effect->layers[i].row = NO_ROW;
        for (size_t use = 0; use < USES; use++)
            effect->layers[i].uses[use] = NO_ROW;
    }
    for (uint32_t i = 0; i < desc->layer_count; i++)
        TRY(build_layer(resources, desc, i, effect));
    ringfx_effect_survey(desc, effect);
    for (uint32_t i = 0; i < desc->layer_count; i++)
        effect->needs.features |= effect->layers[i].features;

    effect->needs.features |= world;
    const Loading loading = {resources->device, &effect->programs};
    for (uint32_t i = 0; i < desc->layer_count; i++) {
        Layer *layer = &effect->layers[i];
        const ringfx_layer_desc *given = &desc->layers[i];
        if (given->glsl.source || given->glsl.parameter_count)
            TRY(ringfx_custom_create(&loading, &given->glsl, source_name(desc, i, "glsl").text,
                                     layer->features | world, &layer->custom));
        if (layer->features & WITH(PIXEL_HOOK) || given->pixel_glsl.parameter_count)
            TRY(ringfx_pixel_hook_create(&loading, &given->pixel_glsl,
                                         source_name(desc, i, "pixel_glsl").text,
                                         &layer->pixel_hook));
    }
    lay_out_values(effect);
    return RINGFX_OK;
}

ringfx_result ringfx_effect_finish(Resources *resources, const Effect *effect, uint64_t deadline) {
    for (uint32_t i = 0; resources->queued_images && i < effect->info.layer_count; i++)
        for (size_t use = 0; use < USE_MESH; use++)
            if (effect->layers[i].uses[use] != NO_ROW)
                TRY(ringfx_image_finish(resources, image_of(resources, effect->layers[i].uses[use]),
                                        deadline));
    return ringfx_programs_build(resources->device->context, &effect->programs, deadline);
}

void ringfx_effect_unbuild(Resources *resources, Effect *effect) {
    for (uint32_t i = 0; i < effect->info.layer_count; i++) {
        Layer *layer = &effect->layers[i];
        ringfx_tables_destroy(&resources->pool->arena, &layer->tables);
        ringfx_free(&resources->device->context->host, layer->timing.pace.knots);
        ringfx_free(&resources->device->context->host, layer->drives);
        for (size_t use = 0; use < USES; use++)
            ringfx_resource_drop(resources, kind_of(use), layer->uses[use]);
    }
    ringfx_free(&resources->device->context->host, effect->layers);
    ringfx_free(&resources->device->context->host, effect->name);
    ringfx_programs_release(resources->device->context, &effect->programs);
    *effect = (Effect){0};
}
