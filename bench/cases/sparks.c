#include "cases/cases.h"
#include "subjects/company.h"
#include "subjects/gallery.h"

enum {
    SAMPLES = 4,
    SMALL_IMAGE_SIDE = 16
};

static WorldDesc sparks(const Bench *bench, const char *name) {
    return (WorldDesc){name,
                       {.emitters = 1, .particles = bench_scaled(bench, MILLION)},
                       .draws = true,
                       .draw_alone = true};
}

static Subject *sparks_with(const Bench *bench, const char *name, Look look, const Stage *stage) {
    WorldDesc desc = sparks(bench, name);
    desc.fountain.look = look;
    desc.stage = stage;
    return &fountain_world(bench, &desc)->subject;
}

static Subject *sparks_alone(const Bench *bench) {
    return sparks_with(bench, "sparks alone", (Look){0}, NULL);
}

void case_mixed(Bench *bench) {
    const WorldDesc with_puffs = sparks(bench, "with puffs");
    const WorldDesc with_campfire = sparks(bench, "with the campfire");
    const WorldDesc campfire_desc = {"campfire alone", .draws = true, .draw_alone = true,
                                     .capacity = CAMPFIRE_ROOM};
    WorldSubject *campfire = gallery_world(bench, &campfire_desc);
    gallery_play(bench, campfire, "campfire", 1);
    Subject *subjects[] = {sparks_alone(bench), beside_puffs(bench, &with_puffs),
                           around_campfire(bench, &with_campfire), &campfire->subject};
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);

    bench_limit_ratio(bench, "with puffs over alone", &results[1], &results[0], 1.3);
    const double ratio = (cost_of(&results[2]) - cost_of(&results[3])) / cost_of(&results[0]);
    report_target(bench->report, &(Target){"with the campfire, less its own time, over alone",
                                           ratio, "x", AT_MOST, 2, ON_SOFTWARE});
}

void case_samples(Bench *bench) {
    Stage multisampled;
    stage_create(&(StageDesc){.samples = SAMPLES}, &multisampled);
    Subject *subjects[] = {sparks_alone(bench),
                           sparks_with(bench, "4 samples", (Look){0}, &multisampled)};
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    bench_limit_ratio(bench, "4 samples over one", &results[1], &results[0], 2);
    stage_destroy(&multisampled);
}

void case_sprites(Bench *bench) {
    const Look image = {SPRITE_SOFT_IMAGE, .image_side = SMALL_IMAGE_SIDE};
    Subject *subjects[] = {sparks_alone(bench),
                           sparks_with(bench, "disc", (Look){.sprite = SPRITE_SOFT_DISC}, NULL),
                           sparks_with(bench, "texture", image, NULL)};
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    bench_limit_ratio(bench, "disc over square", &results[1], &results[0], 2);
    bench_limit_ratio(bench, "texture over square", &results[2], &results[0], 2);
}
