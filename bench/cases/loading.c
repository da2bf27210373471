#include "cases/cases.h"
#include "subjects/cold_load.h"
#include "subjects/shared_image.h"

enum {
    IMAGE_SIDE = 1024,
    QUICK_IMAGE_SIDE = 128
};

/* A driver may put compiling off until a program is first used, so the first frame is timed too. */
void case_load(Bench *bench) {
    LoadCounts counts = {0};
    const ColdLoad cold = cold_load_subjects(bench, &counts);
    Subject *subjects[] = {cold.load, cold.first_frame};
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);

    Report *report = bench->report;
    report_figure(report, "both", cost_of(&results[0]) + cost_of(&results[1]), "ms");
    report_target(report, &(Target){"linked", counts.linked, "programs", AT_MOST, 50, ON_ANY});
    report_target(
        report, &(Target){"deleted to be rebuilt", counts.deleted, "programs", AT_MOST, 0, ON_ANY});
}

void case_shared_image(Bench *bench) {
    const uint32_t few = bench_scaled(bench, 6);
    const uint32_t side = bench->method.quick ? QUICK_IMAGE_SIDE : IMAGE_SIDE;
    Subject *subjects[] = {shared_image_subject(bench, "all", 4 * few, side),
                           shared_image_subject(bench, "a quarter of them", few, side)};
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);

    Report *report = bench->report;
    const double ratio = cost_of(&results[0]) / cost_of(&results[1]);
    const double mebibytes = (double)shared_image_bytes(4 * few, side) / MEBI;
    report_target(report, &(Target){"time for 4x as many", ratio, "x", AT_MOST, 4.4, ON_ANY});
    report_target(report, &(Target){"GPU memory for all", mebibytes, "MiB", AT_MOST, 16, ON_ANY});
}
