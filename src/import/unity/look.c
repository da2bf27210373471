#include "unity/look.h"

#include "assets/sheet.h"
#include "draft/look.h"
#include "unity/material.h"
#include "unity/meshes.h"

typedef enum RenderMode {
    BILLBOARD,
    STRETCHED,
    HORIZONTAL,
    VERTICAL,
    MESH,
    NOTHING
} RenderMode;

typedef enum Alignment {
    TO_VIEW,
    TO_WORLD,
    TO_SYSTEM,
    TO_CAMERA,
    TO_VELOCITY
} Alignment;

static void set_sizes(const System *system) {
    static const char *const starts[] = {"startSize", "startSizeY", "startSizeZ"},
                             *const curves[] = {"curve", "y", "z"};
    const Value *module = module_of(system, "SizeModule");
    ringfx_range birth[3];
    Amount life[3];
    for (int i = 0; i < 3; i++) {
        birth[i] =
            start_range(system, LOOK, starts[flag_at(system->initial, "size3D", false) ? i : 0], 1);
        life[i] = amount_at(system->job, module,
                            curves[flag_at(module, "separateAxes", false) ? i : 0], 1);
    }
    set_size(system->layer, module ? "SizeModule" : "startSize", birth, life);
    stretch_body(system->layer, system->scale);
}

/* Unity's angles are in radians. Mirroring reverses those about X and Y, and a billboard turns
 * clockwise. */
static void set_rotations(const System *system, bool billboard) {
    static const char *const starts[] = {"startRotationX", "startRotationY", "startRotation"},
                             *const curves[] = {"x", "y", "curve"};
    Layer *layer = system->layer;
    const Value *module = module_of(system, "RotationModule");
    const bool all_starts = flag_at(system->initial, "rotation3D", false),
               all_spins = flag_at(module, "separateAxes", false);
    const bool flips = number_at(system->initial, "randomizeRotationDirection", 0) > 0;
    const bool plain = !layer->desc.mesh.id && !all_starts && !all_spins;
    for (int i = 0; i < 3; i++) {
        const float factor = (i < 2) == billboard ? glm_deg(1) : -glm_deg(1);
        const ringfx_range start = range_times(
            i == 2 || all_starts ? start_range(system, LOOK, starts[i], 0) : (ringfx_range){0},
            factor);
        ringfx_range *angle = plain ? &layer->desc.rotation_degrees
                                    : axis_range(&layer->desc.rotation_by_axis_degrees, i);
        angle->min += start.min;
        angle->max += start.max;
        Amount spin = amount_scaled(
            system->job, amount_at(system->job, i == 2 || all_spins ? module : NULL, curves[i], 0),
            factor);
        if (flips && !amount_is_zero(spin)) {
            spin.low = ramp_times(system->job, spin.high, splat(-1));
            approximate(layer, LOOK, "randomizeRotationDirection",
                        "spins lie anywhere between the two ways");
        }
        set_spin(layer, "RotationModule", plain ? -1 : i, spin);
    }
    if (module_of(system, "RotationBySpeedModule"))
        leave_out(layer, LOOK, "RotationBySpeedModule", "no key stands for it");
}

/* A project in linear space may leave its particles' colours unconverted. */
static Amount linear_colors(const System *system, const Value *module, const char *key) {
    const Amount colors = colors_at(system->job, module, key);
    if (!system->gamma && !flag_at(system->renderer, "m_ApplyActiveColorSpace", true))
        return colors;
    return (Amount){ramp_map(system->job, colors.low, linear_color),
                    ramp_map(system->job, colors.high, linear_color)};
}

static vec4s at_most_opaque(vec4s color) {
    color.w = fminf(color.w, 1);
    return color;
}

static void set_colors(const System *system, vec4s tint) {
    Job *job = system->job;
    const int mode = choice_at(value_get(system->initial, "startColor"), "minMaxState", ONE_COLOR);
    const Amount start = linear_colors(system, system->initial, "startColor");
    Ramp birth = amount_middle(job, start);
    if (mode == TWO_COLORS) {
        birth = ramp_flat(job, ramp_at(start.low, 0));
        ramp_add(job, &birth, 1, ramp_at(start.high, 0));
    }
    if (mode == ONE_GRADIENT || mode == TWO_GRADIENTS)
        approximate(system->layer, LOOK, "startColor",
                    "each particle draws from all of its gradient");
    set_color(system->layer, ramp_map(job, ramp_times(job, birth, tint), at_most_opaque),
              linear_colors(system, module_of(system, "ColorModule"), "gradient"));
}

