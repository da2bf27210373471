/* Opens each file in effects/, whose path is the argument. A key that the reader does not know is
 * an error, so a file that loads has lost none. */
#include "expect.h"

#include <headless.h>
#include <ringfx/file.h>
#include <ringfx/ringfx.h>

#include <string.h>

/* The emitter plays for this long, and moves this far. */
#define SECONDS 2.62F
#define DISTANCE 10.0F

enum {
    TEXT_SIZE = 4096
};

/* The requests of each class are worked out from the file's rates, bursts and times. With a spawn
 * budget of 0 nothing lives, so no children add to them. */
typedef struct Expected {
    const char *file, *layers;
    uint64_t low, normal, high, critical;
} Expected;

static const Expected files[] = {
    {.file = "campfire.json",
     .layers = "stones coals left_log right_log back_log ground_light flames halo embers smoke",
     .normal = 631,
     .high = 45,
     .low = 18},
    {.file = "every_key.json",
     .layers = "all 1 line sphere dome box disc ring cone host file source",
     .critical = 699,
     .low = 26,
     .high = 3},
    {.file = "explosion.json",
     .layers =
         "flash ground_light shockwave fireball heart smoke dust sparks debris brands brand_fire",
     .critical = 46,
     .high = 308,
     .normal = 52},
    {.file = "fireworks.json",
     .layers = "warm_rockets cool_rockets gold_rockets flash stars heart willow glitter",
     .high = 7},
    {.file = "flock.json", .layers = "birds", .normal = 700},
    {.file = "fountain.json", .layers = "jet crown skirt spray", .normal = 1598226},
    {.file = "galaxy.json", .layers = "old_stars young_stars bulge nebulae", .normal = 1000000},
    {.file = "leaves.json", .layers = "leaves pollen", .low = 1031},
    {.file = "lenient.json", .layers = "\303\251tincelles 1", .normal = 7},
    {.file = "missile.json",
     .layers = "body rudder wings jet contrail smoke sparks",
     .critical = 422,
     .high = 50,
     .normal = 400},
    {.file = "rain.json", .layers = "drops splashes ripples mist", .low = 7342},
    {.file = "shield.json", .layers = "skin crystal glow pixels", .high = 73921, .normal = 242},
    {.file = "smoke_plume.json",
     .layers = "smoke fire ground_light cinders",
     .normal = 226,
     .high = 102,
     .low = 253},
    {.file = "snow.json", .layers = "flakes crystals settled drift", .low = 6286},
    {.file = "tracers.json",
     .layers = "rounds muzzle_flash muzzle_smoke casings ricochets impact_flash impact_sparks "
               "impact_dust",
     .critical = 232,
     .low = 29,
     .normal = 29},
    {.file = "vortex.json",
     .layers = "runes ground_light wisps motes core",
     .high = 1,
     .normal = 13566},
    {.file = "waterfall.json",
     .layers = "sheet streaks spray churn mist foam river",
     .normal = 5710,
     .low = 509},
    {.file = "welding.json",
     .layers = "arc glare ground_light sparks splinters fumes",
     .critical = 118,
     .normal = 158,
     .high = 903,
     .low = 37},
};

#define FILE_COUNT (sizeof files / sizeof *files)

typedef struct Assets {
    ringfx_world *world;
    GLuint vectors;
} Assets;

static ringfx_texture find_texture(void *user, const char *name) {
    static const uint8_t pixels[4 * 2 * 4] = {0};
    const ringfx_texture_desc desc = {.pixels = pixels,
                                      .width = 4,
                                      .height = 2,
                                      .columns = 4,
                                      .rows = 2,
                                      .normal_map = strcmp(name, "normals") == 0};
    ringfx_texture texture = {0};
    EXPECT_OK(ringfx_texture_create(((Assets *)user)->world, &desc, &texture));
    return texture;
}

