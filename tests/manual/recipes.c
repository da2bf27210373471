/* Calls the code of docs/recipes.md, and checks what the page promises. test_pages.py builds it
 * against an installed ringfx, and runs it in a folder with the page's flash.json. */
#include "recipes.inc"

#include "offscreen.h"

#include <stdlib.h>

#define EXPECT(condition) expect(condition, #condition, __LINE__)

enum {
    WIDTH = 128,
    HEIGHT = 64,
    CAPACITY = 256
};

static ringfx_context *context;
static ringfx_particle particles[CAPACITY];
static mat4 identity = GLM_MAT4_IDENTITY_INIT, flat;
/* 16 pixels to a unit, with the origin in the middle. */
static const ringfx_view front = {.view = identity[0], .projection = flat[0]};
static int complaints;

static void expect(bool holds, const char *text, int line) {
    if (holds)
        return;
    fprintf(stderr, "recipes.c:%d: not true: %s\n", line, text);
    exit(EXIT_FAILURE);
}

static void complain(void *user, const char *message) {
    (void)user;
    fprintf(stderr, "%s\n", message);
    complaints++;
}

static ringfx_world *create_world(void) {
    ringfx_world *world = NULL;
    EXPECT(!ringfx_world_create(context, &(ringfx_world_desc){.capacity = CAPACITY}, &world));
    glClear(GL_COLOR_BUFFER_BIT);
    return world;
}

static ringfx_emitter play(ringfx_world *world, const ringfx_layer_desc *layer) {
    ringfx_emitter_desc desc = {0};
    ringfx_emitter emitter;
    EXPECT(!ringfx_effect_create(world, &(ringfx_effect_desc){.layers = layer, .layer_count = 1},
                                 &desc.effect));
    EXPECT(!ringfx_emitter_create(world, &desc, &emitter));
    return emitter;
}

/* One particle of that colour, which flies along X from the origin. */
static void play_dot(ringfx_world *world, int channel, float speed, uint32_t view_mask) {
    ringfx_layer_desc layer = {.lifetime = {100, 100},
                               .velocity = {.direction = {1, 0, 0}, .speed = {speed, speed}},
                               .size = {0.5F, 0.5F},
                               .color.min = {0, 0, 0, 1},
                               .view_mask = view_mask};
    layer.color.min[channel] = 1;
    EXPECT(!ringfx_emitter_burst(world, play(world, &layer), 0, 1));
    EXPECT(!ringfx_world_update(world, 0));
}

static uint32_t read_particles(ringfx_world *world) {
    uint32_t count = 0;
    EXPECT(!ringfx_world_read_particles_blocking(world, particles, CAPACITY, &count));
    return count;
}

static bool is_lit(int x, int y, int channel) {
    float pixel[4];
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_FLOAT, pixel);
    return pixel[channel] > 0.2F;
}

static bool is_near(float *vector, float x, float y, float z) {
    return glm_vec3_distance(vector, (vec3){x, y, z}) < 1e-3F;
}

static void flame_stays_on_the_barrel_and_sparks_do_not(void) {
    ringfx_world *world = create_world();
    ringfx_effect flash;
    EXPECT(!ringfx_effect_load(world, "flash.json", &flash));
    const ringfx_emitter muzzle = create_muzzle(world, flash);
    /* A quarter turn about Z points the barrel up. */
    ringfx_transform tip = {.position = {1, 0, 0}, .rotation = {0, 0, sqrtf(0.5F), sqrtf(0.5F)}};
    update_muzzle(world, muzzle, &tip, false);
    ringfx_world_update(world, 0.1F);
    EXPECT(read_particles(world) == 0);

    update_muzzle(world, muzzle, &tip, true);
    ringfx_world_update(world, 0.01F);
    tip.position[0] = -2;
    update_muzzle(world, muzzle, &tip, false);
    ringfx_world_update(world, 0.01F);
    EXPECT(read_particles(world) == 15);
    for (ringfx_particle *p = particles; p < particles + 15; p++)
        EXPECT(p->layer == FLAME ? is_near(p->position, -2, 0, 0)
                                 : fabsf(p->position[0] - 1) < 0.05F && p->velocity[1] > 3);
    ringfx_world_draw(world, &front);
    EXPECT(is_lit(32, 35, 0) && !is_lit(32, 28, 0) && !is_lit(36, 32, 0));

    ringfx_world_update(world, 0.3F);
    EXPECT(read_particles(world) == 0);
    ringfx_world_destroy(world);
}