static void set_by_speed(const System *system) {
    Job *job = system->job;
    const Value *color = module_of(system, "ColorBySpeedModule"),
                *size = module_of(system, "SizeBySpeedModule");
    const vec4s speeds = fields_at(color ? color : size, "range", (vec4s){{0, 1, 0, 0}});
    ringfx_by_speed *by_speed = &system->layer->desc.by_speed;
    if (!color && !size)
        return;
    by_speed->speed =
        (ringfx_range){fmaxf(speeds.x, 0), fmaxf(speeds.y, 1.01F * fmaxf(speeds.x, 0) + 1e-3F)};
    if (color)
        by_speed->color =
            ramp_gradient(job, amount_middle(job, linear_colors(system, color, "gradient")));
    if (size)
        by_speed->size = ramp_curve(job, amount_middle(job, amount_at(job, size, "curve", 1)));
    if (flag_at(size, "separateAxes", false) ||
        amount_is_random(job, amount_at(job, size, "curve", 1)) ||
        amount_is_random(job, colors_at(job, color, "gradient")))
        approximate(system->layer, LOOK, size ? "SizeBySpeedModule" : "ColorBySpeedModule",
                    "one curve serves all particles and axes");
    if (color && size && !glms_vec4_eqv(speeds, fields_at(size, "range", speeds)))
        approximate(system->layer, LOOK, "SizeBySpeedModule", "it takes the speeds of the colour");
}

/* The file gives frames as shares of the sheet, or of its row. */
static void set_frames(const System *system, const Image *image, bool turned) {
    enum {
        BY_SPEED = 1,
        BY_RATE = 2
    };
    Job *job = system->job;
    Layer *layer = system->layer;
    const Value *module = module_of(system, "UVModule");
    if (choice_at(module, "mode", 0) != 0) {
        leave_out(layer, LOOK, "UVModule", "a list of sprites does not come over");
        module = NULL;
    }
    Sheet sheet = {.image = image,
                   .columns = cells_across(layer, "UVModule", number_at(module, "tilesX", 1)),
                   .rows = cells_across(layer, "UVModule", number_at(module, "tilesY", 1)),
                   .wraps = true};
    if (image && choice_at(module, "animationType", 0) != 0) {
        const float row = (float)MIN(whole(number_at(module, "rowIndex", 0)), sheet.rows - 1),
                    height = 1 / (float)sheet.rows;
        if (sheet.rows > 1 && choice_at(module, "rowMode", choice_at(module, "randomRow", 1)) != 0)
            approximate(layer, LOOK, "UVModule", "all particles play one row");
        sheet.image = image_cut(job, image, &(Rect){0, row * height, 1, height}, 1, 1);
        sheet.rows = 1;
    }
    const int timing = choice_at(module, "timeMode", 0);
    const Amount start = amount_at(job, module, "startFrame", 0);
    const Amount played = amount_at(job, timing == BY_RATE ? NULL : module, "frameOverTime", 0);
    const float cycles = number_at(module, "cycles", 1);
    const Amount laps = amount_is_flat(played) ? played : amount_scaled(job, played, cycles);
    sheet.frame = amount_scaled(
        job, (Amount){ramp_sum(job, start.low, laps.low), ramp_sum(job, start.high, laps.high)},
        (float)(sheet.columns * sheet.rows));
    sheet.fps = timing == BY_RATE ? number_at(module, "fps", 30) : 0;
    /* A curve that ends at 1 stays on the last frame. */
    sheet.wraps = sheet.fps > 0 || cycles > 1 || !amount_is_zero(start);
    if (timing == BY_SPEED || (cycles > 1 && ramp_curve(job, played.high).key_count > 2))
        approximate(layer, LOOK, "UVModule", "its frames go by a particle's age, in one run");
    if (sheet.image && turned)
        sheet.image = image_turned(job, sheet.image, sheet.columns, sheet.rows);
    set_sheet(layer, "UVModule", sheet);
}

