/* What plain particles pay for sharing a draw with a material. */
#include "cases/cases.h"
#include "harness/require.h"
#include "subjects/worlds.h"

#include <ringfx/file.h>

#if RINGFX_VERSION_MINOR >= 2
/* One particle that lasts, behind the camera: it chooses the programs, and fills no pixel. */
static Subject *beside_material(const Bench *bench, WorldDesc desc, const char *name) {
    static const char text[] =
        "{\"layers\": [{\"spawn\": {\"bursts\": [{\"count\": 1}]}, \"lifetime\": 1e6,"
        "\"erosion\": {\"threshold_over_life\": [[0, 0.5]]}}]}";
    desc.name = name;
    desc.capacity = desc.fountain.particles + desc.fountain.particles / 16 + 2;
    WorldSubject *world = fountain_world(bench, &desc);
    const ringfx_load_desc file = {.path = "material", .text = text, .text_size = sizeof text - 1};
    ringfx_effect effect;
    REQUIRE(ringfx_effect_load_with(world->world, &file, &effect));
    (void)world_start(world, effect, 0, 0, 2 * EYE_DISTANCE);
    return &world->subject;
}

static void compare(Bench *bench, WorldDesc desc, const char *beside, const char *ratio) {
    desc.draws = desc.draw_alone = true;
    Subject *subjects[] = {&fountain_world(bench, &desc)->subject,
                           beside_material(bench, desc, beside)};
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    bench_limit_ratio(bench, ratio, &results[1], &results[0], 1.3);
}

void case_materials(Bench *bench) {
    const Fountain sparks = {.emitters = 1, .particles = bench_scaled(bench, MILLION)};
    const Fountain quads = {1, bench_scaled(bench, MILLION / 10), .sorted = true};
    const Fountain smoke = {1, bench_scaled(bench, 4000), .sorted = true, .look = smoke_look(0.5F)};
    compare(bench, (WorldDesc){"sparks", .fountain = sparks}, "sparks, material",
            "sparks beside it, over alone");
    compare(bench, (WorldDesc){"quads", .fountain = quads}, "quads, material",
            "sorted quads beside it, over alone");
    compare(bench, (WorldDesc){"smoke", .fountain = smoke}, "smoke, material",
            "smoke beside it, over alone");
}
#endif