static void emitter_takes_the_bones_place_turn_and_scale(void) {
    ringfx_world *world = create_world();
    const ringfx_emitter emitter = play(
        world, &(ringfx_layer_desc){.spawn.rate = 100, .lifetime = {9, 9}, .offset = {0.5F, 0, 0}});
    mat4 model, bone;
    glm_translate_make(model, (vec3){10, 0, 0});
    glm_scale_uni(model, 2);
    glm_translate_make(bone, (vec3){0, 1, 0});
    glm_rotate_z(bone, glm_rad(90), bone);
    /* The bone is 1 up, and its X points up: the socket adds 1 and the offset 0.5, all doubled. */
    follow_bone(world, emitter, model, bone, (vec3){1, 0, 0}, true);
    ringfx_world_update(world, 0.1F);
    EXPECT(read_particles(world) == 10);
    for (int i = 0; i < 10; i++)
        EXPECT(is_near(particles[i].position, 10, 5, 0));

    ringfx_emitter_clear(world, emitter);
    model[3][0] = 11;
    follow_bone(world, emitter, model, bone, (vec3){1, 0, 0}, false);
    ringfx_world_update(world, 0.1F);
    EXPECT(read_particles(world) == 10);
    for (int i = 0; i < 10; i++)
        EXPECT(is_near(particles[i].position, 11 - 10 * particles[i].age, 5, 0));
    ringfx_world_destroy(world);
}

static void new_level_keeps_only_the_shared_effects(void) {
    FILE *file = fopen("rain.json", "w");
    EXPECT(file != NULL);
    fputs("{\"layers\": [{\"spawn\": {\"bursts\": [{\"count\": 7}]}, \"offset\": [0, 1, 0],"
          "\"lifetime\": 9, \"gravity\": [0, -10, 0], \"collision\": {}}]}",
          file);
    fclose(file);
    ringfx_world *world = create_world();
    ringfx_effect flash;
    EXPECT(!ringfx_effect_load(world, "flash.json", &flash));
    Level level;
    /* Each ground is lower than the last, so one that was left behind would catch the rain. */
    for (int depth = 0; depth < 3; depth++) {
        EXPECT(enter_level(world, &level, "rain.json", (float)-depth, &front));
        const ringfx_emitter muzzle = create_muzzle(world, flash);
        EXPECT(ringfx_emitter_is_alive(world, muzzle));
        ringfx_world_update(world, 1);
        EXPECT(read_particles(world) == 7 && is_near(particles[0].position, 0, (float)-depth, 0));
        leave_level(world, &level);
        EXPECT(read_particles(world) == 0 && !ringfx_emitter_is_alive(world, muzzle));
    }

    EXPECT(complaints == 0 && !enter_level(world, &level, "missing.json", 0, &front));
    leave_level(world, &level);
    EXPECT(complaints == 1);
    complaints = 0;
    ringfx_world_destroy(world);
}

static void game_stands_still_while_the_menu_plays(void) {
    ringfx_world *game = create_world(), *menu = create_world();
    play_dot(game, 0, 1, 0);
    play_dot(menu, 1, 2, 0);
    play_frame(game, &front, menu, &front, false, 1);
    EXPECT(is_lit(80, 32, 0) && !is_lit(64, 32, 1) && !is_lit(96, 32, 1));

    glClear(GL_COLOR_BUFFER_BIT);
    play_frame(game, &front, menu, &front, true, 1);
    EXPECT(is_lit(80, 32, 0) && is_lit(96, 32, 1));

    glClear(GL_COLOR_BUFFER_BIT);
    play_frame(game, &front, menu, &front, false, 1);
    EXPECT(is_lit(96, 32, 0) && !is_lit(80, 32, 0) && !is_lit(96, 32, 1));
    ringfx_world_destroy(menu);
    ringfx_world_destroy(game);
}

static void each_player_sees_the_same_moment_from_their_own_side(void) {
    ringfx_world *world = create_world();
    play_dot(world, 0, 1, 0);
    play_dot(world, 1, 0, 1);
    play_dot(world, 2, 0, 2);
    /* From this far, a unit is 16 pixels. */
    const float distance = 2 / tanf(glm_rad(30));
    mat4 cameras[2];
    glm_lookat((vec3){0, 0, distance}, GLM_VEC3_ZERO, GLM_YUP, cameras[0]);
    glm_lookat((vec3){0, 0, -distance}, GLM_VEC3_ZERO, GLM_YUP, cameras[1]);
    play_split_screen(world, cameras, WIDTH, HEIGHT, 1);
    EXPECT(is_lit(32 + 16, 32, 0) && is_lit(96 - 16, 32, 0) && !is_lit(96 + 16, 32, 0));
    EXPECT(is_lit(32, 32, 1) && !is_lit(96, 32, 1));
    EXPECT(is_lit(96, 32, 2) && !is_lit(32, 32, 2));
    ringfx_world_destroy(world);
}

int main(void) {
    EXPECT(offscreen_start(WIDTH, HEIGHT));
    const ringfx_context_desc desc = {.load = eglGetProcAddress, .log.write = complain};
    EXPECT(!ringfx_context_create(&desc, &context));
    glm_ortho(-4, 4, -2, 2, -10, 10, flat);

    flame_stays_on_the_barrel_and_sparks_do_not();
    emitter_takes_the_bones_place_turn_and_scale();
    new_level_keeps_only_the_shared_effects();
    game_stands_still_while_the_menu_plays();
    each_player_sees_the_same_moment_from_their_own_side();

    ringfx_context_destroy(context);
    EXPECT(complaints == 0 && glGetError() == GL_NO_ERROR);
    return EXIT_SUCCESS;
}