/* The image's left end leads, at the particle, and the rest trails behind. */
static void set_stretch(const System *system) {
    ringfx_layer_desc *desc = &system->layer->desc;
    const float length = number_at(system->renderer, "m_LengthScale", 2);
    module_of(system, "RotationModule"); /* which has no effect here */
    desc->facing = RINGFX_FACING_VELOCITY;
    desc->stretch = fabsf(number_at(system->renderer, "m_VelocityScale", 0));
    stretch_body(system->layer, xyz(1, fmaxf(fabsf(length), 1e-3F), 1));
    desc->pivot[1] += 0.5F;
    if (length < 0)
        desc->rotation_degrees = (ringfx_range){180, 180};
    if (number_at(system->renderer, "m_CameraVelocityScale", 0) != 0)
        leave_out(system->layer, LOOK, "m_CameraVelocityScale",
                  "the camera's motion stretches nothing");
}

static void set_facing(const System *system, int mode) {
    Layer *layer = system->layer;
    ringfx_layer_desc *desc = &layer->desc;
    const int alignment = choice_at(system->renderer, "m_RenderAlignment", TO_VIEW);
    const bool to_shape = flag_at(module_of(system, "ShapeModule"), "alignToDirection", false);
    const bool along =
        mode != HORIZONTAL && mode != VERTICAL && (alignment == TO_VELOCITY || to_shape);
    if (mode == HORIZONTAL || mode == VERTICAL) {
        desc->facing = mode == HORIZONTAL ? RINGFX_FACING_PLANE : RINGFX_FACING_AXIS;
    } else if (along) {
        desc->facing = to_shape || !desc->mesh.id ? RINGFX_FACING_SHAPE : RINGFX_FACING_VELOCITY;
        approximate(layer, LOOK, to_shape ? "alignToDirection" : "m_RenderAlignment",
                    "it faces the way that it leaves in, with a roll of our own");
    } else if (alignment == TO_SYSTEM) {
        orient(layer, glms_mat4_mul(glms_mat4_mul(flip_z(), system->rotation), flip_z()), false);
    } else if (alignment == TO_WORLD || desc->mesh.id) {
        orient(layer, glms_mat4_identity(), true);
        if (alignment != TO_WORLD)
            approximate(layer, LOOK, "m_RenderAlignment",
                        "the mesh keeps the world's axes, and does not turn to the camera");
    }
    set_rotations(system, mode != MESH);
    if (along && desc->mesh.id) {
        /* Unity's +Z leads, and our +Y. */
        desc->rotation_by_axis_degrees.x.min += 90;
        desc->rotation_by_axis_degrees.x.max += 90;
    }
}

static void set_body(const System *system) {
    Layer *layer = system->layer;
    const Value *reference = value_get(system->renderer, "m_Mesh");
    const int id = is_built_in(reference) ? choice_at(reference, "fileID", 0) : 0;
    if (id == UNITY_CUBE || id == UNITY_SPHERE)
        layer->desc.mesh = built_in_mesh(system->draft, id == UNITY_CUBE ? "cube" : "sphere");
    else if (id != UNITY_QUAD)
        set_mesh(layer, "m_Mesh", unity_mesh(system->library, reference));
    if (!is_null(value_get(system->renderer, "m_Mesh1")))
        approximate(layer, LOOK, "m_Mesh1", "all particles have the first mesh");
}

static void use_material(Layer *layer, const Material *material) {
    ringfx_layer_desc *desc = &layer->desc;
    desc->blend = material->blend;
    desc->sprite = material->sprite;
    desc->alpha_cutoff = material->cutoff;
    desc->softness = material->softness;
    desc->lit = material->lit;
    desc->one_sided = material->one_sided;
    desc->pixelated = material->pixelated;
    memcpy(desc->uv.tiles, material->tiles, sizeof desc->uv.tiles);
}

static void set_trail(const System *system, const Value *module, bool alone) {
    Job *job = system->job;
    Layer *layer = system->layer;
    ringfx_strand *strand = &layer->desc.strand;
    const Material material =
        unity_material(system, value_item(value_get(system->renderer, "m_Materials"), 1));
    const Ramp width = amount_middle(job, amount_at(job, module, "widthOverTrail", 1));
    const Ramp colors = ramp_times(
        job, amount_middle(job, linear_colors(system, module, "colorOverTrail")),
        glms_vec4_mul(material.tint,
                      ramp_mean(linear_colors(system, module, "colorOverLifetime").high)));
    strand->type = choice_at(module, "mode", 0) ? RINGFX_STRAND_RIBBON : RINGFX_STRAND_TRAIL;
    if (strand->type == RINGFX_STRAND_TRAIL) {
        strand->duration = fmaxf(amount_mean(amount_at(job, module, "lifetime", 1)) *
                                     middle_of(layer->desc.lifetime),
                                 0.001F);
        strand->carried =
            layer->desc.space == RINGFX_SPACE_EMITTER && !flag_at(module, "worldSpace", false);
    }
    strand->width = flag_at(module, "sizeAffectsWidth", true) ? 0 : 1;
    strand->width_over_length = ramp_curve(job, width);
    strand->color_over_length = ramp_gradient(job, colors);
    if (material.image)
        strand->texture = image_texture(system->draft, material.image);
    if (alone)
        layer->desc.blend = material.blend;
    approximate(layer, LOOK, "TrailModule",
                "every particle has a trail of one length, with the particle's blend and colour");
}

