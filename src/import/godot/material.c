#include "godot/material.h"

#include "godot/texture.h"

/* Godot 4's name, or else Godot 3's. */
static float either(const Value *own, const char *key, const char *old_key, float absent) {
    return number_at(own, key, number_at(own, old_key, absent));
}

static ringfx_blend blend_for(Layer *layer, int mode) {
    static const ringfx_blend blends[] = {RINGFX_BLEND_ALPHA, RINGFX_BLEND_ADDITIVE,
                                          RINGFX_BLEND_MULTIPLY, RINGFX_BLEND_MULTIPLY,
                                          RINGFX_BLEND_PREMULTIPLIED};
    if (mode == 2)
        approximate(layer, LOOK, "blend_mode", "multiplying stands for subtracting");
    return mode >= 0 && mode < (int)COUNT_OF(blends) ? blends[mode] : RINGFX_BLEND_ALPHA;
}

static void read_grid(Layer *layer, Value *own, bool animated, Sheet *sheet) {
    pass_over(own, "particles_anim_*");
    if (!animated)
        return;
    sheet->columns = cells_across(layer, "particles_anim_h_frames",
                                  number_at(own, "particles_anim_h_frames", 1));
    sheet->rows = cells_across(layer, "particles_anim_v_frames",
                               number_at(own, "particles_anim_v_frames", 1));
    sheet->wraps = flag_at(own, "particles_anim_loop", false);
}

static void read_surface(Layer *layer, Value *own, Material *material) {
    ringfx_layer_desc *desc = &layer->desc;
    const int transparency = choice_at(own, "transparency",
                                       flag_at(own, "params_use_alpha_scissor", false)
                                           ? 2
                                           : flag_at(own, "flags_transparent", false));
    const int mode = (int)either(own, "blend_mode", "params_blend_mode", 0);
    const bool soft = either(own, "proximity_fade_enabled", "proximity_fade_enable", 0) != 0;
    const bool fades = choice_at(own, "distance_fade_mode", 0) != 0;
    material->takes_alpha = transparency != 0 || soft || fades;
    desc->blend = mode == 0 && !material->takes_alpha                     ? RINGFX_BLEND_OPAQUE
                  : mode == 0 && (transparency == 2 || transparency == 3) ? RINGFX_BLEND_CUTOUT
                                                                          : blend_for(layer, mode);
    if (desc->blend == RINGFX_BLEND_CUTOUT)
        desc->alpha_cutoff = number_at(own, "alpha_scissor_threshold",
                                       number_at(own, "params_alpha_scissor_threshold", 0.5F));
    desc->softness = soft ? number_at(own, "proximity_fade_distance", 1) : 0;
    desc->near_fade = fades ? number_at(own, "distance_fade_max_distance", 10) : 0;
    desc->one_sided = either(own, "cull_mode", "params_cull_mode", 0) == 0;
    desc->lit = choice_at(own, "shading_mode", !flag_at(own, "flags_unshaded", false)) != 0;
    desc->pixelated = choice_at(own, "texture_filter", 1) % 2 == 0;
    desc->order.bias = number_at(own, "render_priority", 0);
    pass_over(own, "flags_transparent alpha_scissor_threshold params_alpha_scissor_threshold "
                   "proximity_fade_distance use_particle_trails");
}

