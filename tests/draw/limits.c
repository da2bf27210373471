/* No legal value gives a pixel that is NaN or infinite, which a host's bloom would spread. */
#include "studio.h"

#include "support/dice.h"

#include <stdlib.h>

#define HUGE_VALUE 1e9F /* the most that a key takes */

static uint64_t dice;

static bool chance(uint32_t one_in) {
    return roll(&dice, one_in) == 0;
}

/* Mostly the ordinary value, so that there is something to see when a few are extreme. */
static float amount(float ordinary) {
    const float extremes[] = {0, 1e-38F, 1e-20F, 1e-9F, 1e5F, HUGE_VALUE, HUGE_VALUE, HUGE_VALUE};
    return chance(5) ? extremes[roll(&dice, COUNT(extremes))] : ordinary;
}

static float either_way(float ordinary) {
    const float sign = chance(2) ? -1 : 1;
    return sign * amount(ordinary);
}

static void roll_amounts(float *values, size_t count, float ordinary) {
    const float all = amount(ordinary);
    for (size_t i = 0; i < count; i++)
        values[i] = amount(all);
}

static void roll_vector(float vector[3], float ordinary) {
    for (size_t i = 0; i < 3; i++)
        vector[i] = either_way(ordinary);
}

static ringfx_range range_of(float value) {
    return (ringfx_range){value, value};
}

typedef struct Props {
    ringfx_texture textures[3], normal_map;
    ringfx_mesh mesh;
} Props;

/* One is a host's, with all that a float can hold. */
static Props make_props(void) {
    Props props = {0};
    uint32_t texels[24 * 6];
    float wild[16 * 4];
    const float values[] = {0, 1, -1, 3e38F, -3e38F, 7e4F, INFINITY, NAN};
    for (size_t i = 0; i < COUNT(texels); i++)
        texels[i] = i % 3 ? roll(&dice, 1 << 30) * 4 : 0;
    for (size_t i = 0; i < COUNT(wild); i++)
        wild[i] = values[roll(&dice, COUNT(values))];
    GLuint host = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &host);
    glTextureStorage2D(host, 1, GL_RGBA32F, 4, 4);
    glTextureSubImage2D(host, 0, 0, 0, 4, 4, GL_RGBA, GL_FLOAT, wild);
    props.textures[1] = make_texture(NULL, (ringfx_texture_desc){.gl_texture = host});
    props.textures[2] =
        make_texture(texels, (ringfx_texture_desc){.width = 24, .height = 6, .rows = 2});
    props.normal_map =
        make_texture(texels, (ringfx_texture_desc){.width = 4, .height = 4, .normal_map = true});
    ASSERT_OK(ringfx_mesh_get_builtin(studio.world, RINGFX_MESH_SHARD, &props.mesh));
    return props;
}

typedef struct Keys {
    ringfx_curve_key curves[3][2];
    ringfx_gradient_key gradients[2][2];
} Keys;

static ringfx_curve roll_curve(ringfx_curve_key keys[2]) {
    for (int i = 0; i < 2; i++)
        keys[i] = (ringfx_curve_key){i, amount(1)};
    return (ringfx_curve){keys, 2};
}

static ringfx_gradient roll_gradient(ringfx_gradient_key keys[2]) {
    for (int i = 0; i < 2; i++) {
        keys[i].time = i;
        roll_amounts(keys[i].color, 3, 1);
        keys[i].color[3] = fminf(amount(1), 1);
    }
    return (ringfx_gradient){keys, 2};
}

static void roll_geometry(const Props *props, Keys *keys, ringfx_layer_desc *layer) {
    layer->size = range_of(amount(chance(3) ? 2 : 20));
    layer->aspect = amount(1);
    layer->size_over_life = roll_curve(keys->curves[0]);
    layer->speed_over_life = roll_curve(keys->curves[1]);
    layer->rotation_degrees = range_of(either_way(30));
    layer->spin_degrees = range_of(either_way(0));
    layer->facing = roll(&dice, RINGFX_FACING_PLANE + 1);
    roll_vector(layer->axis, 1);
    layer->stretch = amount(0.01F);
    layer->min_pixels = amount(0);
    if (layer->blend >= RINGFX_BLEND_OPAQUE && chance(2)) {
        layer->mesh = props->mesh;
    } else if (chance(2)) {
        layer->strand.type = chance(2) ? RINGFX_STRAND_TRAIL : RINGFX_STRAND_RIBBON;
        layer->strand.duration = fminf(amount(0.5F), 1e6F);
        layer->strand.width = amount(4);
        layer->strand.width_over_length = roll_curve(keys->curves[2]);
        layer->strand.color_over_length = roll_gradient(keys->gradients[1]);
        layer->strand.texture = props->textures[roll(&dice, 3)];
    }
}

