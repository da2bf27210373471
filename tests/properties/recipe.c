#include "recipe.h"

#include "support/dice.h"

uint64_t dice_for(int seed) {
    uint64_t dice = (uint64_t)seed * 0x9e3779b97f4a7c15U;
    (void)roll(&dice, 2);
    return dice;
}

float between(uint64_t *dice, float low, float high) {
    return low + (high - low) * (float)roll(dice, 1 << 20) / (1 << 20);
}

bool one_in(uint64_t *dice, uint32_t sides) {
    return roll(dice, sides) == 0;
}

static void roll_vector(uint64_t *dice, float reach, float vector[3]) {
    for (int i = 0; i < 3; i++)
        vector[i] = between(dice, -reach, reach);
}

static ringfx_range roll_range(uint64_t *dice, float low, float high) {
    const float min = between(dice, low, high);
    return (ringfx_range){min, one_in(dice, 3) ? min : between(dice, min, high)};
}

static ringfx_curve roll_curve(uint64_t *dice, ringfx_curve_key keys[3]) {
    for (int i = 0; i < 3; i++) {
        keys[i].time = i == 1 ? between(dice, 0.3F, 0.7F) : (float)i / 2;
        keys[i].value = between(dice, 0.4F, 1.6F);
    }
    return (ringfx_curve){keys, 3};
}

static void roll_timeline(uint64_t *dice, uint32_t traits, ringfx_layer_desc *layer,
                          Ingredients *parts) {
    layer->spawn.rate = one_in(dice, 3) ? 0 : between(dice, 30, 80);
    layer->spawn.per_distance = traits & WORLDLY && one_in(dice, 3) ? 0.2F : 0;
    parts->burst.count = 5 + roll(dice, 10);
    parts->burst.time = between(dice, 0, 0.05F);
    parts->burst.interval = between(dice, 0.04F, 0.3F);
    layer->spawn.bursts = &parts->burst;
    layer->spawn.burst_count = 1;
    layer->loop = one_in(dice, 2);
    layer->duration = layer->loop ? between(dice, 0.08F, 0.3F) : between(dice, 0.8F, 5);
}

static void roll_birth(uint64_t *dice, ringfx_layer_desc *layer) {
    layer->lifetime = roll_range(dice, 0.4F, 1.1F);
    layer->shape = (ringfx_shape){.type = (ringfx_shape_type)roll(dice, RINGFX_SHAPE_MESH),
                                  .radius = 0.3F * UNIT,
                                  .length = 0.3F * UNIT,
                                  .size = {0.5F * UNIT, 0.2F * UNIT, 0.3F * UNIT}};
    roll_vector(dice, 0.2F * UNIT, layer->offset);
    roll_vector(dice, 1, layer->velocity.direction);
    layer->velocity.spread_degrees = between(dice, 30, 180);
    layer->velocity.speed = roll_range(dice, UNIT, 3 * UNIT);
    layer->velocity.outward = roll_range(dice, 0, UNIT);
    layer->velocity.inherit = one_in(dice, 2) ? between(dice, 0, 1) : 0;
}

static void roll_arrangement(uint64_t *dice, ringfx_layer_desc *layer, Ingredients *parts) {
    if (one_in(dice, 2)) {
        roll_vector(dice, 180, layer->shape.rotation_degrees);
        roll_vector(dice, 1.5F, layer->shape.scale);
        layer->shape.arc_degrees = between(dice, 90, 360);
    }
    if (one_in(dice, 2))
        layer->shape.order = RINGFX_SHAPE_ORDER_EVEN;
    if (layer->shape.type == RINGFX_SHAPE_CONE)
        layer->shape.type = RINGFX_SHAPE_CYLINDER;
    layer->shape.flare_degrees = 20;
    layer->shape.hollow = 0.5F;
    layer->velocity.fan_depth_degrees = 10;
    layer->orbit.center[0] = 0.25F;
    if (one_in(dice, 3))
        roll_vector(dice, 1, layer->velocity.fan_normal);
    if (layer->spawn.rate > 0 && one_in(dice, 2))
        layer->spawn.rate_over_duration = roll_curve(dice, parts->rate);
    if (one_in(dice, 2)) {
        parts->burst.count_max = parts->burst.count + 5;
        parts->burst.probability = 0.8F;
    }
}

static void roll_steering(uint64_t *dice, uint32_t traits, ringfx_layer_desc *layer,
                          Ingredients *parts) {
    if (traits & WORLDLY && one_in(dice, 3))
        roll_vector(dice, 2 * UNIT, layer->gravity_max);
    if (!(traits & SMOOTH) || one_in(dice, 2))
        return;
    if (one_in(dice, 2))
        layer->damping = roll_range(dice, 0.2F * UNIT, UNIT);
    if (one_in(dice, 2))
        layer->speed_limit = between(dice, 1.5F * UNIT, 3 * UNIT);
    if (one_in(dice, 2)) {
        roll_vector(dice, 1, layer->orbit.axis);
        layer->orbit.degrees = roll_range(dice, 20, 90);
        layer->orbit.radial = roll_range(dice, 0, 0.1F * UNIT);
    }
    const ringfx_curve curve = roll_curve(dice, parts->steering);
    if (one_in(dice, 2))
        layer->speed_over_life_max = curve;
    if (one_in(dice, 2)) {
        parts->force.strength_max = 2 * UNIT;
        parts->force.pull_max = 2 * UNIT;
        parts->force.strength_over_life = parts->force.pull_over_life = curve;
    }
    for (uint32_t i = 0; i < COUNT(parts->pushes); i++)
        parts->pushes[i] = (ringfx_curve_key){curve.keys[i].time, (curve.keys[i].value - 1) * UNIT};
    if (one_in(dice, 2))
        layer->velocity_over_life.x = layer->force_over_life.z = (ringfx_curve){parts->pushes, 3};
}