static void read_standard(Layer *layer, Value *own, int version, Material *material) {
    ringfx_layer_desc *desc = &layer->desc;
    read_surface(layer, own, material);
    material->albedo = linear_color(numbers_at(own, "albedo_color", splat(1)));
    material->sheet.image = image_of(layer, "albedo_texture", resource_at(own, "albedo_texture"));
    desc->sprite =
        *resource_at(own, "albedo_texture").type ? RINGFX_SPRITE_DISC : RINGFX_SPRITE_SQUARE;
    material->takes_color = flag_at(own, "vertex_color_use_as_albedo", false);
    material->color_is_srgb = flag_at(own, "vertex_color_is_srgb", false);
    material->billboard =
        (int)either(own, "billboard_mode", "params_billboard_mode", BILLBOARD_NONE);
    material->keeps_scale =
        either(own, "billboard_keep_scale", "params_billboard_keep_scale", 0) != 0 ||
        material->billboard == BILLBOARD_NONE ||
        (version == 3 && material->billboard == BILLBOARD_PARTICLES);
    read_grid(layer, own, material->billboard == BILLBOARD_PARTICLES, &material->sheet);
    memcpy(desc->uv.tiles, vector_at(own, "uv1_scale", xyz(1, 1, 1)).raw, sizeof desc->uv.tiles);
    const vec3s glow =
        glms_vec3_scale(glms_vec3(linear_color(numbers_at(own, "emission", splat(0)))),
                        either(own, "emission_energy_multiplier", "emission_energy", 1));
    if (flag_at(own, "emission_enabled", false) && desc->lit && !is_nothing(glow)) {
        material->albedo = glms_vec4(glms_vec3_muladds(glms_vec3(material->albedo), 0.25F, glow),
                                     material->albedo.w);
        desc->lit = false;
        approximate(layer, LOOK, "emission", "the layer is unlit, and has the glow as its colour");
    }
}

/* Its code cannot come over, but its blend and its main image usually can. */
static void read_shader(Layer *layer, const Value *own, bool flat, Material *material) {
    const Resource shader = resource_at(own, "shader");
    const char *code = shader.properties ? text_at(shader.properties, "code")
                       : shader.file     ? shader.file->bytes
                                         : "";
    layer->desc.blend = strstr(code, "blend_add")   ? RINGFX_BLEND_ADDITIVE
                        : strstr(code, "blend_mul") ? RINGFX_BLEND_MULTIPLY
                                                    : RINGFX_BLEND_ALPHA;
    for (uint32_t i = 0; !flat && i < value_length(own); i++) {
        const Value *entry = &own->items[i];
        const char *name = last_part(entry->key);
        if (is_one_of(name, "texture_albedo albedo_texture main_texture base_texture albedo_map"))
            material->sheet.image = image_of(layer, entry->key, resource_of(entry));
        if (same(value_text(entry), "Color") && is_one_of(name, "albedo albedo_color color tint"))
            material->albedo = linear_color(numbers_at(own, entry->key, splat(1)));
        if (is_one_of(name, "particles_anim_h_frames particles_h_frames"))
            material->sheet.columns = cells_across(layer, entry->key, value_number(entry, 1));
        if (is_one_of(name, "particles_anim_v_frames particles_v_frames"))
            material->sheet.rows = cells_across(layer, entry->key, value_number(entry, 1));
    }
    leave_out(layer, LOOK, "shader",
              "a custom shader does not come over; the layer has the particles' colours and the "
              "main image");
}

Material plain_material(Layer *layer) {
    layer->desc.blend = RINGFX_BLEND_ALPHA;
    return (Material){.sheet = {.columns = 1, .rows = 1},
                      .albedo = splat(1),
                      .billboard = BILLBOARD_PARTICLES,
                      .keeps_scale = true,
                      .takes_color = true,
                      .takes_alpha = true};
}

Material read_material(Layer *layer, Resource resource, bool flat) {
    Material material = plain_material(layer);
    material.color_is_srgb = flat;
    Value *own = value_unused(layer->job, resource.properties);
    if (*resource.type && !is_readable(layer->draft, resource)) {
        leave_out(layer, LOOK, "material", "it could not be read, so a plain one stands for it");
        return material;
    }
    if (same(resource.type, "ShaderMaterial")) {
        read_shader(layer, own, flat, &material);
        return material;
    }
    if (flat) {
        layer->desc.blend = blend_for(layer, choice_at(own, "blend_mode", 0));
        read_grid(layer, own, flag_at(own, "particles_animation", false), &material.sheet);
        pass_over(own, "light_mode");
    } else {
        read_standard(layer, own, resource.version, &material);
    }
    account_for(layer, LOOK, own);
    return material;
}
