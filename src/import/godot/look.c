#include "godot/look.h"

#include "draft/look.h"
#include "draft/place.h"
#include "godot/body.h"
#include "godot/material.h"
#include "godot/texture.h"

#define PLAIN_SPRITE_PIXELS 32.0F

static Ramp or_one(Job *job, Ramp ramp) {
    return ramp.count ? ramp : ramp_flat(job, splat(1));
}

static void set_scale(const System *system, Layer *layer, bool kept) {
    Job *job = system->job;
    const char *name = system->cpu ? "scale_amount" : "scale";
    const Value *process = system->process;
    const float low =
        number_at(process, job_format(job, system->version == 3 ? "%s" : "%s_min", name), 1);
    const float high =
        system->version == 3
            ? glm_lerp(low, 1, number_at(process, job_format(job, "%s_random", name), 0))
            : number_at(process, job_format(job, "%s_max", name), fmaxf(low, 1));
    const ringfx_range range = {fminf(low, high), system->version == 3 ? fmaxf(low, high) : high};
    const Ramp curve = or_one(job, life_ramp(system, job_format(job, "%s_curve", name)));
    const bool split = flag_at(process, "split_scale", false);
    Amount axes[3];
    for (int i = 0; i < 3; i++) {
        const Ramp own = life_ramp(system, job_format(job, "scale_curve_%c", 'x' + i));
        axes[i].low = axes[i].high = split ? or_one(job, own) : ramp_channel(job, curve, i);
    }
    const Ramp by_speed = life_ramp(system, "scale_over_velocity_curve");
    const float fastest = number_at(process, "scale_over_velocity_max", 0) -
                          number_at(process, "scale_over_velocity_min", 0);
    if (!kept)
        return;
    set_size(layer, name, (ringfx_range[]){range, range, range}, axes);
    if (by_speed.count && fastest > 0)
        layer->desc.by_speed = (ringfx_by_speed){
            .speed = {0, fastest * (system->local ? mean_scale(system->transform) : 1)},
            .size = ramp_curve(job, by_speed)};
}

/* Godot's angle is the age times the angular velocity at that age, which is no integral. */
static void set_angle(const System *system, Layer *layer, int axis, float sign) {
    Job *job = system->job;
    const float life = middle_of(layer->desc.lifetime);
    const Amount angle = amount_scaled(job, parameter(system, "angle", 0, 0), sign);
    const Amount rate = amount_scaled(job, parameter(system, "angular_velocity", 0, -1), sign);
    const float a = ramp_at(angle.low, 0).x, b = ramp_at(angle.high, 0).x;
    ringfx_range *start = axis < 0 ? &layer->desc.rotation_degrees
                                   : axis_range(&layer->desc.rotation_by_axis_degrees, axis);
    start->min += fminf(a, b);
    start->max += fmaxf(a, b);
    Amount spin = rate;
    if (!amount_is_flat(rate) || !amount_is_flat(angle)) {
        const Amount turned = amount_times(job, rate, ramp_line(job, 0, life));
        spin = amount_scaled(job,
                             (Amount){ramp_slope(job, ramp_sum(job, turned.low, angle.low)),
                                      ramp_slope(job, ramp_sum(job, turned.high, angle.high))},
                             1 / life);
    }
    set_spin(layer, "angular_velocity", axis, spin);
}

/* 2D adds sRGB values, so there an alpha dims the light as a colour does. */
static vec4s linear_light(vec4s color) {
    const float alpha = linear_color(splat(color.w)).x;
    color = linear_color(color);
    color.w = alpha;
    return color;
}

static vec4s alpha_alone(vec4s value) {
    return (vec4s){{1, 1, 1, value.x}};
}

static vec4s brightened(vec4s value) {
    return opaque(glms_vec4_adds(splat(value.x), 1));
}

static void set_colors(const System *system, Layer *layer, const Material *material) {
    Job *job = system->job;
    Ramp life = life_ramp(system, "color_ramp");
    const Ramp alpha = life_ramp(system, "alpha_curve"), glow = life_ramp(system, "emission_curve");
    vec4s color = numbers_at(system->process, "color", splat(1));
    if (system->version == 3 && !system->cpu && life.count)
        color = splat(1); /* there the ramp takes its place */
    if (system->version > 3 && !system->cpu && !system->flat)
        color = linear_color(color);
    if (system->flat)
        color =
            glms_vec4_mul(color, glms_vec4_mul(system->node->modulate,
                                               numbers_at(system->own, "self_modulate", splat(1))));
    Ramp birth = ramp_times(
        job,
        or_one(job, ramp_of(system->draft, resource_at(system->process, "color_initial_ramp"))),
        color);
    life = ramp_product(job, or_one(job, life), ramp_map(job, or_one(job, alpha), alpha_alone));
    life = ramp_product(job, life, ramp_map(job, glow, brightened));
    const Amount hue = parameter(system, "hue_variation", 0, -1);
    if (!material->takes_color) {
        birth = life = ramp_flat(job, splat(1));
    } else if (!amount_is_zero(hue)) {
        layer->desc.hue_degrees = range_times(amount_range(hue), 360);
        approximate(layer, LOOK, "hue_variation", "the hue turns by as much, in linear colours");
    }
    if (material->color_is_srgb) {
        const bool adds = system->flat && layer->desc.blend == RINGFX_BLEND_ADDITIVE;
        birth = ramp_map(job, birth, adds ? linear_light : linear_color);
        life = ramp_map(job, life, adds ? linear_light : linear_color);
    }
    birth = ramp_times(job, birth, material->albedo);
    if (!material->takes_alpha) {
        birth = ramp_map(job, birth, opaque);
        life = ramp_map(job, life, opaque);
    }
    set_color(layer, birth, (Amount){life, life});
}

