/* Restores saved/world.bin, whose folder is the argument, as docs/saving.md promises.
 *
 * 0.2.0 saved it from a folder of another name, after one second of camp.json and rocket.json. The
 * world had wind, a vortex, a ground at y = 0 and an origin that had been shifted. The camp was
 * turned, scaled, and given its own value of `push`. A second camp was paused. particles.csv has
 * what lived at the save, and where 0.2.0 had it half a second later. */
#include "host.h"

/* The ids that the game stored with the bytes. */
static const ringfx_emitter camp = {0x2ca49e0000040000U}, paused_camp = {0x2ca49e0000000001U},
                            rocket = {0x2ca49e0000000002U};
static const ringfx_collider ground = {0x2ca49f0000000000U};
static const ringfx_force vortex = {0x2ca4a00000000000U};

enum {
    CAPACITY = 256,
    SAVED_PARTICLES = 69,
    CAMP_USER = 1234567,
    CASINGS = 2, /* of the rocket */
    HEADER_SIZE = 32,
    SECTION_HEADER_SIZE = 12
};

typedef struct Save {
    uint8_t bytes[65536];
    size_t size;
} Save;

typedef struct Row {
    ringfx_particle saved;
    float later[3];
} Row;

typedef struct Living {
    ringfx_particle at[CAPACITY];
    uint32_t count;
} Living;

static FILE *open_file(const char *folder, const char *name) {
    const Path path = join(folder, name);
    FILE *file = fopen(path.text, "rb");
    EXPECT(file != NULL);
    return file;
}

static void read_floats(char **rest, float *values, int count) {
    for (int i = 0; i < count; i++)
        values[i] = strtof(*rest + 1, rest);
}

static void read_rows(const char *folder, Row rows[SAVED_PARTICLES]) {
    FILE *file = open_file(folder, "particles.csv");
    char line[512];
    EXPECT(fgets(line, sizeof line, file) != NULL);
    for (Row *row = rows; row < rows + SAVED_PARTICLES; row++) {
        EXPECT(fgets(line, sizeof line, file) != NULL);
        char *rest = NULL;
        row->saved.emitter.id = strtoull(line, &rest, 10);
        row->saved.layer = (uint32_t)strtoul(rest + 1, &rest, 10);
        row->saved.seed = (uint32_t)strtoul(rest + 1, &rest, 10);
        read_floats(&rest, row->saved.position, 3);
        read_floats(&rest, row->saved.velocity, 3);
        read_floats(&rest, &row->saved.age, 1);
        read_floats(&rest, &row->saved.lifetime, 1);
        read_floats(&rest, row->later, 3);
        EXPECT(*rest == '\n');
    }
    EXPECT(fclose(file) == 0);
}

/* Gives the private section a tag that no reader knows, so that even 0.2.0 has to skip it. */
static void hide_private_section(Save *save) {
    size_t at = HEADER_SIZE;
    while (memcmp(save->bytes + at, "PRIV", 4) != 0) {
        size_t length = 0;
        for (int i = 3; i >= 0; i--)
            length = length << 8 | save->bytes[at + 4 + i];
        at += SECTION_HEADER_SIZE + length;
        EXPECT(at < save->size);
    }
    save->bytes[at] = 'x';
    uint64_t sum = 0xcbf29ce484222325U;
    for (size_t i = HEADER_SIZE; i < save->size; i++)
        sum = (sum ^ save->bytes[i]) * 0x100000001b3U;
    for (int i = 0; i < 8; i++)
        save->bytes[24 + i] = (uint8_t)(sum >> 8 * i);
}

static void read_living(ringfx_world *world, Living *living) {
    EXPECT_OK(ringfx_world_read_particles_blocking(world, living->at, CAPACITY, &living->count));
}

static const ringfx_particle *find(const Living *living, const ringfx_particle *wanted) {
    const ringfx_particle *found = living->at, *end = living->at + living->count;
    while (found < end && (found->emitter.id != wanted->emitter.id ||
                           found->layer != wanted->layer || found->seed != wanted->seed))
        found++;
    EXPECT(found < end);
    return found;
}

