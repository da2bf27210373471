#include "cases/cases.h"
#include "subjects/company.h"
#include "subjects/gallery.h"

enum {
    FOUNTAIN_JSON_ROOM = 1200000
};

static WorldSubject *plain_world(const Bench *bench, const char *name, bool draws) {
    const WorldDesc desc = {
        name, {.emitters = 1, .particles = bench_scaled(bench, MEBI)}, .draws = draws};
    return fountain_world(bench, &desc);
}

void case_unused(Bench *bench) {
    WorldSubject *updated = plain_world(bench, "loaded, update", false);
    WorldSubject *drawn = plain_world(bench, "loaded, frame", true);
    const uint64_t before = memory_of(bench->context).gpu_bytes;
    world_load_features(updated);
    const uint64_t added = memory_of(bench->context).gpu_bytes - before;
    world_load_features(drawn);

    Subject *subjects[] = {
        &updated->subject, &plain_world(bench, "never loaded, update", false)->subject,
        &drawn->subject, &plain_world(bench, "never loaded, frame", true)->subject};
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    bench_limit_ratio(bench, "loaded over never loaded, update", &results[0], &results[1], 1.05);
    bench_limit_ratio(bench, "loaded over never loaded, frame", &results[2], &results[3], 1.05);
    report_figure(bench->report, "GPU memory taken only on loading", (double)added, "bytes");
}

typedef struct Soloist {
    const char *effect;
    uint32_t capacity;
    float rate;
} Soloist;

static Subject *soloist_world(const Bench *bench, const Soloist *soloist, const char *name,
                              bool draws, bool loaded) {
    const WorldDesc desc = {name, .draws = draws, .capacity = soloist->capacity};
    WorldSubject *world = gallery_world(bench, &desc);
    if (loaded)
        (void)gallery_load_all(bench, world->world, (ringfx_effect[GALLERY_SIZE]){0});
    gallery_play(bench, world, soloist->effect, soloist->rate);
    /* Both worlds then draw the same moment. */
    world->subject.single_frames = draws;
    return &world->subject;
}

static void compare_with_gallery(Bench *bench, const Soloist *soloist) {
    Subject *subjects[] = {soloist_world(bench, soloist, "all loaded, update", false, true),
                           soloist_world(bench, soloist, "alone, update", false, false),
                           soloist_world(bench, soloist, "all loaded, frame", true, true),
                           soloist_world(bench, soloist, "alone, frame", true, false)};
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    bench_limit_ratio(bench, "all loaded over alone, update", &results[0], &results[1], 1.05);
    bench_limit_ratio(bench, "all loaded over alone, frame", &results[2], &results[3], 1.05);
}

void case_gallery(Bench *bench) {
    compare_with_gallery(bench, &(Soloist){"fountain", bench_scaled(bench, FOUNTAIN_JSON_ROOM),
                                           (float)bench->scale});
}

void case_gallery_light(Bench *bench) {
    compare_with_gallery(bench, &(Soloist){"campfire", CAMPFIRE_ROOM, 1});
}

void case_own_glsl(Bench *bench) {
    const Fountain fountain = {.emitters = 1, .particles = bench_scaled(bench, 400000)};
    Subject *subjects[] = {
        beside_own_glsl(bench, &(WorldDesc){"beside them", .fountain = fountain},
                        bench_scaled(bench, 30)),
        &fountain_world(bench, &(WorldDesc){"alone", .fountain = fountain})->subject,
    };
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    bench_limit_ratio(bench, "beside them over alone", &results[0], &results[1], 2);
}