static void set_frames(const System *system, Layer *layer, Sheet sheet) {
    Job *job = system->job;
    const Amount offset = parameter(system, "anim_offset", 0, 0);
    const Amount played =
        amount_times(job, parameter(system, "anim_speed", 0, 0), ramp_line(job, 0, 1));
    sheet.frame = amount_scaled(
        job,
        (Amount){ramp_sum(job, offset.low, played.low), ramp_sum(job, offset.high, played.high)},
        (float)(sheet.columns * sheet.rows));
    set_sheet(layer, "anim_speed", sheet);
}

/* In Godot a trail's image runs along V. */
static void set_trail(const System *system, Layer *layer, const Image *image) {
    ringfx_layer_desc *desc = &layer->desc;
    desc->strand.type = RINGFX_STRAND_TRAIL;
    desc->strand.duration = number_at(system->own, "trail_lifetime", 0.3F);
    desc->strand.carried = system->local;
    if (image)
        desc->strand.texture = image_texture(system->draft, image_turned(system->job, image, 1, 1));
    desc->sprite = RINGFX_SPRITE_NONE;
    approximate(layer, LOOK, "trail_enabled",
                "the trail has the particle's present colour and width all along");
}

static void set_draw_order(const System *system, Layer *layer) {
    enum {
        REVERSE_LIFETIME = 2
    };
    const int order = choice_at(system->own, "draw_order", 0);
    const int by_depth = system->version == 3 || system->cpu ? 2 : 3;
    if (layer->desc.blend != RINGFX_BLEND_ADDITIVE &&
        (system->flat || (order > 0 && order != by_depth)))
        layer->desc.order.front =
            order == REVERSE_LIFETIME ? RINGFX_FRONT_OLDEST : RINGFX_FRONT_NEWEST;
}

static bool is_pixel_art(const System *system) {
    if (system->node->texture_filter)
        return system->node->texture_filter % 2 != 0;
    const File *settings =
        project_read(&system->draft->project, system->draft->project.root, "project.godot");
    return strstr(settings->bytes, "/default_texture_filter=0") != NULL;
}

static void look_in_2d(const System *system) {
    Layer *layer = system->layer;
    ringfx_layer_desc *desc = &layer->desc;
    Material material = read_material(layer, resource_of(system->node->material), true);
    const Resource texture = resource_at(system->own, "texture");
    const Image *image = material.sheet.image = image_of(layer, "texture", texture);
    const float plain = *texture.type ? PLAIN_SPRITE_PIXELS : 1;
    desc->sprite = *texture.type ? RINGFX_SPRITE_DISC : RINGFX_SPRITE_SQUARE;
    desc->pixelated = is_pixel_art(system);
    desc->order.bias = system->node->z_index;
    set_scale(system, layer, true);
    stretch_body(layer, image ? xyz(image->extent.x / (float)material.sheet.columns,
                                    image->extent.y / (float)material.sheet.rows, 1)
                              : xyz(plain, plain, 1));
    const bool aligned = particle_flag(system, "align_y");
    if (system->local) {
        const vec3s right = axis_of(system->transform, 0);
        stretch_body(layer, scales_in(system->transform));
        desc->rotation_degrees.min = desc->rotation_degrees.max =
            aligned ? 0 : roundf(100 * glm_deg(atan2f(right.y, right.x))) / 100;
    }
    if (aligned) {
        /* It is the image's bottom that leads. */
        desc->facing = RINGFX_FACING_VELOCITY;
        desc->rotation_degrees.min = desc->rotation_degrees.max = image ? 180 : 0;
    } else {
        set_angle(system, layer, -1, 1);
    }
    set_colors(system, layer, &material);
    if (flag_at(system->own, "trail_enabled", false))
        set_trail(system, layer, image);
    else
        set_frames(system, layer, material.sheet);
    set_draw_order(system, layer);
}

