#include "files.h"
#include "loop.h"

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include <algorithm>
#include <cstdio>
#include <getopt.h>
#include <memory>

namespace {

const char usage[] =
    "usage: ringfx-editor [OPTION...] [FILE]\n"
    "Edits an effect file. A FILE that does not exist is made by the first save.\n\n"
    "  --size WxH    of the window (default 1600x900, or what the screen allows)\n"
    "  --scale N     of text and widgets, 0.75 to 4 (default: the screen's)\n"
    "  --help, --version\n";

enum Status {
    GO_ON = -1,
    DONE = 0,
    FAILED = 1,
    WRONG_USAGE = 2
};

struct Arguments {
    const char *file = nullptr;
    long width = 0, height = 0;
    float scale = 0;
};

Status wrong_usage(const char *what) {
    complain("%s; see ringfx-editor --help", what);
    return WRONG_USAGE;
}

Status parse(int count, char **words, Arguments &arguments) {
    const option options[] = {{"size", required_argument, nullptr, 's'},
                              {"scale", required_argument, nullptr, 'c'},
                              {"help", no_argument, nullptr, 'h'},
                              {"version", no_argument, nullptr, 'v'},
                              {}};
    for (int found; (found = getopt_long(count, words, "h", options, nullptr)) != -1;) {
        char *end = nullptr;
        if (found == 'h' || found == 'v') {
            found == 'h' ? std::fputs(usage, stdout)
                         : std::printf("ringfx-editor %s\n", ringfx_version());
            return DONE;
        }
        if (found == 's') {
            arguments.width = std::strtol(optarg, &end, 10);
            arguments.height = *end == 'x' ? std::strtol(end + 1, &end, 10) : 0;
            if (*end || std::min(arguments.width, arguments.height) < 320 ||
                std::max(arguments.width, arguments.height) > 16384)
                return wrong_usage("--size takes WxH, from 320 to 16384 each way");
        } else if (found == 'c') {
            arguments.scale = std::strtof(optarg, &end);
            if (*end || !(arguments.scale >= 0.75F && arguments.scale <= 4))
                return wrong_usage("--scale takes a number from 0.75 to 4");
        } else {
            return WRONG_USAGE;
        }
    }
    arguments.file = optind < count ? words[optind] : nullptr;
    return optind + 1 < count ? wrong_usage("it edits one file at a time") : GO_ON;
}

Path find_gallery(const char *program) {
    const char *self = platform_file_status("/proc/self/exe").exists ? "/proc/self/exe" : program;
    char *real = platform_follow_links(self);
    const Path folder =
        path_folder(path_resolve(real ? real : self, GALLERY_FROM_PROGRAM "/-").text);
    free(real);
    return folder;
}

// A screen that stretches windows itself has them measured in its larger units.
GLFWwindow *open_window(const Arguments &arguments, float *scale) {
    GLFWmonitor *monitor = glfwInit() ? glfwGetPrimaryMonitor() : nullptr;
    int room[2] = {1600, 900};
    *scale = 1;
    if (monitor) {
        glfwGetMonitorContentScale(monitor, scale, nullptr);
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room[0], &room[1]);
    }
    *scale = arguments.scale > 0 ? arguments.scale : std::clamp(*scale, 1.0F, 4.0F);
    if (arguments.width > 0)
        return window_open(static_cast<int>(arguments.width), static_cast<int>(arguments.height));
    return window_open(std::min(static_cast<int>(1600 * *scale), room[0]),
                       std::min(static_cast<int>(900 * *scale), room[1]));
}

void show_complaint(void *app, const char *message) {
    static_cast<App *>(app)->say(message, true);
}

bool edit(App &app, GLFWwindow *window, const char *dropped) {
    ringfx_context_desc desc{};
    desc.load = glfwGetProcAddress;
    desc.log.write = complain_for_library;
    ringfx_context *context = nullptr;
    PictureSettings settings{};
    settings.backdrop.unit = 1;
    const bool ready = ringfx_context_create(&desc, &context) == RINGFX_OK &&
                       picture_create(&app.picture, &settings, 16, 16);
    if (ready) {
        app.preview.context = app.thumbnails.context = context;
        // A software driver's part takes seconds, in which the window would not answer.
        ringfx_context_info info{};
        ringfx_context_get_info(context, &info);
        app.primer.warms_for = info.software ? nullptr : &app.picture;
        ImGui::CreateContext();
        ImGui_ImplOpenGL3_Init();
        complain_to({show_complaint, &app});
        if (dropped)
            take_dropped(app, dropped);
        run_loop(app, window);
        complain_to({});
        recovery_discard(&app.recovery);
        ImGui_ImplOpenGL3_Shutdown();
        ImGui::DestroyContext();
    }
    primer_destroy(&app.primer);
    thumbnails_destroy(&app.thumbnails);
    preview_destroy(&app.preview);
    picture_destroy(&app.picture);
    ringfx_context_destroy(context);
    return ready;
}

} // namespace

int main(int count, char **words) {
    Arguments arguments;
    const Status status = parse(count, words, arguments);
    if (status != GO_ON)
        return status;
    const auto app = std::make_unique<App>();
    app->session.gallery = find_gallery(words[0]);
    app->recovery.folder = recovery_default_folder();
    app->playback = playback_start();
    app->folder = path_folder(path_absolute(arguments.file ? arguments.file : "-").text).text;
    gallery_read(&app->gallery, app->session.gallery.text);

    // A scene is imported, which needs a name for the result, and so the window.
    const bool scene = arguments.file && path_has_suffix(arguments.file, SCENE_SUFFIXES);
    GLFWwindow *window = open_window(arguments, &app->scale);
    const bool done =
        window && (scene ? storage_new(&app->session, nullptr) : start_on(*app, arguments.file)) &&
        edit(*app, window, scene ? arguments.file : nullptr);
    session_destroy(&app->session);
    glfwTerminate();
    return done ? DONE : FAILED;
}
