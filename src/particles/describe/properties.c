/* One row for each field of an effect. Checking, reading, the schema and the reference follow. */
#include <ringfx/property.h>

#include "core/host.h"

#define LONGEST 1e6 /* seconds */
#define LARGEST 1e9
#define MAX_CHILD_COUNT 1e6
#define MAX_SEGMENTS 30
#define MAX_PER_CELL 256

#define SIGNED .min = -LARGEST, .max = LARGEST
#define UP_TO(limit) .max = (limit)
#define AMOUNT UP_TO(LARGEST)
#define SECONDS UP_TO(LONGEST)
#define SHARE UP_TO(1)
#define STANDARD(words, number) .zero_means = (words), .default_value = (number), .not_zero = true
#define DEFAULT(number) STANDARD(#number, number)
#define MASK UP_TO(UINT32_MAX), .zero_means = "all bits", .default_value = UINT32_MAX
#define DIRECTION SIGNED, STANDARD("[0, 1, 0]", 1)
#define ONES(words) .zero_means = (words), .not_zero = true, .zero_means_ones = true
#define NAME_BYTES .min = 1, .max = RINGFX_MAX_NAME
#define ONE_OF(names) .choices = (names), .max = COUNT_OF(names) - 1
#define OF(members) .group = &(members)
#define COUNTED_BY(field) .count_offset = offsetof(OWNER, field)

/* A field of OWNER. After it come the description and then the limits. */
#define ROW(kind, field, ...)                                                                      \
    {                                                                                              \
        .name = #field, .type = RINGFX_PROPERTY_##kind, .offset = offsetof(OWNER, field),          \
        .description = __VA_ARGS__                                                                 \
    }

/* A field of a layer, with the heading that an editor shows it under. */
#define KEY(heading, kind, field, ...) ROW(kind, field, __VA_ARGS__, .section = #heading)