void roll_motion(uint64_t *dice, uint32_t traits, ringfx_layer_desc *layer, Ingredients *parts) {
    layer->space = one_in(dice, 3) ? RINGFX_SPACE_EMITTER : RINGFX_SPACE_WORLD;
    layer->drag = one_in(dice, 2) ? between(dice, 0, 2) : 0;
    if (traits & WORLDLY) {
        roll_vector(dice, 2 * UNIT, layer->gravity);
        layer->wind = one_in(dice, 2) ? between(dice, 0, 1) : 0;
    }
    if (traits & WORLDLY && traits & SMOOTH && one_in(dice, 2))
        layer->noise = (ringfx_noise){UNIT, 0.4F / UNIT, one_in(dice, 2) ? 0.5F : 0};
    if (traits & SMOOTH && one_in(dice, 2)) {
        /* Far enough off that nothing meets its centre, where it is not smooth. */
        parts->force = (ringfx_force_desc){.position = {12 * UNIT, 0, 0},
                                           .direction = {0, 1, 1},
                                           .strength = 4 * UNIT,
                                           .pull = UNIT,
                                           .radius = 24 * UNIT};
        parts->force.type = (ringfx_force_type)roll(dice, RINGFX_FORCE_FIELD);
        layer->forces = &parts->force;
        layer->force_count = 1;
    }
    if (traits & SMOOTH && one_in(dice, 2))
        layer->speed_over_life = roll_curve(dice, parts->speed);
    if (traits & BOUNCES && !one_in(dice, 4)) {
        layer->space = RINGFX_SPACE_WORLD;
        layer->collision = (ringfx_collision){
            .enabled = true, .bounce = 0.6F, .friction = 0.2F, .radius = 0.1F * UNIT};
    }
    if (traits & FLOCKS && one_in(dice, 2))
        layer->flock = (ringfx_flock){0.5F * UNIT, 0.1F * UNIT, 0.3F, 0.3F, {0, 9 * UNIT}, 256};
    if (traits & HOOKS && one_in(dice, 2))
        layer->glsl.source = "void ringfx_update(float dt) {\n"
                             "    ringfx_set_position(ringfx_position() + vec3(9, -4, 0) * dt);\n"
                             "    ringfx_set_velocity(ringfx_velocity() + vec3(0, 3, 0) * dt);\n"
                             "}";
    uint64_t more_dice = ~*dice;
    /* Beside a hook, each mix would be one more program to compile. */
    if (!layer->glsl.source)
        roll_steering(&more_dice, traits, layer, parts);
}

static void roll_look(uint64_t *dice, uint32_t traits, ringfx_layer_desc *layer,
                      Ingredients *parts) {
    layer->size = roll_range(dice, 0.3F * UNIT, 0.5F * UNIT);
    layer->size_over_life = roll_curve(dice, parts->size);
    layer->facing = (ringfx_facing)roll(dice, traits & WORLDLY ? 4 : 2);
    layer->axis[1] = layer->axis[2] = 1;
    layer->stretch = 0.1F;
    if (one_in(dice, 2))
        layer->strand = (ringfx_strand){.type = RINGFX_STRAND_TRAIL,
                                        .duration = between(dice, 0.2F, 0.6F),
                                        .segments = 4 + roll(dice, 27),
                                        .carried = one_in(dice, 2)};
}

static void add_child(uint64_t *dice, ringfx_trigger on, const char *name, ringfx_layer_desc *layer,
                      Ingredients *parts) {
    ringfx_child *child = &parts->children[layer->child_count++];
    *child = (ringfx_child){.on = on, .layer = name, .count = 1 + roll(dice, 2)};
    child->interval = between(dice, 0.1F, 0.3F);
    child->inherit_velocity = between(dice, 0, 1);
    child->inherit_color = one_in(dice, 2);
    layer->children = parts->children;
}

void make_recipe(int seed, uint32_t traits, Recipe *recipe) {
    static const char *const names[] = {"first", "second", "child", "grandchild"};
    uint64_t dice = dice_for(seed);
    *recipe = (Recipe){0};
    for (uint32_t i = 0; i < RECIPE_LAYERS; i++) {
        ringfx_layer_desc *layer = &recipe->layers[i];
        Ingredients *parts = &recipe->ingredients[i];
        layer->name = names[i];
        roll_birth(&dice, layer);
        roll_motion(&dice, traits, layer, parts);
        roll_look(&dice, traits, layer, parts);
        if (i < RECIPE_SOURCES)
            roll_timeline(&dice, traits, layer, parts);
        else
            layer->lifetime = roll_range(&dice, 0.1F, 0.4F);
        uint64_t more_dice = ~dice;
        /* Births are compared one by one elsewhere. With noise on a floor only totals are, and
         * those vary by about their tolerance with where the particles start. */
        if (!(traits & BOUNCES && traits & WORLDLY))
            roll_arrangement(&more_dice, layer, parts);
        if (i + 1 == RECIPE_LAYERS)
            continue;
        const char *child = names[i < RECIPE_SOURCES ? RECIPE_SOURCES : i + 1];
        add_child(&dice, i == 0 ? RINGFX_ON_INTERVAL : RINGFX_ON_DEATH, child, layer, parts);
        if (layer->collision.enabled)
            add_child(&dice, RINGFX_ON_COLLISION, child, layer, parts);
    }
}