static void set_facing(const System *system, Layer *layer, int billboard, mat4s lie) {
    enum {
        Z_BILLBOARD = 1,
        Y_TO_VELOCITY = 2
    };
    ringfx_layer_desc *desc = &layer->desc;
    const int alignment = choice_at(system->own, "transform_align", 0);
    const bool rolls = particle_flag(system, "rotate_y");
    const bool aligned = particle_flag(system, "align_y") || alignment & Y_TO_VELOCITY;
    if (billboard == BILLBOARD_NONE && aligned) {
        desc->facing = RINGFX_FACING_VELOCITY;
        if (!desc->mesh.id && !(alignment & Z_BILLBOARD))
            approximate(layer, LOOK, "align_y",
                        "the quad also turns about its motion to face the camera");
    } else if (!desc->mesh.id && (billboard != BILLBOARD_NONE || alignment)) {
        desc->facing = billboard == BILLBOARD_Y ? RINGFX_FACING_AXIS : RINGFX_FACING_CAMERA;
        if (billboard == BILLBOARD_PARTICLES)
            set_angle(system, layer, -1, -1);
    } else {
        const bool fixed = !system->local && (rolls || system->no_z);
        const bool level = axis_of(lie, 2).y > 0.5F;
        orient(layer, fixed ? lie : glms_mat4_mul(rotation_in(system->transform), lie), fixed);
        if (system->no_z)
            set_angle(system, layer, level ? 1 : 2, level ? 1 : -1);
        else if (rolls)
            set_angle(system, layer, level ? 2 : 1, 1);
        if (billboard != BILLBOARD_NONE || alignment)
            approximate(layer, LOOK, "billboard_mode",
                        "the mesh keeps its emitter's rotation, and does not turn to the camera");
    }
}

static void look_in_3d(const System *system, Layer *layer, const char *key) {
    const Resource mesh = resource_at(system->own, key);
    Resource resource = resource_at(system->own, "material_override");
    const Value *surfaces[] = {mesh.properties,
                               value_item(value_get(mesh.properties, "_surfaces"), 0),
                               value_get(mesh.properties, "surfaces/0")};
    for (size_t i = 0; i < COUNT_OF(surfaces) && !*resource.type; i++)
        resource = resource_at(surfaces[i], "material");
    const bool unknown = !mesh.properties && !*resource.type;
    if (unknown && *mesh.type)
        approximate(layer, LOOK, key, "a plain material stands for the one in the mesh's file");
    const Material material =
        unknown ? plain_material(layer) : read_material(layer, resource, false);
    Resource body = mesh;
    body.properties = mesh.properties ? value_unused(system->job, mesh.properties) : NULL;
    const mat4s lie = *mesh.type ? set_body(layer, key, body) : glms_mat4_identity();
    pass_over(
        body.properties,
        "material radial_s* rings ring_segments subdivide_* section_* custom_aabb lightmap_*");
    account_for(layer, LOOK, body.properties);
    const bool sprite =
        !*mesh.type || is_one_of(mesh.type, "PointMesh RibbonTrailMesh TubeTrailMesh");
    const bool guessed =
        !is_one_of(resource.type, "StandardMaterial3D SpatialMaterial ORMMaterial3D") &&
        layer->desc.mesh.id;
    set_scale(system, layer, material.keeps_scale);
    if (system->local && material.keeps_scale)
        stretch_body(layer, scales_in(glms_mat4_mul(system->transform, lie)));
    set_facing(system, layer,
               sprite    ? BILLBOARD_PARTICLES
               : guessed ? BILLBOARD_NONE
                         : material.billboard,
               lie);
    set_colors(system, layer, &material);
    layer->desc.one_sided &= !layer->desc.mesh.id || layer->desc.blend != RINGFX_BLEND_OPAQUE;
    if (flag_at(system->own, "trail_enabled", false) && !layer->desc.mesh.id) {
        set_trail(system, layer, material.sheet.image);
    } else {
        layer->desc.strand = (ringfx_strand){0};
        set_frames(system, layer, material.sheet);
    }
    set_draw_order(system, layer);
    if (!*mesh.type)
        approximate(layer, LOOK, key, "it has no mesh, so a plain sprite stands for one");
}

void godot_look(const System *system) {
    Layer *layer = system->layer;
    pass_over(system->process,
              "angle* angular_velocity* anim_* flag_rotate_y particle_flag_rotate_y");
    pass_over(system->own, "trail_lifetime trail_section*");
    if (number_at(system->process, "trail_divisor", 1) > 1)
        leave_out(layer, MOTION, "trail_divisor", "each particle takes a path of its own");
    if (system->flat) {
        look_in_2d(system);
        return;
    }
    const int passes = choice_at(system->own, "draw_passes", 1);
    for (int pass = 2; pass <= 4; pass++) {
        const char *key = job_format(system->job, "draw_pass_%d", pass);
        if (*resource_at(system->own, key).type && pass <= passes) {
            look_in_3d(system, copy_layer(layer, job_format(system->job, "pass %d", pass)), key);
            approximate(layer, LOOK, key,
                        "it is a layer of its own, whose particles draw other random numbers");
        }
    }
    look_in_3d(system, layer, system->cpu ? "mesh" : "draw_pass_1");
}
