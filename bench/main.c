/* ringfx-bench: the command line. */
#include "cases/cases.h"
#include "subjects/cold_load.h"
#include "subjects/stage.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    EXIT_USAGE = 2
};

#define QUICK_SCALE (1.0 / 128)
#define SMALLEST_SCALE 0.001

static const char usage[] =
    "Usage: ringfx-bench [OPTION]... [CASE]...\n"
    "Times ringfx against other designs on this machine's OpenGL driver, and checks each result.\n"
    "Without a case, it runs all but load and sweep.\n"
    "\n"
    "  --list        name the cases\n"
    "  --all         run every case\n"
    "  --json        write JSON to standard output, and the table to standard error\n"
    "  --repeats N   samples of each subject, 1 to 101 (3 to 21, by how long they take)\n"
    "  --scale X     multiply all counts, 0.001 to 1; targets are judged only at 1\n"
    "  --quick       small counts and one frame each, to check results and not to time\n"
    "  --passes      also show the time of each pass\n"
    "  --pictures D  write what each subject draws into the folder D, as CASE-SUBJECT.png\n"
    "  --effects D   read the gallery from the folder D\n"
    "  --device      say whether the driver is \"software\" or \"hardware\", and run nothing\n"
    "  --take-turns  wait for a line of input before each round of samples; for compare.py\n"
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
    bool json, all, device, load_on_request;
    const char *pictures;
    bool *chosen; /* for each case */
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
    for (size_t i = 0; i < case_count; i++)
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
    case 'P':
        request->pictures = optarg;
        break;
    case 'e':
        bench->effects = optarg;
        break;
    case 'd':
        request->device = true;
        break;
    case 't':
        bench->method.take_turns = true;
        break;
    case 'L':
        request->load_on_request = true;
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
    for (size_t i = 0; i < case_count; i++) {
        if (strcmp(cases[i].name, name) == 0)
            return i;
    }
    refuse("--list has no case", name);
}

/* The others take minutes on a software driver. */
static bool runs_unnamed(const Case *candidate) {
    return candidate->run != case_load && candidate->run != case_sweep;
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
                                            {"pictures", required_argument, NULL, 'P'},
                                            {"effects", required_argument, NULL, 'e'},
                                            {"device", no_argument, NULL, 'd'},
                                            {"take-turns", no_argument, NULL, 't'},
                                            {COLD_LOAD_OPTION, no_argument, NULL, 'L'},
                                            {"no-godot", no_argument, NULL, 'G'},
                                            {"no-rivals", no_argument, NULL, 'R'},
                                            {0}};
    Request request = {.chosen = require_memory(case_count, sizeof(bool))};
    for (int option; (option = getopt_long(count, arguments, "h", options, NULL)) != -1;)
        apply_option(option, bench, &request);
    for (size_t i = 0; i < case_count; i++)
        request.chosen[i] = request.all || (optind == count && runs_unnamed(&cases[i]));
    for (int i = optind; i < count; i++)
        request.chosen[find_case(arguments[i])] = true;
    return request;
}

static bool run_cases(Bench *bench, const Request *request) {
    Stage stage;
    stage_create(&(StageDesc){0}, &stage);
    bench->stage = &stage;
    bench->report = report_create(request->json ? stderr : stdout, &bench->driver, bench->scale);
    char picture_prefix[FILENAME_MAX];
    if (request->pictures) {
        (void)mkdir(request->pictures, S_IRWXU | S_IRWXG | S_IRWXO);
        bench->method.picture_prefix = picture_prefix;
    }
    for (size_t i = 0; i < case_count; i++) {
        if (!request->chosen[i])
            continue;
        if (request->pictures)
            (void)snprintf(picture_prefix, sizeof picture_prefix, "%s/%s-", request->pictures,
                           cases[i].name);
        report_case(bench->report, cases[i].name, cases[i].title);
        cases[i].run(bench);
    }
    bench->method.picture_prefix = NULL;
    bench->stage = NULL;
    stage_destroy(&stage);
    return report_finish(bench->report, request->json ? stdout : NULL);
}

int main(int count, char **arguments) {
    Bench bench = {.scale = 1,
                   .rivals = true,
                   .godot = true,
                   .effects = BENCH_DIRECTORY "/../effects",
                   .program = arguments[0]};
    const Request request = read_arguments(count, arguments, &bench);

    Headless *headless = headless_create(NULL);
    if (!headless || !headless_load_table(&headless_gl, calls_load))
        give_up("no OpenGL to run on");
    bench.context = counted_context();
    REQUIRE(ringfx_context_get_info(bench.context, &bench.driver));
    bench.method.gpu_timers = !bench.driver.software;

    bool right = true;
    if (request.device)
        (void)puts(bench.driver.software ? "software" : "hardware");
    else if (request.load_on_request)
        cold_load_serve(&bench);
    else
        right = run_cases(&bench, &request);

    ringfx_context_destroy(bench.context);
    headless_destroy(headless);
    free(request.chosen);
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
