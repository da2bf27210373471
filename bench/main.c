/* ringfx-bench: the command line, and the list of cases. */
#include "cases/cases.h"
#include "subjects/fountain.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXIT_USAGE = 2
};

#define QUICK_SCALE (1.0 / 128)
#define SMALLEST_SCALE 0.001

static const struct {
    const char *name;
    void (*run)(Bench *bench);
    const char *title;
} cases[] = {
    {"fountain", case_fountain, "1 x 1,000,000 additive particles, whole frame"},
    {"small-emitters", case_small_emitters, "1,000 x 100 additive particles, whole frame"},
    {"sorted", case_sorted, "1,000,000 alpha-blended and sorted, whole frame"},
    {"update", case_update, "the update of 2^20"},
    {"churn", case_churn, "the update of 2^20 after two minutes of random lifetimes"},
    {"emitters", case_emitters, "2,000 x 50 against 1 x 100,000"},
    {"sparse", case_sparse, "120,000 alive in a pool of 4,000,000"},
    {"dying", case_dying, "2^20 all dying in one update"},
    {"scaling", case_scaling, "4,000,000 against 400,000"},
    {"memory", case_memory, "GPU memory, between pools of 2^20 and 2^21"},
    {"cpu", case_cpu, "the library's own CPU time for 1,000,000, from 1 and 10,000 emitters"},
    {"sort", case_sort, "sorting 2^20 pairs"},
    {"flock", case_flock, "flocks of 200,000 and 20,000 at equal density"},
    {"unused", case_unused, "the update of 2^20 with collisions and children loaded, or not"},
    {"battle", case_battle, "thirty explosions over rain, whole frame, with and without limits"},
    {"bandwidth", case_bandwidth, "the update of 2^23 against a buffer copy"},
    {"huge", case_huge, "50,000,000 particles, whole frame, where the driver allows"},
    {"sweep", case_sweep, "every ringfx_tuning on 2^20; runs only when named, or with --all"},
};

static const char usage[] =
    "Usage: ringfx-bench [OPTION]... [CASE]...\n"
    "Times ringfx against other designs on this machine's OpenGL driver, and checks each result.\n"
    "Without a case, it runs all but sweep.\n"
    "\n"
    "  --list        name the cases\n"
    "  --all         run every case\n"
    "  --json        write JSON to standard output, and the table to standard error\n"
    "  --repeats N   samples of each subject, 1 to 101 (3 to 21, by how long they take)\n"
    "  --scale X     multiply all counts, 0.001 to 1; targets are judged only at 1\n"
    "  --quick       small counts and one frame each, to check results and not to time\n"
    "  --passes      also show the time of each pass\n"
    "  --no-godot    leave Godot out\n"
    "  --no-rivals   leave Godot, the textbook design, the CPU and the bitonic sort out\n"
    "  --help        show this\n"
    "\n"
    "Columns, in milliseconds a frame:\n"
    "  wall          from the first call until the work is complete; min and max are its spread\n"
    "  gpu           between timestamp queries; left out on a software driver\n"
    "  cpu           until the last call returns\n"
    "  own cpu       that, less the driver's time in dispatches, draws, copies, clears and fences\n"
    "\n"
    "Exit status: 0, even if a target is missed; 1 for a wrong result or a failure; 2 for wrong\n"
    "usage.\n";

typedef struct Request {
    bool json, all;
    bool chosen[COUNT_OF(cases)];
} Request;

static _Noreturn void refuse(const char *problem, const char *text) {
    (void)fprintf(stderr, "ringfx-bench: %s \"%s\"; see --help\n", problem, text);
    exit(EXIT_USAGE);
}

static double read_scale(const char *text) {
    char *end = NULL;
    const double scale = strtod(text, &end);
    if (*end || !(scale >= SMALLEST_SCALE && scale <= 1))
        refuse("--scale takes a number from 0.001 to 1, not", text);
    return scale;
}

static uint32_t read_repeats(const char *text) {
    char *end = NULL;
    const long repeats = strtol(text, &end, 10);
    if (*end || repeats < 1 || repeats > MAX_REPEATS)
        refuse("--repeats takes a whole number from 1 to 101, not", text);
    return (uint32_t)repeats;
}

static void list_cases(void) {
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        (void)printf("%-16s%s\n", cases[i].name, cases[i].title);
}

static void apply_option(int option, Bench *bench, Request *request) {
    switch (option) {
    case 'l':
        list_cases();
        exit(EXIT_SUCCESS);
    case 'h':
        (void)fputs(usage, stdout);
        exit(EXIT_SUCCESS);
    case 'a':
        request->all = true;
        break;
    case 'j':
        request->json = true;
        break;
    case 'r':
        bench->method.repeats = read_repeats(optarg);
        break;
    case 's':
        bench->scale = read_scale(optarg);
        break;
    case 'q':
        bench->scale = QUICK_SCALE;
        bench->method.quick = true;
        bench->method.repeats = 1;
        break;
    case 'p':
        bench->method.passes = true;
        break;
    case 'G':
        bench->godot = false;
        break;
    case 'R':
        bench->rivals = false;
        break;
    default:
        (void)fputs("ringfx-bench: see --help\n", stderr);
        exit(EXIT_USAGE);
    }
}

static size_t find_case(const char *name) {
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (strcmp(cases[i].name, name) == 0)
            return i;
    }
    refuse("--list has no case", name);
}

static Request read_arguments(int count, char **arguments, Bench *bench) {
    static const struct option options[] = {{"list", no_argument, NULL, 'l'},
                                            {"help", no_argument, NULL, 'h'},
                                            {"all", no_argument, NULL, 'a'},
                                            {"json", no_argument, NULL, 'j'},
                                            {"repeats", required_argument, NULL, 'r'},
                                            {"scale", required_argument, NULL, 's'},
                                            {"quick", no_argument, NULL, 'q'},
                                            {"passes", no_argument, NULL, 'p'},
                                            {"no-godot", no_argument, NULL, 'G'},
                                            {"no-rivals", no_argument, NULL, 'R'},
                                            {0}};
    Request request = {0};
    for (int option; (option = getopt_long(count, arguments, "h", options, NULL)) != -1;)
        apply_option(option, bench, &request);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        request.chosen[i] = request.all || (optind == count && cases[i].run != case_sweep);
    for (int i = optind; i < count; i++)
        request.chosen[find_case(arguments[i])] = true;
    return request;
}

static void print_log(void *user, const char *message) {
    (void)user;
    (void)fprintf(stderr, "ringfx: %s\n", message);
}

int main(int count, char **arguments) {
    Stage stage;
    Bench bench = {.scale = 1, .rivals = true, .godot = true, .stage = &stage};
    const Request request = read_arguments(count, arguments, &bench);

    Headless *headless = headless_create(NULL);
    if (!headless || !headless_load_table(&headless_gl, calls_load))
        return EXIT_FAILURE;
    const ringfx_context_desc desc = {.load = calls_load, .log.write = print_log};
    REQUIRE(ringfx_context_create(&desc, &bench.context));
    REQUIRE(ringfx_context_get_info(bench.context, &bench.driver));
    bench.method.gpu_timers = !bench.driver.software;
    stage_create(&stage);

    bench.report = report_create(request.json ? stderr : stdout, &bench.driver, bench.scale);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (request.chosen[i]) {
            report_case(bench.report, cases[i].name, cases[i].title);
            cases[i].run(&bench);
        }
    }
    const bool right = report_finish(bench.report, request.json ? stdout : NULL);

    canvas_destroy(&stage.canvas);
    ringfx_context_destroy(bench.context);
    headless_destroy(headless);
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