static bool within(const float a[3], const float b[3], float distance) {
    const float x = a[0] - b[0], y = a[1] - b[1], z = a[2] - b[2];
    return x * x + y * y + z * z <= distance * distance;
}

static void expect_saved_state(ringfx_world *world, const Row *rows) {
    static Living living;
    read_living(world, &living);
    EXPECT(living.count == SAVED_PARTICLES);
    for (const Row *row = rows; row < rows + SAVED_PARTICLES; row++) {
        const ringfx_particle *saved = &row->saved, *found = find(&living, saved);
        EXPECT(within(found->position, saved->position, 0.001F));
        EXPECT(within(found->velocity, saved->velocity, 0.001F));
        EXPECT(close_to(found->age, saved->age) && close_to(found->lifetime, saved->lifetime));
    }
    uint64_t user = 0;
    EXPECT_OK(ringfx_emitter_get_user(world, camp, &user));
    EXPECT(user == CAMP_USER && ringfx_emitter_is_alive(world, paused_camp));
    EXPECT(ringfx_emitter_is_alive(world, rocket) && ringfx_force_is_alive(world, vortex));
}

/* Nothing is promised of a path with collisions, or of where later births lie. */
static void expect_old_paths(ringfx_world *world, const Row *rows) {
    static Living living;
    play(world, 8);
    read_living(world, &living);
    EXPECT(living.count > SAVED_PARTICLES);
    for (const Row *row = rows; row < rows + SAVED_PARTICLES; row++) {
        const ringfx_particle *found = find(&living, &row->saved);
        if (found->emitter.id == rocket.id && found->layer == CASINGS)
            EXPECT(found->position[1] > -0.03F);
        else
            EXPECT(within(found->position, row->later, 0.03F));
    }
    EXPECT_OK(ringfx_collider_release(world, ground));
    EXPECT_OK(ringfx_force_release(world, vortex));
    EXPECT(!ringfx_force_is_alive(world, vortex));
}

static void load(ringfx_world *world, const char *folder, const char *name) {
    const Path path = join(folder, name);
    EXPECT_OK(ringfx_effect_load(world, path.text, &(ringfx_effect){0}));
}

int main(int argc, char **argv) {
    EXPECT(argc == 2);
    static Row rows[SAVED_PARTICLES];
    read_rows(argv[1], rows);
    static Save save;
    FILE *file = open_file(argv[1], "world.bin");
    save.size = fread(save.bytes, 1, sizeof save.bytes, file);
    EXPECT(fclose(file) == 0);

    const Host host = start_host();
    ringfx_world *world = NULL;
    const ringfx_world_desc desc = {.capacity = CAPACITY};
    EXPECT_OK(ringfx_world_create(host.context, &desc, &world));
    load(world, argv[1], "rocket.json");
    EXPECT(ringfx_world_restore(world, save.bytes, save.size) == RINGFX_INVALID);
    load(world, argv[1], "camp.json");
    EXPECT(ringfx_world_restore(world, save.bytes, save.size - 1) == RINGFX_INVALID);

    for (int pass = 0; pass < 2; pass++) {
        if (pass == 1)
            hide_private_section(&save);
        EXPECT_OK(ringfx_world_restore(world, save.bytes, save.size));
        expect_saved_state(world, rows);
        expect_old_paths(world, rows);
    }

    /* An old save can be saved again. */
    EXPECT_OK(ringfx_world_restore(world, save.bytes, save.size));
    size_t size = 0;
    EXPECT(ringfx_world_save_blocking(world, NULL, 0, &size) == RINGFX_TOO_LARGE);
    void *bytes = malloc(size);
    EXPECT_OK(ringfx_world_save_blocking(world, bytes, size, &size));
    EXPECT_OK(ringfx_world_reset(world));
    EXPECT_OK(ringfx_world_restore(world, bytes, size));
    free(bytes);
    expect_saved_state(world, rows);
    expect_old_paths(world, rows);

    ringfx_world_destroy(world);
    end_host(host);
    return EXIT_SUCCESS;
}