static void set_light(const System *system, const Value *module) {
    const Object *light = object_of(value_get(module, "light"));
    const Value *own = light ? light->fields : NULL;
    const float size = flag_at(module, "range", true) ? middle_of(system->layer->desc.size) : 1;
    system->layer->desc.light =
        (ringfx_layer_light){number_at(own, "m_Range", 10) * size *
                                 amount_mean(amount_at(system->job, module, "rangeCurve", 1)),
                             number_at(own, "m_Intensity", 1) *
                                 amount_mean(amount_at(system->job, module, "intensityCurve", 1))};
    approximate(system->layer, LOOK, "LightsModule",
                "the brightest particles are offered to the host as lights, in their own colours");
}

static void set_order(const System *system) {
    enum {
        OLDEST_IN_FRONT = 2,
        YOUNGEST_IN_FRONT
    };
    ringfx_order *order = &system->layer->desc.order;
    const int mode = choice_at(system->renderer, "m_SortMode", 0);
    order->front = mode == OLDEST_IN_FRONT     ? RINGFX_FRONT_OLDEST
                   : mode == YOUNGEST_IN_FRONT ? RINGFX_FRONT_NEWEST
                                               : RINGFX_FRONT_NEAREST;
    order->bias = number_at(system->renderer, "m_SortingOrder", 0) -
                  number_at(system->renderer, "m_SortingFudge", 0) / 10;
    if (order->bias != 0)
        approximate(system->layer, LOOK, "m_SortingOrder", "it and the fudge are a bias of depth");
}

void unity_look(const System *system) {
    Layer *layer = system->layer;
    ringfx_layer_desc *desc = &layer->desc;
    const int mode =
        system->renderer ? choice_at(system->renderer, "m_RenderMode", BILLBOARD) : NOTHING;
    const Material material = unity_material(
        system, mode == NOTHING ? NULL : value_item(value_get(system->renderer, "m_Materials"), 0));
    const vec3s pivot = xyz_at(system->renderer, "m_Pivot", 0);
    use_material(layer, &material);
    if (mode == MESH)
        set_body(system);
    set_sizes(system);
    desc->pivot[0] = -pivot.x;
    desc->pivot[1] = -pivot.y;
    if (pivot.z != 0 || (desc->mesh.id && !is_nothing(pivot)))
        approximate(layer, LOOK, "m_Pivot", "it is in the particle's sizes, and has no depth");
    if (number_at(system->renderer, "m_MinParticleSize", 0) > 0)
        leave_out(layer, LOOK, "m_MinParticleSize",
                  "it is a share of the screen; min_pixels can take its place");
    memcpy(desc->flip, xyz_at(system->renderer, "m_Flip", 0).raw, sizeof desc->flip);
    if (mode == STRETCHED)
        set_stretch(system);
    else
        set_facing(system, mode);
    set_frames(system, material.image, mode == STRETCHED);
    set_by_speed(system);
    set_order(system);
    const Value *trail = system->renderer ? module_of(system, "TrailModule") : NULL;
    if (trail && desc->mesh.id)
        leave_out(layer, LOOK, "TrailModule", "a layer with a mesh has no trail");
    else if (trail)
        set_trail(system, trail, mode == NOTHING);
    set_colors(system, material.tint);
    if (module_of(system, "LightsModule"))
        set_light(system, module_of(system, "LightsModule"));
    if (module_of(system, "CustomDataModule"))
        leave_out(layer, LOOK, "CustomDataModule", "it is for a custom shader");
    if (mode == NOTHING)
        desc->sprite = RINGFX_SPRITE_NONE;
}
