/* Starts the project in bench/godot and asks it for frames, so that they are timed by the same
 * clock as the other subjects and in turn with them. A script in Godot 3 cannot read a pipe, so the
 * two talk over a loopback socket. */
#include "harness/require.h"
#include "subjects/baselines.h"
#include "subjects/soft_image.h"

#include <arpa/inet.h>
#include <cJSON.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* As in fountain.gd. */
typedef enum Request {
    REQUEST_FRAME = 1,
    REQUEST_FINISH,
    REQUEST_PICTURE
} Request;

enum {
    POLL_MS = 100,
    START_TIMEOUT_MS = 60000,
    DEVICE_NAME_SIZE = 256
};

typedef struct Godot {
    Subject subject;
    Fountain fountain;
    pid_t process;
    int connection;
} Godot;

extern char **environ;

static void send_all(const Godot *godot, const void *bytes, size_t size) {
    if (send(godot->connection, bytes, size, MSG_NOSIGNAL) != (ssize_t)size)
        give_up("Godot stopped listening");
}

static void receive_all(const Godot *godot, void *bytes, size_t size) {
    if (recv(godot->connection, bytes, size, MSG_WAITALL) != (ssize_t)size)
        give_up("Godot stopped answering");
}

static void request(const Godot *godot, Request what) {
    send_all(godot, &(uint8_t){(uint8_t)what}, 1);
}

static void godot_frame(Subject *subject) {
    request((Godot *)subject, REQUEST_FRAME);
}

static void godot_finish(Subject *subject) {
    request((Godot *)subject, REQUEST_FINISH);
    receive_all((Godot *)subject, &(uint8_t){0}, 1);
}

static float *godot_picture(Subject *subject) {
    const Godot *godot = (Godot *)subject;
    const size_t size = sizeof(vec4) * PICTURE_WIDTH * PICTURE_HEIGHT;
    float *pixels = require_memory(1, size);
    request(godot, REQUEST_PICTURE);
    receive_all(godot, pixels, size);
    return pixels;
}

static void godot_check(Subject *subject, Checks *checks) {
    float *pixels = godot_picture(subject);
    Fountain fountain = ((Godot *)subject)->fountain;
    fountain.pyramid = true;
    /* The tolerance is wide because Godot clamps its picture at 1. */
    fountain_check_light(&fountain, light_of(pixels), false, 0.1, checks);
    free(pixels);
}

/* Godot quits when the connection closes. */
static void godot_destroy(Subject *subject) {
    Godot *godot = (Godot *)subject;
    (void)close(godot->connection);
    (void)waitpid(godot->process, NULL, 0);
    free(godot);
}

/* Leaves the port in the environment, for Godot. */
static int listen_on_loopback(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (listener < 0 || bind(listener, (struct sockaddr *)&address, size) != 0 ||
        listen(listener, 1) != 0 || getsockname(listener, (struct sockaddr *)&address, &size) != 0)
        give_up("cannot listen for Godot on the loopback interface; --no-godot leaves it out");
    char port[sizeof "65535"];
    (void)snprintf(port, sizeof port, "%u", (unsigned)ntohs(address.sin_port));
    (void)setenv("RINGFX_BENCH_PORT", port, 1);
    return listener;
}

static bool start_process(pid_t *process) {
    char *arguments[] = {"sh", BENCH_DIRECTORY "/godot/start", NULL};
    return posix_spawnp(process, arguments[0], NULL, NULL, arguments, environ) == 0;
}

/* Returns -1 if the process ends first. */
static int accept_from(int listener, pid_t process) {
    for (int waited = 0; waited < START_TIMEOUT_MS; waited += POLL_MS) {
        if (poll(&(struct pollfd){.fd = listener, .events = POLLIN}, 1, POLL_MS) > 0)
            return accept(listener, NULL, NULL);
        if (waitpid(process, NULL, WNOHANG) != 0)
            return -1;
    }
    (void)kill(process, SIGTERM);
    give_up("Godot started and never connected; --no-godot leaves it out");
}

static void send_scene(const Godot *godot) {
    const Look look = fountain_look(&godot->fountain);
    const struct {
        const char *key;
        double value;
    } fields[] = {{"emitters", godot->fountain.emitters},
                  {"particles", godot->fountain.particles},
                  {"width", PICTURE_WIDTH},
                  {"height", PICTURE_HEIGHT},
                  {"eye_height", EYE_HEIGHT},
                  {"eye_distance", EYE_DISTANCE},
                  {"fov_degrees", FOV_DEGREES},
                  {"lifetime", LIFETIME},
                  {"spread_degrees", SPREAD_DEGREES},
                  {"slowest", SLOWEST},
                  {"fastest", FASTEST},
                  {"gravity", GRAVITY},
                  {"sorted", godot->fountain.sorted},
                  {"size", look.size},
                  {"grey", look.grey},
                  {"opacity", look.opacity},
                  {"image_side", look.image_side}};
    cJSON *scene = cJSON_CreateObject();
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        cJSON_AddNumberToObject(scene, fields[i].key, fields[i].value);
    char *text = cJSON_PrintUnformatted(scene);
    if (!text)
        give_up("no memory for Godot's scene");
    const uint32_t length = (uint32_t)strlen(text);
    send_all(godot, &length, sizeof length);
    send_all(godot, text, length);
    cJSON_free(text);
    cJSON_Delete(scene);
    if (look.image_side) {
        uint8_t *image = soft_image(look.image_side);
        send_all(godot, image, (size_t)4 * look.image_side * look.image_side);
        free(image);
    }
}

static bool is_on_device(const Godot *godot, const char *device) {
    char name[DEVICE_NAME_SIZE] = "";
    uint32_t length = 0;
    receive_all(godot, &length, sizeof length);
    if (length >= sizeof name)
        return false;
    receive_all(godot, name, length);
    return strcmp(name, device) == 0;
}

Subject *godot_subject(const Fountain *fountain, const char *device, Report *report) {
    const int listener = listen_on_loopback();
    pid_t process = 0;
    const int connection = start_process(&process) ? accept_from(listener, process) : -1;
    (void)close(listener);
    if (connection < 0) {
        report_note(report, "Godot is left out: scripts/setup godot installs what it needs.");
        return NULL;
    }
    (void)setsockopt(connection, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));

    Godot *godot = require_memory(1, sizeof *godot);
    *godot = (Godot){
        .subject = {"Godot 3", .frame = godot_frame, .check = godot_check, .destroy = godot_destroy,
                    .finish = godot_finish, .take_picture = godot_picture},
        .fountain = *fountain,
        .process = process,
        .connection = connection,
    };
    send_scene(godot);
    if (!is_on_device(godot, device)) {
        report_note(report, "Godot is left out: its window is on another device.");
        godot_destroy(&godot->subject);
        return NULL;
    }
    /* Godot fills an emitter in the frame after the one that first sees it. */
    godot_frame(&godot->subject);
    godot_frame(&godot->subject);
    godot_finish(&godot->subject);
    return &godot->subject;
}
