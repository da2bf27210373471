#include "cases/cases.h"
#include "subjects/baselines.h"
#include "subjects/worlds.h"

enum {
    CHURN_SECONDS = 120,
    FLOOD_SECONDS = 2,
    SETTLE_UPDATES = 60
};

static Subject *plain_world(const Bench *bench, const char *name, uint32_t emitters,
                            uint32_t particles, bool draws) {
    const WorldDesc desc = {name, {.emitters = emitters, .particles = particles}, .draws = draws};
    return &fountain_world(bench, &desc)->subject;
}

void case_update(Bench *bench) {
    const Fountain fountain = {.emitters = 1, .particles = bench_scaled(bench, MEBI)};
    Subject *subjects[] = {
        plain_world(bench, "ringfx", 1, fountain.particles, false),
        floor_subject(fountain.particles),
        copy_subject(fountain.particles),
        bench->rivals ? textbook_subject(&fountain, NULL) : NULL,
    };
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    bench_limit_ratio(bench, "ringfx over the floor", &results[0], &results[1], 1.5);
}

/* Random lifetimes shuffle the order in which slots are freed. Steps of a second do that as well
 * as short ones would, in a sixtieth of the time. */
void case_churn(Bench *bench) {
    const uint32_t particles = bench_scaled(bench, MEBI);
    WorldDesc desc = {"churned", {1, particles, .lifetime = {1, 3}}, .capacity = particles / 4 * 5};
    WorldSubject *churned = fountain_world(bench, &desc);
    world_play(churned, CHURN_SECONDS, CHURN_SECONDS);
    desc.name = "fresh";
    Subject *subjects[] = {&churned->subject, &fountain_world(bench, &desc)->subject};
    /* Long samples would churn the fresh pool too. */
    subjects[0]->single_frames = subjects[1]->single_frames = true;
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    bench_limit_ratio(bench, "churned over fresh", &results[0], &results[1], 1.15);
}

void case_emitters(Bench *bench) {
    const uint32_t emitters = bench_scaled(bench, 2000);
    const uint32_t each = 50;
    Subject *subjects[] = {
        plain_world(bench, "many, update", emitters, each, false),
        plain_world(bench, "one, update", 1, emitters * each, false),
        plain_world(bench, "many, frame", emitters, each, true),
        plain_world(bench, "one, frame", 1, emitters * each, true),
    };
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    bench_limit_ratio(bench, "many over one, update", &results[0], &results[1], 1.3);
    bench_limit_ratio(bench, "many over one, frame", &results[2], &results[3], 1.3);
    const double *many = results[2].calls;
    const double *one = results[3].calls;
    const double extra =
        many[CALL_DISPATCH] + many[CALL_DRAW] - one[CALL_DISPATCH] - one[CALL_DRAW];
    report_target(bench->report,
                  &(Target){"more dispatches and draws", extra, "calls", AT_MOST, 0, ON_ANY});
}

static Subject *roomy_world(const Bench *bench, const char *name, uint32_t particles, bool draws,
                            bool once_full) {
    const WorldDesc desc = {name,
                            {.emitters = 1, .particles = particles},
                            .draws = draws,
                            .capacity = bench_scaled(bench, 4 * MILLION)};
    WorldSubject *world = fountain_world(bench, &desc);
    if (once_full) {
        world_flood(world, FLOOD_SECONDS);
        world_play(world, 2 * LIFETIME, SETTLE_UPDATES);
    }
    return &world->subject;
}

void case_sparse(Bench *bench) {
    const uint32_t particles = bench_scaled(bench, 120000);
    Subject *subjects[] = {
        plain_world(bench, "fitting, update", 1, particles, false),
        roomy_world(bench, "roomy, update", particles, false, false),
        roomy_world(bench, "once full, update", particles, false, true),
        plain_world(bench, "fitting, frame", 1, particles, true),
        roomy_world(bench, "roomy, frame", particles, true, false),
        roomy_world(bench, "once full, frame", particles, true, true),
    };
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    bench_limit_ratio(bench, "roomy over fitting, update", &results[1], &results[0], 1.3);
    bench_limit_ratio(bench, "once full over fitting, update", &results[2], &results[0], 1.3);
    bench_limit_ratio(bench, "roomy over fitting, frame", &results[4], &results[3], 1.3);
    bench_limit_ratio(bench, "once full over fitting, frame", &results[5], &results[3], 1.3);
}

void case_dying(Bench *bench) {
    const uint32_t particles = bench_scaled(bench, MEBI);
    Subject *subjects[] = {
        dying_subject(bench, "all die", particles),
        plain_world(bench, "normal", 1, particles, false),
    };
    subjects[1]->single_frames = true;
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    bench_limit_ratio(bench, "all dying over normal", &results[0], &results[1], 1.3);
}

void case_scaling(Bench *bench) {
    const uint32_t few = bench_scaled(bench, 400000);
    Subject *subjects[] = {
        plain_world(bench, "large, update", 1, 10 * few, false),
        plain_world(bench, "small, update", 1, few, false),
        plain_world(bench, "large, frame", 1, 10 * few, true),
        plain_world(bench, "small, frame", 1, few, true),
    };
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    bench_limit_ratio(bench, "large over small, update", &results[0], &results[1], 11);
    bench_limit_ratio(bench, "large over small, frame", &results[2], &results[3], 11);
}
