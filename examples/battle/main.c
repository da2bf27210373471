/* example_battle [OUT.png]
 *
 * Plays thirty explosions at once over rain, under a budget and with no display. It prints what
 * became of each class's particles, and saves a picture of the worst moment (battle.png). */
#include "battle.h"
#include "headless.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 960,
    HEIGHT = 540,
    CHANNELS = 3
};

typedef struct Phase {
    const char *name;
    int frames;
    bool salvo, picture; /* at its start; at its end */
} Phase;

static const Phase phases[] = {
    {.name = "rain", .frames = 30},
    {.name = "salvo", .frames = 1, .salvo = true},
    {.name = "fire", .frames = 29, .picture = true},
    {.name = "smoke", .frames = 150},
    {.name = "rain", .frames = 30},
};

static const struct {
    const char *name;
    ringfx_priority priority;
} classes[] = {{"critical", RINGFX_PRIORITY_CRITICAL},
               {"high", RINGFX_PRIORITY_HIGH},
               {"normal", RINGFX_PRIORITY_NORMAL},
               {"low", RINGFX_PRIORITY_LOW}};

static void print_message(void *user, const char *message) {
    (void)user;
    fprintf(stderr, "ringfx: %s\n", message);
}

/* What failed has already said why. */
static void require(bool success) {
    if (!success)
        exit(EXIT_FAILURE);
}

static void print_heading(void) {
    printf("%d shells; a budget of %d a step; a pool of %d, of which low leaves %d free\n\n",
           BATTLE_SHELLS, BATTLE_SHELLS * BATTLE_BUDGET, BATTLE_SHELLS * BATTLE_POOL,
           BATTLE_SHELLS * BATTLE_RESERVE);
    printf("%-10s %10s %10s %15s %15s %13s %8s\n", "", "requested", "spawned", "dropped_budget",
           "dropped_stream", "dropped_pool", "waiting");
}

/* The counts are totals, so a phase's are a difference; `waiting` is a level. */
static void print_phase(const Phase *phase, const ringfx_world_stats *before,
                        const ringfx_world_stats *after) {
    printf("%s, to frame %" PRIu64 ": %" PRIu32 " alive\n", phase->name, after->frame,
           after->alive);
    for (int i = 0; i < RINGFX_PRIORITY_COUNT; i++) {
        const ringfx_spawn_counts *from = &before->classes[classes[i].priority];
        const ringfx_spawn_counts *to = &after->classes[classes[i].priority];
        if (to->requested == from->requested)
            continue;
        printf("  %-8s %10" PRIu64 " %10" PRIu64 " %15" PRIu64 " %15" PRIu64 " %13" PRIu64
               " %8" PRIu64 "\n",
               classes[i].name, to->requested - from->requested, to->spawned - from->spawned,
               to->dropped_budget - from->dropped_budget, to->dropped_stream - from->dropped_stream,
               to->dropped_pool - from->dropped_pool, to->waiting);
    }
}

/* Linear light, however bright, to a byte for the screen. */
static uint8_t expose(float light) {
    return (uint8_t)lroundf(255 * powf(1 - expf(-fmaxf(light, 0)), 1 / 2.2F));
}

static void save_picture(const Battle *battle, const char *path) {
    Canvas canvas;
    require(canvas_create(&(CanvasDesc){.width = WIDTH, .height = HEIGHT}, &canvas));
    require(battle_draw(battle, canvas.depth, (float)WIDTH / HEIGHT) == RINGFX_OK);
    float *light = canvas_read(&canvas);
    require(light);
    static uint8_t bytes[WIDTH * HEIGHT * CHANNELS];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = expose(light[i / CHANNELS * 4 + i % CHANNELS]);
    free(light);
    canvas_destroy(&canvas);

    stbi_flip_vertically_on_write(1);
    if (!stbi_write_png(path, WIDTH, HEIGHT, CHANNELS, bytes, 0)) {
        perror(path);
        exit(EXIT_FAILURE);
    }
}

static void play(const Battle *battle, const char *path) {
    ringfx_world_stats before = {0}, after;
    for (size_t i = 0; i < sizeof phases / sizeof phases[0]; i++) {
        if (phases[i].salvo)
            require(battle_fire_salvo(battle) == RINGFX_OK);
        for (int frame = 0; frame < phases[i].frames; frame++) {
            require(ringfx_world_update(battle->world, BATTLE_STEP) == RINGFX_OK);
            glFinish(); /* stands in for the swap that paces a game */
        }
        /* Exact, for the table. A game calls ringfx_world_poll_stats, which never waits. */
        require(ringfx_world_read_stats_blocking(battle->world, &after) == RINGFX_OK);
        print_phase(&phases[i], &before, &after);
        before = after;
        if (phases[i].picture)
            save_picture(battle, path);
    }
}

int main(int count, char **arguments) {
    if (count > 2 || (count == 2 && arguments[1][0] == '-')) {
        fputs("Usage: example_battle [OUT.png]\n", stderr);
        return 2;
    }
    const char *path = count == 2 ? arguments[1] : "battle.png";
    Headless *headless = headless_create(NULL);
    require(headless);
    const ringfx_context_desc desc = {.load = headless_load, .log.write = print_message};
    ringfx_context *context;
    require(ringfx_context_create(&desc, &context) == RINGFX_OK);
    Battle battle;
    require(battle_create(context, &(BattleDesc){.shells = BATTLE_SHELLS}, &battle) == RINGFX_OK);

    print_heading();
    play(&battle, path);
    printf("\nThe picture is %s\n", path);

    ringfx_world_destroy(battle.world);
    ringfx_context_destroy(context);
    headless_destroy(headless);
    return EXIT_SUCCESS;
}
