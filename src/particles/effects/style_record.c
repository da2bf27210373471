#include "particles/effects/style_record.h"

static void set_angles(const ringfx_axis_ranges *degrees, vec3 min, vec3 span) {
    const ringfx_range ranges[] = {degrees->x, degrees->y, degrees->z};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        set_range(ranges[i], glm_rad(1), &min[i], &span[i]);
}

static void set_pose(const ringfx_layer_desc *desc, Style *style) {
    const float *sizes = desc->size_by_axis;
    copy3(sizes[0] != 0 || sizes[1] != 0 || sizes[2] != 0 ? sizes : GLM_VEC3_ONE, style->sizes);
    set_angles(&desc->rotation_by_axis_degrees, style->tilt_min, style->tilt_span);
    set_angles(&desc->spin_by_axis_degrees, style->tilt_rate_min, style->tilt_rate_span);
    memcpy(style->pivot, desc->pivot, sizeof style->pivot);
    style->options |= desc->one_sided ? STYLE_ONE_SIDED : 0;
}

/* Gives its options. An axis that neither tiles nor scrolls does not wrap, so that an image which
 * moves along U shows nothing of its top edge at its bottom. */
static uint32_t set_uv(const ringfx_uv *uv, vec4 row) {
    uint32_t wraps = 0;
    for (size_t i = 0; i < 2; i++) {
        row[i] = uv->tiles[0] != 0 || uv->tiles[1] != 0 ? uv->tiles[i] : 1;
        row[2 + i] = uv->scroll[i];
        wraps |= row[i] != 1 || uv->scroll[i] != 0 ? STYLE_WRAPS_U << i : 0;
    }
    if (!uv->random_offset)
        return wraps;
    return STYLE_RANDOM_OFFSET | (wraps ? wraps : STYLE_WRAPS_U | STYLE_WRAPS_V);
}

static void set_material(const ringfx_layer_desc *desc, Style *style) {
    const ringfx_erosion *erosion = &desc->erosion;
    style->options |= set_uv(&desc->uv, style->uv) | set_uv(&erosion->uv, style->pattern_uv)
                                                         << STYLE_PATTERN_SHIFT;
    style->options |= desc->pixelated ? STYLE_PIXELATED : 0;
    memcpy(style->flip, desc->flip, sizeof style->flip);
    for (size_t i = 0; i < 4; i++) {
        style->edge_min[i] = erosion->edge_color.min[i];
        style->edge_span[i] = erosion->edge_color.max[i] - erosion->edge_color.min[i];
    }
    style->ramp_keys = desc->color_by_brightness.key_count;
    for (size_t i = 0; i < style->ramp_keys; i++) {
        style->ramp_times[i / 4][i % 4] = desc->color_by_brightness.keys[i].time;
        copy4(desc->color_by_brightness.keys[i].color, style->ramp_colors[i]);
    }
    style->brightest = 1;
    for (size_t i = 0; i < 3; i++) {
        style->brightest =
            fmaxf(style->brightest, fmaxf(erosion->edge_color.min[i], erosion->edge_color.max[i]));
        for (uint32_t k = 0; k < desc->color_by_brightness.key_count; k++)
            style->brightest = fmaxf(style->brightest, desc->color_by_brightness.keys[k].color[i]);
    }
    style->erosion_softness = erosion->softness;
    style->edge_width = erosion->edge_width;
    style->grazing_fade = desc->grazing_fade;
    style->distortion = desc->distortion;
}

void ringfx_style_record(const Resources *resources, const ringfx_layer_desc *desc,
                         const Layer *layer, Style *style) {
    set_range(desc->hue_degrees, glm_rad(1), &style->hue_min, &style->hue_span);
    style->slowest = desc->by_speed.speed.min;
    style->per_speed = 1 / fmaxf(desc->by_speed.speed.max - desc->by_speed.speed.min, 1e-20F);
    set_pose(desc, style);
    set_material(desc, style);
    style->bias = desc->order.bias;
    style->front = desc->order.front;
    style->ranks_ahead = layer->ranks_ahead;
    style->apart = layer->apart;
    for (size_t i = IMAGE_MASK; i <= IMAGE_PATTERN; i++) {
        const uint32_t row = layer->uses[USE_STYLE_IMAGES + i];
        style->options |=
            row != NO_ROW && image_of(resources, row)->translucent ? STYLE_BY_ALPHA << i : 0;
    }
    const Mesh mesh = mesh_of(resources, layer->uses[USE_MESH]);
    style->triangles = mesh.triangles;
    style->mesh_colors = mesh.has_colors ? mesh.triangles * (3 * VERTEX_WORDS + 1) : 0;
}