static ringfx_mesh find_mesh(void *user, const char *name) {
    EXPECT(strcmp(name, "known") == 0);
    static const float corners[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    const ringfx_mesh_desc desc = {.positions = corners, .vertex_count = 3};
    ringfx_mesh mesh = {0};
    EXPECT_OK(ringfx_mesh_create(((Assets *)user)->world, &desc, &mesh));
    return mesh;
}

static ringfx_field find_field(void *user, const char *name) {
    EXPECT(strcmp(name, "known") == 0);
    const Assets *assets = user;
    const ringfx_field_desc desc = {.gl_texture = assets->vectors};
    ringfx_field field = {0};
    EXPECT_OK(ringfx_field_create(assets->world, &desc, &field));
    return field;
}

static void expect_layers(ringfx_world *world, ringfx_effect effect, const Expected *expected) {
    ringfx_effect_info info;
    EXPECT_OK(ringfx_effect_get_info(world, effect, &info));
    const char *rest = expected->layers;
    for (uint32_t layer = 0; layer < info.layer_count; layer++) {
        const char *name = "";
        EXPECT_OK(ringfx_effect_get_layer_name(world, effect, layer, &name));
        const size_t length = strcspn(rest, " ");
        EXPECT(strlen(name) == length && strncmp(name, rest, length) == 0);
        rest += length + (rest[length] == ' ');
    }
    EXPECT(*rest == '\0');
}

static void expect_requests(ringfx_world *world, ringfx_effect effect, const Expected *expected) {
    fprintf(stderr, "playing %s\n", expected->file);
    ringfx_world_stats before, after;
    EXPECT_OK(ringfx_world_read_stats_blocking(world, &before));
    ringfx_emitter emitter;
    EXPECT_OK(ringfx_emitter_create(world, &(ringfx_emitter_desc){.effect = effect}, &emitter));
    const ringfx_transform end = {.position = {DISTANCE, 0, 0}};
    EXPECT_OK(ringfx_emitter_move(world, emitter, &end));
    EXPECT_OK(ringfx_world_update(world, SECONDS));
    EXPECT_OK(ringfx_world_read_stats_blocking(world, &after));
    EXPECT_OK(ringfx_emitter_release(world, emitter));

#define REQUESTED(priority) (after.classes[priority].requested - before.classes[priority].requested)
    EXPECT(REQUESTED(RINGFX_PRIORITY_LOW) == expected->low);
    EXPECT(REQUESTED(RINGFX_PRIORITY_NORMAL) == expected->normal);
    EXPECT(REQUESTED(RINGFX_PRIORITY_HIGH) == expected->high);
    EXPECT(REQUESTED(RINGFX_PRIORITY_CRITICAL) == expected->critical);
}

static ringfx_effect open_file(Assets *assets, const char *folder, const Expected *expected) {
    char path[TEXT_SIZE];
    EXPECT(snprintf(path, sizeof path, "%s/%s", folder, expected->file) < TEXT_SIZE);
    fprintf(stderr, "opening %s\n", expected->file);
    const ringfx_load_desc desc = {
        .path = path,
        .resolver = {
            .texture = find_texture, .mesh = find_mesh, .field = find_field, .user = assets}};
    ringfx_effect effect;
    EXPECT_OK(ringfx_effect_load_with(assets->world, &desc, &effect));
    expect_layers(assets->world, effect, expected);
    return effect;
}

int main(int argc, char **argv) {
    EXPECT(argc == 2);
    Headless *gl = headless_create(NULL);
    EXPECT(gl != NULL);
    ringfx_context *context = NULL;
    const ringfx_context_desc desc = {.load = headless_load, .log = {.write = print_message}};
    EXPECT_OK(ringfx_context_create(&desc, &context));

    Assets assets = {0};
    glCreateTextures(GL_TEXTURE_3D, 1, &assets.vectors);
    glTextureStorage3D(assets.vectors, 1, GL_RGBA16F, 2, 2, 2);
    EXPECT_OK(ringfx_world_create(context, &(ringfx_world_desc){.capacity = 256}, &assets.world));
    EXPECT_OK(ringfx_world_set_spawn_budget(assets.world, 0));

    /* All are opened before any plays, so a driver that compiles at first use does so once. */
    ringfx_effect effects[FILE_COUNT];
    for (size_t i = 0; i < FILE_COUNT; i++)
        effects[i] = open_file(&assets, argv[1], &files[i]);
    for (size_t i = 0; i < FILE_COUNT; i++)
        expect_requests(assets.world, effects[i], &files[i]);

    ringfx_world_destroy(assets.world);
    ringfx_context_destroy(context);
    headless_destroy(gl);
    return EXIT_SUCCESS;
}