static ringfx_layer_desc roll_layer(const Props *props, Keys *keys) {
    ringfx_layer_desc layer = {.blend = roll(&dice, RINGFX_BLEND_CUTOUT + 1)};
    layer.lifetime = range_of(fminf(amount(1), 1e6F));
    roll_geometry(props, keys, &layer);
    roll_amounts(layer.color.min, 3, 1);
    layer.color.min[3] = fminf(amount(0.7F), 1);
    layer.color_over_life = roll_gradient(keys->gradients[0]);
    layer.alpha_cutoff = fminf(amount(0.1F), 1);
    layer.sprite = roll(&dice, RINGFX_SPRITE_NONE);
    layer.texture = props->textures[roll(&dice, 3)];
    layer.flipbook.fps = layer.texture.id ? amount(10) : 0;
    layer.flipbook.blend = layer.texture.id && chance(2);
    layer.softness = amount(0);
    layer.near_fade = amount(0);
    layer.lit = chance(3);
    layer.normal_map = layer.lit && chance(2) ? props->normal_map : (ringfx_texture){0};
    return layer;
}

/* Some lie on top of each other or stand still, which gives segments of no length. */
static void spawn_some(ringfx_emitter emitter, uint32_t layer) {
    ringfx_explicit_particle particle = {0};
    for (int i = 0; i < 4; i++) {
        if (i == 0 || !chance(3)) {
            particle.position[0] = either_way(random_between(&dice, 0, SIDE));
            particle.position[1] = amount(random_between(&dice, 0, SIDE));
            particle.position[2] = -amount(random_between(&dice, 0, SIDE));
            roll_vector(particle.velocity, chance(3) ? 0 : 100);
        }
        put_moving(emitter, layer, particle);
    }
}

static ringfx_emitter roll_emitter(const Props *props) {
    Keys keys[3];
    ringfx_layer_desc layers[COUNT(keys)];
    for (uint32_t i = 0; i < COUNT(layers); i++)
        layers[i] = roll_layer(props, &keys[i]);
    ringfx_emitter_desc desc = {.effect = make_effect(studio.world, layers, COUNT(layers))};
    desc.scale = chance(2) ? amount(1) : 1;
    const ringfx_emitter emitter = make_emitter(studio.world, &desc);
    float tint[4];
    roll_amounts(tint, 4, 1);
    ASSERT_OK(ringfx_emitter_set_tint(studio.world, emitter, tint));
    ASSERT_OK(ringfx_emitter_set_size(studio.world, emitter, amount(1)));
    for (uint32_t i = 0; i < COUNT(layers); i++)
        spawn_some(emitter, i);
    return emitter;
}

static void roll_view(ringfx_lighting *lighting, ringfx_point_light *light) {
    ringfx_view *view = &studio.view;
    *lighting = (ringfx_lighting){.point_lights = light, .point_light_count = 1};
    roll_amounts(lighting->ambient, 3, 0.2F);
    roll_amounts(lighting->sun_color, 3, 1);
    roll_vector(lighting->sun_direction, 1);
    roll_vector(light->position, 20);
    roll_amounts(light->color, 3, 1);
    light->radius = amount(100);
    view->lighting = lighting;
    roll_amounts(view->fog.color, 3, 0.5F);
    view->fog.density = chance(2) ? amount(0.01F) : 0;
    view->fog.start = either_way(1);
    view->overdraw_budget = chance(4) ? fminf(amount(0.3F), 1e4F) : 0;
    view->half_resolution = chance(3);
    use_lens(chance(2) ? LENS_PERSPECTIVE : 0);
}

/* Gives whether anything was drawn. */
static bool assert_finite(const Picture *picture, uint32_t round) {
    bool drawn = false;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Color pixel = picture->at[i / SIDE][i % SIDE];
        if (!isfinite(pixel.r) || !isfinite(pixel.g) || !isfinite(pixel.b) ||
            !(pixel.a >= 0 && pixel.a <= 1.001F))
            ck_abort_msg("in round %u, pixel %d, %d is (%g, %g, %g, %g)", round, i % SIDE, i / SIDE,
                         pixel.r, pixel.g, pixel.b, pixel.a);
        drawn |= pixel.r != 0 || pixel.a != 0;
    }
    return drawn;
}

