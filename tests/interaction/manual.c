/* The examples of the manual, and effect files that interact. */
#include "rig.h"

#include <ringfx/file.h>
#include <stdio.h>
#include <string.h>

/* The first block in that language after the heading, to be freed. */
static char *read_example(const char *path, const char *heading, const char *fence) {
    char *page = NULL;
    FILE *file = fopen(path, "rb");
    ck_assert(file && getdelim(&page, &(size_t){0}, '\0', file) > 0);
    fclose(file);
    const char *section = strstr(page, heading);
    const char *start = section ? strstr(section, fence) : NULL;
    ck_assert_msg(start, "%s has no example under %s", path, heading);
    start += strlen(fence);
    char *example = strndup(start, (size_t)(strstr(start, "```") - start));
    free(page);
    return example;
}

static ringfx_result read_glsl(void *user, const char *path, ringfx_bytes *bytes) {
    ck_assert_str_eq(path, "swarm.glsl");
    *bytes = (ringfx_bytes){user, strlen(user)};
    return RINGFX_OK;
}

static Rig load_example(const char *path, const char *heading, char *glsl) {
    char *text = read_example(path, heading, "```json\n");
    Rig rig = {.world = make_world(&(ringfx_world_desc){.capacity = 4096, .debug_capacity = 4096})};
    const ringfx_load_desc desc = {.text = text, .file_system = {.read = read_glsl, .user = glsl}};
    ASSERT_OK(ringfx_effect_load_with(rig.world, &desc, &rig.effect));
    rig.emitter = make_emitter(rig.world, &(ringfx_emitter_desc){.effect = rig.effect});
    free(text);
    return rig;
}

#define EFFECTS_PAGE SOURCE_DIR "/docs/effects.md"
#define GLSL_PAGE SOURCE_DIR "/docs/glsl.md"
#define SWARM "## Code for each particle\n"

GPU_TEST(the_swarm_of_the_manual_flies_to_its_target) {
    char *glsl = read_example(GLSL_PAGE, SWARM, "```glsl\n");
    const Rig rig = load_example(GLSL_PAGE, SWARM, glsl);
    ASSERT_OK(ringfx_effect_set_parameter(rig.world, rig.effect, "target", (float[4]){20, 0, 0}));
    run_frames(rig.world, 30, FRAME);
    const Particles swarm = read_particles(rig.world);
    ck_assert_uint_gt(swarm.count, 0);
    for (uint32_t i = 0; i < swarm.count; i++)
        ck_assert(swarm.at[i].age < 0.4F || swarm.at[i].velocity[0] > 0);
    free(swarm.at);
    free(glsl);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(the_debugging_example_of_the_manual_reports_each_birth) {
    char *glsl = read_example(GLSL_PAGE, "## Seeing your values\n", "```glsl\n");
    const Rig rig = load_example(GLSL_PAGE, SWARM, glsl);
    run_frames(rig.world, 6, FRAME);
    ringfx_debug_value values[256];
    const uint32_t count = await_debug(&rig, values, COUNT(values));
    ck_assert_uint_gt(count, 0);
    ck_assert_uint_eq(count, read_stats(rig.world).total.spawned);
    free(glsl);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(the_ring_of_the_manual_stays_a_ring) {
    const Rig rig = load_example(EFFECTS_PAGE, "### Even spacing\n", NULL);
    run_frames(rig.world, 15, 0.1F);
    const Particles ring = read_particles(rig.world);
    ck_assert_uint_eq(ring.count, 24);
    for (uint32_t i = 0; i < ring.count; i++)
        ck_assert_float_eq_tol(length_of(ring.at[i].position), length_of(ring.at[0].position),
                               1e-3F);
    free(ring.at);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(the_rain_of_the_manual_has_six_splashes_for_each_event) {
    const Rig rig = load_example(EFFECTS_PAGE, "## Children\n", NULL);
    add_collider(&rig, &(ringfx_collider_desc){0});
    run_frames(rig.world, 10, 0.1F);
    ringfx_event events[256];
    const uint32_t count = await_events(&rig, events, COUNT(events));
    ck_assert_uint_gt(count, 50);
    ck_assert_uint_eq(read_stats(rig.world).classes[RINGFX_PRIORITY_LOW].spawned, 6 * count);
    ringfx_world_destroy(rig.world);
}
