#include "cases/cases.h"
#include "subjects/gallery.h"

static void time_alone(Bench *bench, Subject *subject) {
    Measurement result;
    bench_compare(bench, &subject, 1, &result);
    report_figure(bench->report, "barriers a frame", result.calls[CALL_BARRIER], "calls");
}

void case_campfire(Bench *bench) {
    const WorldDesc desc = {"ringfx", .draws = true, .capacity = CAMPFIRE_ROOM};
    WorldSubject *world = gallery_world(bench, &desc);
    gallery_play(bench, world, "campfire", 1);
    /* Every commit then draws the same moments. */
    world->subject.single_frames = true;
    time_alone(bench, &world->subject);
}

void case_game(Bench *bench) {
    Stage town;
    stage_create(&(StageDesc){.town = true}, &town);
    time_alone(bench, game_subject(bench, &town, bench_scaled(bench, 200)));
    stage_destroy(&town);
}