/* Enough sorted particles for slices. */
static ringfx_emitter play_haze(void) {
    return PLAY({SQUARES(12), COLORED(1, 1, 1, 0.5F), .blend = RINGFX_BLEND_ALPHA,
                 .spawn = ONE_BURST(256), .offset = {MIDDLE, MIDDLE, -FOCUS},
                 .shape = {RINGFX_SHAPE_BOX, .size = {50, 50, 50}}});
}

static void end(ringfx_emitter emitter) {
    ASSERT_OK(ringfx_emitter_clear(studio.world, emitter));
    ASSERT_OK(ringfx_emitter_release(studio.world, emitter));
}

/* Into floats of 32 bits, of 16, and with four samples. */
DRAW_LOOP_TEST(keys_of_look_at_their_limits_give_finite_pixels, 3) {
    const uint32_t rounds = getenv("RINGFX_TEST_LONG") ? 400 : 60;
    if (_i == 1)
        use_canvas((CanvasDesc){.color_format = GL_RGBA16F});
    if (_i == 2)
        use_multisampling();
    studio.view.depth_texture = studio.canvas.depth;
    dice = _i;
    const Props props = make_props();
    /* With every feature playing all along, one set of programs serves all rounds. */
    PLAY({.strand.type = RINGFX_STRAND_TRAIL, .blend = RINGFX_BLEND_ALPHA, .spawn.rate = 1e-6F});
    uint32_t drawn = 0;
    for (uint32_t round = 0; round < rounds; round++) {
        ringfx_lighting lighting;
        ringfx_point_light light;
        const ringfx_emitter emitter = roll_emitter(&props);
        const ringfx_emitter haze = chance(6) ? play_haze() : (ringfx_emitter){0};
        run_frames(studio.world, 4, 0.05F);
        roll_view(&lighting, &light);
        clear();
        build_wall(0, 0, SIDE, 9, 40);
        draw();
        const Picture picture = take_picture();
        drawn += assert_finite(&picture, round);
        end(emitter);
        if (haze.id)
            end(haze);
    }
    ck_assert_uint_gt(drawn, rounds / 2);
}

DRAW_LOOP_TEST(trail_of_the_greatest_width_gives_finite_pixels, 2) {
    const uint32_t texels[] = {0xffffffff, 0x80ff0000, 0, 0xff00ff00};
    const ringfx_texture_desc image = {.width = 2, .height = 2};
    PLAY({.spawn = ONE_BURST(5),
          .velocity = {.spread_degrees = 180, .speed = {.min = 3}},
          .gravity = {0, -10, 0},
          .strand = {RINGFX_STRAND_TRAIL, .width = HUGE_VALUE,
                     .texture = _i ? make_texture(texels, image) : (ringfx_texture){0}}});
    run_frames(studio.world, 30, FRAME);
    glm_perspective(1, 1, 0.1F, 1000, studio.projection);
    dice = 1;
    uint32_t drawn = 0;
    for (uint32_t round = 0; round < 40; round++) {
        vec3 eye;
        for (size_t i = 0; i < 3; i++)
            eye[i] = random_between(&dice, -6, 6);
        glm_lookat(eye, GLM_VEC3_ZERO, GLM_YUP, studio.eye);
        const Picture picture = shoot();
        drawn += assert_finite(&picture, round);
    }
    ck_assert_uint_gt(drawn, 20);
}

DRAW_LOOP_TEST(brightest_colour_stops_at_the_limit_of_its_target_and_keeps_its_outline, 2) {
    use_canvas((CanvasDesc){.color_format = _i ? GL_RGBA16F : GL_RGBA32F});
    const ringfx_emitter emitter =
        PLAY({.size = {.min = 16},
              COLORED(HUGE_VALUE, HUGE_VALUE, 0, 1),
              .lit = true,
              .color_over_life = GRADIENT({0, {HUGE_VALUE, HUGE_VALUE, 1, 1}})});
    ASSERT_OK(ringfx_emitter_set_tint(studio.world, emitter, (float[]){HUGE_VALUE, 0, 1, 1}));
    studio.view.lighting = &(ringfx_lighting){.ambient = {HUGE_VALUE, HUGE_VALUE, HUGE_VALUE}};
    put(emitter, 0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    const Picture picture = shoot();
    ASSERT_COLOR(picture.at[32][32], RGBA(_i ? 65504 : 1e18F, 0, 0, 0), 0);
    ASSERT_COLOR(picture.at[24][24], GREY(0, 0), 0);
}
