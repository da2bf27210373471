#include "subjects/cold_load.h"

#include "subjects/gallery.h"

#include <spawn.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    CAPACITY = 65536
};

typedef struct Loader {
    const Bench *bench;
    LoadCounts *counts;
    pid_t process; /* 0: none runs */
    int connection;
} Loader;

/* Both phases share a loader, which goes with the later one. */
typedef struct Phase {
    Subject subject;
    Loader *loader;
} Phase;

extern char **environ;

static void ask(Subject *subject) {
    if (send(((Phase *)subject)->loader->connection, "", 1, MSG_NOSIGNAL) != 1)
        give_up("the process that loads stopped listening");
}

static void await_answer(Subject *subject) {
    const Loader *loader = ((Phase *)subject)->loader;
    const size_t size = sizeof *loader->counts;
    if (recv(loader->connection, loader->counts, size, MSG_WAITALL) != (ssize_t)size)
        give_up("the process that loads stopped answering");
}

static void stop_process(Loader *loader) {
    if (!loader->process)
        return;
    (void)close(loader->connection);
    (void)waitpid(loader->process, NULL, 0);
    loader->process = 0;
}

static void start_process(Subject *subject) {
    Loader *loader = ((Phase *)subject)->loader;
    const Bench *bench = loader->bench;
    stop_process(loader);
    char *option = "--" COLD_LOAD_OPTION;
    char *effects = (char *)bench->effects;
    char *cold[] = {"env",
                    "MESA_SHADER_CACHE_DISABLE=true",
                    "__GL_SHADER_DISK_CACHE=0",
                    bench->program,
                    option,
                    "--effects",
                    effects,
                    NULL};
    char *quick[] = {bench->program, option, "--effects", effects, "--quick", NULL};
    char **arguments = bench->method.quick ? quick : cold;
    int ends[2];
    posix_spawn_file_actions_t actions;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0 ||
        posix_spawn_file_actions_init(&actions) != 0 ||
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO) != 0 ||
        posix_spawnp(&loader->process, arguments[0], &actions, NULL, arguments, environ) != 0)
        give_up("cannot start %s again", bench->program);
    (void)posix_spawn_file_actions_destroy(&actions);
    (void)close(ends[1]);
    loader->connection = ends[0];
    await_answer(subject);
}

/* A stub of the kernel runs no command, so nothing here may read the GPU's results. */
static void load_check(Subject *subject, Checks *checks) {
    const LoadCounts *counts = ((Phase *)subject)->loader->counts;
    checks_add(checks, (Check){"any program linked", counts->linked > 0, true, 0});
    checks_add(checks, (Check){"GL error there", counts->gl_error, GL_NO_ERROR, 0});
}

static void load_destroy(Subject *subject) {
    free(subject);
}

static void first_frame_destroy(Subject *subject) {
    Loader *loader = ((Phase *)subject)->loader;
    stop_process(loader);
    free(loader);
    free(subject);
}

static Subject *phase(const char *name, Loader *loader, void (*prepare)(Subject *),
                      void (*destroy)(Subject *)) {
    Phase *made = require_memory(1, sizeof *made);
    *made = (Phase){{name, .loads = true, .cold = true, .frame = ask, .check = load_check,
                     .destroy = destroy, .prepare = prepare, .finish = await_answer},
                    loader};
    return &made->subject;
}

ColdLoad cold_load_subjects(const Bench *bench, LoadCounts *counts) {
    Loader *loader = require_memory(1, sizeof *loader);
    *loader = (Loader){.bench = bench, .counts = counts};
    return (ColdLoad){phase("load", loader, start_process, load_destroy),
                      phase("first frame", loader, NULL, first_frame_destroy)};
}

/* Says that the last request is complete, and waits for the next or for the end. */
static void answer(LoadCounts *counts) {
    glFinish();
    const CallTally tally = calls_take_tally();
    counts->linked += tally.counts[CALL_LINK];
    counts->deleted += tally.counts[CALL_DELETE_PROGRAM];
    counts->gl_error |= glGetError();
    if (send(STDIN_FILENO, counts, sizeof *counts, MSG_NOSIGNAL) != (ssize_t)sizeof *counts)
        give_up("--" COLD_LOAD_OPTION " is for the case \"load\" alone");
    (void)recv(STDIN_FILENO, &(char){0}, 1, 0);
}

void cold_load_serve(const Bench *bench) {
    Stage stage;
    stage_create(&(StageDesc){0}, &stage);
    LoadCounts counts = {0};
    answer(&counts);

    ringfx_world *world = NULL;
    REQUIRE(
        ringfx_world_create(bench->context, &(ringfx_world_desc){.capacity = CAPACITY}, &world));
    ringfx_collider ground;
    REQUIRE(ringfx_collider_create(world, &(ringfx_collider_desc){0}, &ground));
    ringfx_effect effects[GALLERY_SIZE];
    const uint32_t count = gallery_load_all(bench, world, effects);
    answer(&counts);

    for (uint32_t i = 0; i < count; i++) {
        ringfx_emitter emitter;
        REQUIRE(
            ringfx_emitter_create(world, &(ringfx_emitter_desc){.effect = effects[i]}, &emitter));
    }
    const ringfx_view view = stage_view(&stage);
    REQUIRE(ringfx_world_update(world, STEP));
    stage_clear(&stage);
    REQUIRE(ringfx_world_draw(world, &view));
    answer(&counts);

    ringfx_world_destroy(world);
    stage_destroy(&stage);
}