#define GROUP(name, ...)                                                                           \
    static const ringfx_property name##_rows[] = {__VA_ARGS__};                                    \
    static const ringfx_property_group name = {name##_rows, COUNT_OF(name##_rows), sizeof(OWNER)}

/* In the order of their enums. */
static const char *const priorities[] = {"normal", "low", "high", "critical"};
static const char *const shapes[] = {"point", "line", "sphere", "hemisphere", "box",  "disc",
                                     "ring",  "cone", "mesh",   "cylinder",   "torus"};
static const char *const spaces[] = {"world", "emitter"};
static const char *const force_types[] = {"attractor", "vortex", "blast", "wind", "field"};
static const char *const triggers[] = {"death", "collision", "interval"};
static const char *const blends[] = {"additive", "alpha",    "premultiplied", "opaque",
                                     "cutout",   "multiply", "distort"};
static const char *const sprites[] = {"disc", "square", "spark", "ring", "smoke", "none"};
static const char *const facings[] = {"camera",  "velocity", "axis", "plane",
                                      "emitter", "shape",    "hit"};
static const char *const resolutions[] = {"view", "full", "half"};
static const char *const strand_types[] = {"none", "trail", "ribbon", "beam", "blade"};
static const char *const drive_targets[] = {"rate", "size", "speed", "color", "lifetime"};
static const char *const shape_orders[] = {"random", "even"};
static const char *const fronts[] = {"nearest", "oldest", "newest"};
static const char *const meshes[] = {"cube", "sphere", "shard", "quad", "cylinder", "ring"};

#define OWNER ringfx_burst
GROUP(burst, ROW(FLOAT, time, "Seconds after the layer's delay.", SECONDS),
      ROW(UINT, count, "Particles born at once.", AMOUNT, .required = true),
      ROW(FLOAT, interval, "Above 0, the burst repeats after this many seconds.", SECONDS),
      ROW(UINT, cycles, "How many times a repeating burst fires in all.", AMOUNT,
          .zero_means = "as long as the layer lasts"),
      ROW(UINT, count_max, "Each firing draws its count from count up to this.", AMOUNT,
          .zero_means = "always count"),
      ROW(FLOAT, probability, "The chance that a firing takes place.", SHARE, DEFAULT(1)));
#undef OWNER

#define OWNER ringfx_spawn
GROUP(spawn, ROW(FLOAT, rate, "Particles a second.", AMOUNT),
      ROW(FLOAT, per_distance, "Particles for each unit that the emitter moves.", AMOUNT),
      ROW(LIST, bursts, "Particles born at set times.", OF(burst), COUNTED_BY(burst_count),
          UP_TO(RINGFX_MAX_BURSTS)),
      ROW(UINT, backlog, "Particles an emitter may defer, not drop, when over budget.", AMOUNT),
      ROW(CURVE, rate_over_duration, "Multiplies the rate over the layer's duration.", AMOUNT));
#undef OWNER

#define OWNER ringfx_thinning
GROUP(thinning, ROW(FLOAT, start, "Up to this distance from the viewer, all are emitted.", AMOUNT),
      ROW(FLOAT, end, "From this distance on, none are.", AMOUNT, .zero_means = "no thinning"));
#undef OWNER

#define OWNER ringfx_shape
GROUP(shape, ROW(ENUM, type, "The kind of shape.", ONE_OF(shapes), .required = true),
      ROW(FLOAT, radius, "Of a round shape; of a cone or a cylinder, at its base.", AMOUNT),
      ROW(FLOAT, inner_radius, "Of the hole in a ring or a torus.", AMOUNT),
      ROW(FLOAT, length, "Of a line along X, or a cone or a cylinder along Y.", AMOUNT),
      ROW(VEC3, size, "The whole widths of a box.", AMOUNT),
      ROW(BOOL, surface, "Emits from the boundary alone, not the inside."),
      ROW(MESH, mesh, "The surface to emit from, evenly by area.", ONE_OF(meshes)),
      ROW(VEC3, rotation_degrees, "Turns the scaled shape about Z, then X, then Y.", SIGNED),
      ROW(VEC3, scale, "Stretches the shape along its own axes.", SIGNED, ONES("[1, 1, 1]")),
      ROW(FLOAT, arc_degrees, "The part of a round shape that is used, from +X about +Y.",
          UP_TO(360), DEFAULT(360)),
      ROW(ENUM, order, "Even spaces a burst along the shape in order of birth.",
          ONE_OF(shape_orders)),
      ROW(FLOAT, hollow, "The share of the radius, or of a torus's tube, that is left empty.",
          SHARE),
      ROW(FLOAT, flare_degrees, "How far a cylinder's side, and its outward there, lean from Y.",
          UP_TO(90)));
#undef OWNER

#define OWNER ringfx_velocity
GROUP(velocity, ROW(VEC3, direction, "The axis of the cone that particles leave in.", DIRECTION),
      ROW(FLOAT, spread_degrees, "The cone's half angle.", UP_TO(180)),
      ROW(RANGE, speed, "Units a second, within the cone.", SIGNED),
      ROW(RANGE, outward, "Units a second, away from the shape.", SIGNED),
      ROW(FLOAT, inherit, "The share of the emitter's velocity that is added.", SIGNED),
      ROW(VEC3, fan_normal, "The spread stays in the plane with this normal.", SIGNED,
          .zero_means = "a cone"),
      ROW(FLOAT, fan_depth_degrees, "How far a fan reaches out of its plane, to either side.",
          UP_TO(90)));
#undef OWNER

#define OWNER ringfx_noise
GROUP(noise, ROW(FLOAT, strength, "The speed of the flow, in units a second.", SIGNED),
      ROW(FLOAT, frequency, "Swirls a unit.", AMOUNT, DEFAULT(1)),
      ROW(FLOAT, scroll, "Swirls a second that the pattern drifts by.", SIGNED));
#undef OWNER

#define OWNER ringfx_force_desc
GROUP(force, ROW(ENUM, type, "The kind of force.", ONE_OF(force_types), .required = true),
      ROW(VEC3, position, "Its centre; for a layer's force, relative to the emitter.", SIGNED),
      ROW(VEC3, direction, "The axis of a vortex, or where a wind blows to.", DIRECTION),
      ROW(FLOAT, strength, "Units a second squared; negative reverses it.", SIGNED),
      ROW(FLOAT, pull, "A vortex's acceleration towards its axis.", SIGNED),
      ROW(FLOAT, radius, "It fades linearly to nothing at this distance.", AMOUNT,
          .zero_means = "the same everywhere"),
      ROW(FLOAT, duration, "The age in seconds at which it stops.", SECONDS,
          .zero_means = "no end"),
      ROW(FIELD, field, "The vectors of a field force."),
      ROW(VEC3, size, "The whole widths of the box that the field fills.", AMOUNT),
      ROW(UINT, mask, "For a world's force only: the force_mask bits that it acts on.", MASK),
      ROW(FLOAT, strength_max, "Each particle draws its strength from between strength and this.",
          SIGNED, .zero_means = "always strength", .not_zero = true),
      ROW(FLOAT, pull_max, "Each particle draws its pull from between pull and this.", SIGNED,
          .zero_means = "always pull", .not_zero = true),
      ROW(CURVE, strength_over_life, "Multiplies the strength.", SIGNED),
      ROW(CURVE, pull_over_life, "Multiplies the pull.", SIGNED));
#undef OWNER

#define OWNER ringfx_collision
GROUP(collision, ROW(BOOL, enabled, "Turns collision on. In a file it is true unless it is given."),
      ROW(FLOAT, bounce, "The share of the speed into a surface that comes back.", SHARE),
      ROW(FLOAT, friction, "The share of the speed along a surface that an impact takes.", SHARE),
      ROW(FLOAT, radius, "How far a particle's centre stays from surfaces.", AMOUNT),
      ROW(BOOL, kill, "A particle dies on contact."),
      ROW(UINT, mask, "It meets the colliders whose mask shares a bit with this.", MASK));
#undef OWNER

#define OWNER ringfx_flock
GROUP(flock,
      ROW(FLOAT, radius, "Particles of the layer within this distance are neighbours.", AMOUNT),
      ROW(FLOAT, separation, "How hard it steers away from close neighbours.", SIGNED),
      ROW(FLOAT, alignment, "How hard it steers towards their velocity.", SIGNED),
      ROW(FLOAT, cohesion, "How hard it steers towards their centre.", SIGNED),
      ROW(RANGE, speed, "The slowest and the fastest allowed.", AMOUNT, .zero_means = "any speed"),
      ROW(UINT, max_per_cell, "Neighbours looked at in each of 27 cells.", UP_TO(MAX_PER_CELL),
          DEFAULT(32)));
#undef OWNER

#define OWNER ringfx_child
GROUP(child, ROW(ENUM, on, "What makes a particle give birth.", ONE_OF(triggers)),
      ROW(NAME, layer, "The layer of this effect that is born.", NAME_BYTES, .required = true),
      ROW(UINT, count, "Particles born each time.", UP_TO(MAX_CHILD_COUNT), DEFAULT(1)),
      ROW(FLOAT, interval, "Seconds between births, for the interval trigger.", SECONDS),
      ROW(FLOAT, inherit_velocity, "The share of the parent's velocity that is added.", SIGNED),
      ROW(BOOL, inherit_color, "Multiplies the child's colour by the parent's."));
#undef OWNER

#define OWNER ringfx_layer_events
GROUP(events, ROW(BOOL, collision, "Reports each impact."),
      ROW(BOOL, death, "Reports each death."));
#undef OWNER

#define OWNER ringfx_parameter
GROUP(parameter,
      ROW(NAME, name, "The identifier of a vec4 in the GLSL.", NAME_BYTES, .required = true),
      ROW(VEC4, value, "Its value until the host sets another.", SIGNED));
#undef OWNER

#define OWNER ringfx_glsl
GROUP(glsl, ROW(SOURCE, source, "The code.", UP_TO(RINGFX_MAX_GLSL_SIZE)),
      ROW(PATH, file, "Where the code is. In C, only what compile errors call it."),
      ROW(LIST, parameters, "Values that the host can set at run time.", OF(parameter),
          COUNTED_BY(parameter_count), UP_TO(RINGFX_MAX_PARAMETERS)));
#undef OWNER

#define OWNER ringfx_flipbook
GROUP(flipbook,
      ROW(UINT, columns, "Frames across the texture.", UP_TO(RINGFX_MAX_FLIPBOOK_SIDE),
          .zero_means = "1, or what a host's texture has"),
      ROW(UINT, rows, "Frames down the texture.", UP_TO(RINGFX_MAX_FLIPBOOK_SIDE),
          .zero_means = "1, or what a host's texture has"),
      ROW(FLOAT, fps, "Frames a second.", AMOUNT, .zero_means = "once over the life"),
      ROW(BOOL, blend, "Fades from frame to frame."),
      ROW(BOOL, random_start, "Each particle starts at a frame of its own."),
      ROW(BOOL, still, "Keeps the frame that it starts on."),
      ROW(UINT, frames, "How many of the cells are used.",
          UP_TO(RINGFX_MAX_FLIPBOOK_SIDE *RINGFX_MAX_FLIPBOOK_SIDE), .zero_means = "all"));
#undef OWNER

#define OWNER ringfx_strand
GROUP(strand,
      ROW(ENUM, type,
          "A trail follows each particle; a ribbon joins an emitter's particles. A beam and a "
          "blade reach to the end.",
          ONE_OF(strand_types), .required = true),
      ROW(FLOAT, duration, "Seconds that a trail covers.", SECONDS, DEFAULT(0.5)),
      ROW(UINT, segments, "Straight pieces in a trail or a beam.", UP_TO(MAX_SEGMENTS),
          DEFAULT(16)),
      ROW(FLOAT, width, "Of the strip.", AMOUNT, .zero_means = "the particle's size"),
      ROW(CURVE, width_over_length, "Multiplies the width, from newest end to oldest.", AMOUNT),
      ROW(GRADIENT, color_over_length, "Multiplies the colour, from newest end to oldest.", AMOUNT),
      ROW(TEXTURE, texture, "An image with U along the strip."),
      ROW(BOOL, carried,
          "In emitter space, a trail travels with the emitter and is not left behind."),
      ROW(VEC3, end, "Where a beam or a blade ends, in the emitter's space, unless the host says.",
          DIRECTION),
      ROW(FLOAT, jitter, "How far a beam strays from the straight line.", AMOUNT),
      ROW(FLOAT, jitter_waves, "Bends along the beam.", UP_TO(1000), DEFAULT(6)),
      ROW(FLOAT, jitter_speed, "New shapes that the beam takes each second.", UP_TO(1000)));
#undef OWNER

#define OWNER ringfx_orbit
GROUP(orbit, ROW(VEC3, axis, "Through the centre.", DIRECTION),
      ROW(RANGE, degrees, "Degrees a second about the axis, by the right hand.", SIGNED),
      ROW(RANGE, radial, "Units a second away from the centre.", SIGNED),
      ROW(VEC3, center, "Relative to the emitter.", SIGNED));
#undef OWNER

#define OWNER ringfx_axis_ranges
GROUP(axis_ranges, ROW(RANGE, x, "About the particle's own X.", SIGNED),
      ROW(RANGE, y, "About the particle's own Y.", SIGNED),
      ROW(RANGE, z, "About the particle's own Z.", SIGNED));
#undef OWNER

#define OWNER ringfx_axis_curves
GROUP(added_axes, ROW(CURVE, x, "Along the emitter's X.", SIGNED),
      ROW(CURVE, y, "Along the emitter's Y.", SIGNED),
      ROW(CURVE, z, "Along the emitter's Z.", SIGNED));
#undef OWNER

#define OWNER ringfx_axis_curves
GROUP(sized_axes, ROW(CURVE, x, "Multiplies the width.", AMOUNT),
      ROW(CURVE, y, "Multiplies the height.", AMOUNT),
      ROW(CURVE, z, "Multiplies the depth of a mesh.", AMOUNT));
#undef OWNER

#define OWNER ringfx_uv
GROUP(uv, ROW(VEC2, tiles, "How often the image repeats along U and V.", SIGNED, ONES("[1, 1]")),
      ROW(VEC2, scroll, "Added to U and V for each second of the particle's age.", SIGNED),
      ROW(BOOL, random_offset, "Each particle starts at a place of its own in the image."));
#undef OWNER

#define OWNER ringfx_erosion
GROUP(erosion,
      ROW(CURVE, threshold_over_life,
          "The pattern is eaten away below this. 0 leaves all, and 1 nothing.", SHARE),
      ROW(TEXTURE, texture, "The pattern. Without one, the alpha of the sprite or texture."),
      ROW(GROUP, uv, "Tiles and scrolls the pattern.", OF(uv)),
      ROW(FLOAT, softness, "The border fades over this much of the pattern's values.", SHARE),
      ROW(FLOAT, edge_width, "The edge glows over this much of them.", SHARE),
      ROW(COLOR, edge_color, "The colour of the edge, which light does not change.", AMOUNT,
          STANDARD("white", 1)));
#undef OWNER

#define OWNER ringfx_by_speed
GROUP(by_speed, ROW(RANGE, speed, "The speeds at which the curves start and end.", AMOUNT),
      ROW(GRADIENT, color, "Multiplies the colour.", AMOUNT),
      ROW(CURVE, size, "Multiplies the size.", AMOUNT));
#undef OWNER

#define OWNER ringfx_order
GROUP(order, ROW(FLOAT, bias, "It is sorted as if it were this much nearer to the camera.", SIGNED),
      ROW(ENUM, front, "Which of the layer's particles are drawn over the others.",
          ONE_OF(fronts)));
#undef OWNER

#define OWNER ringfx_pixel_image
GROUP(pixel_image, ROW(TEXTURE, texture, "What ringfx_image gives for this place in the list.",
                       .required = true));
#undef OWNER

#define OWNER ringfx_drive
GROUP(drive,
      ROW(NAME, parameter, "The name by which the host sets it.", NAME_BYTES, .required = true),
      ROW(ENUM, target, "What it multiplies.", ONE_OF(drive_targets), .required = true),
      ROW(CURVE, curve, "The multiplier for each value from 0 to 1. Without it, the value itself.",
          AMOUNT),
      ROW(GRADIENT, gradient, "The same for a colour.", AMOUNT));
#undef OWNER

#define OWNER ringfx_layer_light
GROUP(light, ROW(FLOAT, radius, "How far the light reaches.", AMOUNT, .zero_means = "no light"),
      ROW(FLOAT, intensity, "Multiplies the particle's colour.", AMOUNT, DEFAULT(1)));
#undef OWNER

#define OWNER ringfx_layer_desc
GROUP(
    layer,
    KEY(Layer, NAME, name, "Unique in the effect. Without one, its index in digits.", NAME_BYTES),
    KEY(Layer, ENUM, priority, "Who gets the budget and the pool first.", ONE_OF(priorities)),

    KEY(Emission, FLOAT, delay, "Seconds before it starts to emit.", SECONDS),
    KEY(Emission, FLOAT, duration, "Seconds that it emits for.", SECONDS, .zero_means = "no end"),
    KEY(Emission, BOOL, loop, "Starts again after each duration."),
    KEY(Emission, FLOAT, prewarm, "Seconds that it has already run when it starts.", SECONDS),
    KEY(Emission, GROUP, spawn, "When particles are born.", OF(spawn)),
    KEY(Game, GROUP, thinning, "Less emission far from the viewer.", OF(thinning)),

    KEY(Birth, VEC3, offset, "Where the shape is, relative to the emitter.", SIGNED),
    KEY(Birth, GROUP, shape, "Where particles are born.", OF(shape)),
    KEY(Birth, RANGE, lifetime, "Seconds that a particle lives.", SECONDS, DEFAULT(1)),
    KEY(Birth, GROUP, velocity, "The velocity at birth: the sum of three parts.", OF(velocity)),

    KEY(Motion, ENUM, space, "In emitter space, the living move with their emitter.",
        ONE_OF(spaces)),
    KEY(Motion, VEC3, gravity, "Units a second squared.", SIGNED),
    KEY(Motion, FLOAT, drag, "The k in dv/dt = gravity - k v.", AMOUNT),
    KEY(Motion, FLOAT, wind, "The w in a further dv/dt = w (the world's wind - v).", AMOUNT),
    KEY(Motion, CURVE, speed_over_life, "Multiplies the speed.", SIGNED),
    KEY(Motion, GROUP, noise, "Curl noise: a flow that carries particles along.", OF(noise)),
    KEY(Motion, LIST, forces, "The layer's own forces.", OF(force), COUNTED_BY(force_count),
        UP_TO(RINGFX_MAX_LAYER_FORCES)),
    KEY(Game, UINT, force_mask, "It feels the world's forces whose mask shares a bit with this.",
        MASK),
    KEY(Interaction, GROUP, collision, "Collides with the world's colliders.", OF(collision)),
    KEY(Interaction, GROUP, flock, "Steering by neighbours.", OF(flock)),

    KEY(Interaction, LIST, children, "Particles that these particles give birth to.", OF(child),
        COUNTED_BY(child_count), UP_TO(RINGFX_MAX_CHILDREN)),
    KEY(Game, GROUP, events, "What the host hears of.", OF(events)),
    KEY(Code, GROUP, glsl, "Custom code for spawn, update and colour.", OF(glsl)),

    KEY(Size, RANGE, size, "The quad's width.", AMOUNT, DEFAULT(0.1)),
    KEY(Size, FLOAT, aspect, "The quad's height over its width.", AMOUNT, DEFAULT(1)),
    KEY(Size, CURVE, size_over_life, "Multiplies the size.", AMOUNT),
    KEY(Rotation, RANGE, rotation_degrees, "The angle at birth.", SIGNED),
    KEY(Rotation, RANGE, spin_degrees, "Degrees a second.", SIGNED),
    KEY(Color, COLOR, color, "Linear colour, which may pass 1.", AMOUNT, STANDARD("white", 1)),
    KEY(Color, GRADIENT, color_over_life, "Multiplies the colour.", AMOUNT),
    KEY(Color, CURVE, opacity_over_life, "Multiplies the alpha.", SHARE),

    KEY(Picture, ENUM, blend, "How it mixes with what is behind it.", ONE_OF(blends)),
    KEY(Picture, FLOAT, alpha_cutoff, "A cutout has holes where alpha is below this.", SHARE,
        DEFAULT(0.5)),
    KEY(Picture, ENUM, sprite, "A built-in picture.", ONE_OF(sprites)),
    KEY(Picture, TEXTURE, texture, "An image in place of the sprite."),
    KEY(Picture, GROUP, flipbook, "Plays the texture as a grid of frames.", OF(flipbook)),
    KEY(Picture, MESH, mesh, "A mesh in place of the quad.", ONE_OF(meshes)),
    KEY(Picture, GROUP, strand, "A trail, a ribbon, a beam or a blade.", OF(strand)),
    KEY(Rotation, ENUM, facing, "How the quad is turned.", ONE_OF(facings)),
    KEY(Rotation, VEC3, axis,
        "The quad's height when facing an axis; its normal on a plane, or in the frame of its "
        "birth.",
        DIRECTION),
    KEY(Size, FLOAT, stretch, "Seconds of travel added to the height, facing the velocity.",
        AMOUNT),
    KEY(Material, FLOAT, softness, "Fades over this distance in front of the scene's depth.",
        AMOUNT),
    KEY(Material, FLOAT, near_fade, "Fades over this distance from the camera.", AMOUNT),
    KEY(Size, FLOAT, min_pixels, "Drawn at least this wide, and dimmer to match.", AMOUNT),
    KEY(Material, BOOL, lit, "Takes the view's lights."),
    KEY(Material, TEXTURE, normal_map, "Normals for lighting. Without one, rounded like a ball."),
    KEY(Game, UINT, view_mask, "It shows in the views whose mask shares a bit with this.", MASK),
    KEY(Game, ENUM, resolution,
        "Half saves fill for large, soft particles. Solid layers ignore it.", ONE_OF(resolutions)),
    KEY(Layer, BOOL, disabled, "The layer is checked, and plays nothing."),
    KEY(Layer, BOOL, smooth_curves,
        "The layer's curves ease through their keys, and never pass them."),
    KEY(Motion, CURVE, speed_over_life_max,
        "Each particle draws a mix of speed_over_life and this.", SIGNED),
    KEY(Size, CURVE, size_over_life_max, "Each particle draws a mix of size_over_life and this.",
        AMOUNT),
    KEY(Color, CURVE, opacity_over_life_max,
        "Each particle draws a mix of opacity_over_life and this.", SHARE),
    KEY(Color, GRADIENT, color_over_life_max,
        "Each particle draws a mix of color_over_life and this.", AMOUNT),

    KEY(Motion, VEC3, gravity_max, "Each particle draws a mix of gravity and this.", SIGNED,
        .zero_means = "always gravity", .not_zero = true),
    KEY(Motion, RANGE, damping, "Speed lost each second, down to rest.", AMOUNT),
    KEY(Motion, FLOAT, speed_limit, "The most speed.", AMOUNT, .zero_means = "no limit"),
    KEY(Motion, GROUP, orbit, "Moves particles around a centre.", OF(orbit)),
    KEY(Motion, GROUP, velocity_over_life, "Units a second that are added to the motion.",
        OF(added_axes)),
    KEY(Motion, GROUP, force_over_life, "An acceleration, in units a second squared.",
        OF(added_axes)),

    KEY(Size, VEC3, size_by_axis, "Multiplies the width, the height, and the depth of a mesh.",
        AMOUNT, ONES("[1, 1, 1]")),
    KEY(Size, GROUP, size_by_axis_over_life, "A curve for each of those.", OF(sized_axes)),
    KEY(Size, CURVE, aspect_over_life, "Multiplies the aspect.", AMOUNT),
    KEY(Rotation, VEC2, pivot,
        "The point that lies on the particle, in its widths and heights. [0, -0.5] is the bottom "
        "edge.",
        SIGNED),
    KEY(Rotation, GROUP, rotation_by_axis_degrees, "The angles at birth about Z, then X, then Y.",
        OF(axis_ranges)),
    KEY(Rotation, GROUP, spin_by_axis_degrees, "Degrees a second that are added to those.",
        OF(axis_ranges)),
    KEY(Rotation, CURVE, spin_over_life, "Multiplies every spin.", SIGNED),
    KEY(Material, BOOL, one_sided, "Leaves out the triangles and quads that are seen from behind."),

    KEY(Color, PALETTE, palette, "Each particle picks one of these, which multiplies its colour.",
        AMOUNT, COUNTED_BY(palette_count)),
    KEY(Color, RANGE, hue_degrees, "Turns the hue of the colour. 120 takes red to green.", SIGNED),
    KEY(Color, GROUP, by_speed, "Colour and size by the speed of the true motion.", OF(by_speed)),

    KEY(Material, GROUP, uv, "Tiles and scrolls the sprite, the texture and the normal map.",
        OF(uv)),
    KEY(Material, VEC2, flip, "The chances that a particle is mirrored along U, and along V.",
        SHARE),
    KEY(Material, TEXTURE, alpha_mask, "An image that multiplies the alpha, and does not scroll."),
    KEY(Material, GROUP, erosion, "Eats particles away by a pattern.", OF(erosion)),
    KEY(Material, GRADIENT, color_by_brightness,
        "A colour for each brightness of the image, in place of its own.", AMOUNT),
    KEY(Material, FLOAT, grazing_fade,
        "Fades a surface where the cosine of its angle to the camera is below this.", SHARE),
    KEY(Picture, FLOAT, distortion,
        "The most that the distort blend shifts the scene by, in the particle's widths.", SIGNED,
        DEFAULT(0.1)),
    KEY(Picture, BOOL, premultiplied_in_srgb,
        "The layer's images were multiplied by alpha as sRGB values, as paint programs do it."),
    KEY(Material, GROUP, order, "Changes where the layer is sorted.", OF(order)),

    KEY(Code, GROUP, pixel_glsl, "Custom code for each pixel.", OF(glsl)),
    KEY(Code, LIST, pixel_images, "Images for that code.", OF(pixel_image),
        COUNTED_BY(pixel_image_count), UP_TO(RINGFX_MAX_PIXEL_IMAGES)),

    KEY(Picture, BOOL, pixelated, "The texture's pixels stay sharp squares when it is enlarged."),

    KEY(Game, BOOL, ends_with_emitter,
        "Its living vanish when the emitter is stopped or released."),
    KEY(Game, FLOAT, min_quality,
        "The world's quality thins it no further than this. 1 exempts it.", SHARE),
    KEY(Game, LIST, drives, "Parameters that multiply its keys.", OF(drive),
        COUNTED_BY(drive_count), UP_TO(RINGFX_MAX_DRIVES)),
    KEY(Game, GROUP, light, "Offers its particles to the host as lights.", OF(light)));
#undef OWNER

#define OWNER ringfx_effect_desc
GROUP(effect,
      ROW(LIST, layers, "The parts of the effect, such as flash, sparks and smoke.", OF(layer),
          COUNTED_BY(layer_count), .min = 1, .max = RINGFX_MAX_EFFECT_LAYERS, .required = true));
#undef OWNER

const ringfx_property_group *ringfx_effect_properties(void) {
    return &effect;
}

const ringfx_property_group *ringfx_force_properties(void) {
    return &force;
}
