#include "props.h"

#define SPRAY(per_second)                                                                          \
    .spawn = {.rate = (per_second)}, .velocity = {.spread_degrees = 180, .speed = {2, 6}}

const ringfx_layer_desc plain_layers[PLAIN_LAYERS] = {
    {.name = "sparks", SPRAY(200), .lifetime = {0.2F, 0.4F}, .size = {0.05F, 0.4F}}};

static const ringfx_curve_key falling[] = {{0, 1}, {1, 0.3F}};
static const ringfx_gradient_key cooling[] = {{0, {1, 1, 0.5F, 1}}, {1, {1, 0, 0, 0.5F}}};

static const ringfx_child children[] = {
    {.on = RINGFX_ON_DEATH, .layer = "embers", .count = 3, .inherit_color = true},
    {.on = RINGFX_ON_COLLISION, .layer = "embers", .inherit_velocity = 0.5F},
    {.on = RINGFX_ON_INTERVAL, .layer = "embers", .interval = 0.07F}};

static const ringfx_parameter glow = {"glow", {1, 2, 1, 1}};
static const char code[] = "void ringfx_spawn() { ringfx_debug(glow); }\n"
                           "void ringfx_update(float dt) {\n"
                           "    ringfx_set_velocity(ringfx_velocity() + dt * glow.xyz);\n"
                           "}\n"
                           "vec4 ringfx_color(vec4 color) { return color * glow; }\n";

static const RichLayers without_resources = {
    .forces = {{.type = RINGFX_FORCE_VORTEX, .strength = 3},
               {.type = RINGFX_FORCE_FIELD, .strength = 1, .size = {4, 4, 4}}},
    .at = {{.name = "rockets",
            SPRAY(40),
            .priority = RINGFX_PRIORITY_HIGH,
            .lifetime = {0.1F, 0.2F},
            .gravity = {0, -10, 0},
            .color = {{1, 0.5F, 0.2F, 1}},
            .facing = RINGFX_FACING_VELOCITY,
            .stretch = 0.05F,
            .strand = {.type = RINGFX_STRAND_TRAIL, .duration = 0.2F, .segments = 4},
            .collision = {.enabled = true, .bounce = 0.5F},
            .events = {.collision = true, .death = true},
            .children = children,
            .child_count = COUNT(children)},
           {.name = "embers",
            .priority = RINGFX_PRIORITY_LOW,
            .lifetime = {0.2F},
            .velocity = {.spread_degrees = 180, .speed = {3}},
            .min_pixels = 2},
           {.name = "smoke",
            SPRAY(30),
            .blend = RINGFX_BLEND_ALPHA,
            .sprite = RINGFX_SPRITE_SMOKE,
            .size = {0.8F},
            .size_over_life = {falling, 2},
            .color_over_life = {cooling, 2},
            .spin_degrees = {-90, 90},
            .noise = {.strength = 1, .scroll = 0.5F},
            .wind = 1,
            .softness = 1,
            .near_fade = 2,
            .lit = true},
           {.name = "flames",
            SPRAY(30),
            .blend = RINGFX_BLEND_PREMULTIPLIED,
            .size = {0.6F},
            .flipbook = {.fps = 10, .blend = true},
            .shape = {.type = RINGFX_SHAPE_MESH},
            .speed_over_life = {falling, 2},
            .force_count = 2},
           {.name = "leaves", SPRAY(20), .blend = RINGFX_BLEND_CUTOUT, .size = {0.5F}},
           {.name = "debris",
            SPRAY(20),
            .blend = RINGFX_BLEND_OPAQUE,
            .size = {0.4F},
            .rotation_degrees = {0, 360},
            .lit = true},
           {.name = "ribbon",
            .spawn = {.rate = 40, .per_distance = 2},
            .velocity = {.speed = {4}},
            .sprite = RINGFX_SPRITE_NONE,
            .strand = {.type = RINGFX_STRAND_RIBBON, .width = 0.3F}},
           {.name = "birds", SPRAY(40), .flock = {1, 1, 1, 1}},
           {.name = "halo",
            SPRAY(20),
            .priority = RINGFX_PRIORITY_CRITICAL,
            .space = RINGFX_SPACE_EMITTER,
            .light = {.radius = 2},
            .shape = {.type = RINGFX_SHAPE_SPHERE, .radius = 1}},
           {.name = "custom",
            SPRAY(30),
            .glsl = {.source = code, .parameters = &glow, .parameter_count = 1}}}};

void describe_rich_layers(const Resources *resources, RichLayers *rich) {
    *rich = without_resources;
    rich->forces[1].field = resources->field;
    ringfx_layer_desc *flames = &rich->at[3], *leaves = &rich->at[4], *debris = &rich->at[5];
    flames->forces = rich->forces;
    flames->texture = resources->flipbook;
    flames->shape.mesh = resources->triangle;
    leaves->texture = resources->image;
    debris->mesh = resources->cube;
}
