// C++ with Dear ImGui. Three fountains of different priority share one spawn budget: lower it, and
// the figures show the low class starve first. ringfx draws inside ImGui's own draw list.
#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <cglm/cglm.h>
#include <imgui.h>
#include <ringfx/ringfx.h>

#include <algorithm>
#include <array>
#include <cinttypes>
#include <cstdio>
#include <memory>
#include <stdexcept>

namespace {

struct Fountain {
    const char *name;
    ringfx_priority priority;
    float x;
    std::array<float, 4> color;
    ringfx_emitter emitter;
};

constexpr float particles_a_step = 50;
constexpr float step_seconds = 1.0F / 60;

void check(ringfx_result result) {
    if (result != RINGFX_OK)
        throw std::runtime_error(ringfx_result_name(result));
}

class Demo {
  public:
    Demo() {
        ringfx_context_desc host{};
        host.load = glfwGetProcAddress;
        host.log.write = [](void *, const char *text) { std::fprintf(stderr, "%s\n", text); };
        ringfx_context *context = nullptr;
        check(ringfx_context_create(&host, &context));
        context_.reset(context);

        ringfx_world_desc desc{};
        desc.capacity = 65536;
        desc.fixed_step = step_seconds;
        ringfx_world *world = nullptr;
        check(ringfx_world_create(context, &desc, &world));
        world_.reset(world);
        for (Fountain &fountain : fountains_)
            start(fountain);
    }

    void frame() {
        show_panel();
        check(ringfx_world_update(world_.get(), std::min(ImGui::GetIO().DeltaTime, 0.1F)));
        // ImGui's program and vertex array are bound when this runs, and still are after it.
        ImGui::GetBackgroundDrawList()->AddCallback(
            [](const ImDrawList *, const ImDrawCmd *command) {
                static_cast<Demo *>(command->UserCallbackData)->draw();
            },
            this);
    }

  private:
    void start(Fountain &fountain) {
        ringfx_layer_desc layer{};
        layer.priority = fountain.priority;
        layer.spawn.rate = particles_a_step / step_seconds;
        layer.lifetime = {1.2F, 1.6F};
        layer.velocity.spread_degrees = 7;
        layer.velocity.speed = {6, 8};
        layer.gravity[1] = -9.81F;
        layer.size = {0.04F, 0.08F};
        std::copy(fountain.color.begin(), fountain.color.end(), layer.color.min);
        const ringfx_effect_desc effect{fountain.name, &layer, 1};
        ringfx_emitter_desc desc{};
        desc.position[0] = fountain.x;
        check(ringfx_effect_create(world_.get(), &effect, &desc.effect));
        check(ringfx_emitter_create(world_.get(), &desc, &fountain.emitter));
    }

    void show_panel() {
        ringfx_world_stats stats;
        check(ringfx_world_poll_stats(world_.get(), &stats));
        ImGui::SetNextWindowPos({10, 10}, ImGuiCond_Once);
        ImGui::Begin("Budget", nullptr, ImGuiWindowFlags_AlwaysAutoResize);
        ImGui::SliderInt("spawns a step", &budget_, 0, 400, "%d", ImGuiSliderFlags_AlwaysClamp);
        ImGui::SliderFloat("rate", &rate_, 0, 4, "x %.2f", ImGuiSliderFlags_AlwaysClamp);
        ImGui::Text("alive %" PRIu32 " of %" PRIu32, stats.alive, stats.capacity);
        for (const Fountain &fountain : fountains_) {
            const ringfx_spawn_counts &counts = stats.classes[fountain.priority];
            ImGui::Text("%-6s spawned %8" PRIu64 "  over budget %8" PRIu64, fountain.name,
                        counts.spawned, counts.dropped_budget);
            check(ringfx_emitter_set_rate(world_.get(), fountain.emitter, rate_));
        }
        ImGui::End();
        check(ringfx_world_set_spawn_budget(world_.get(), static_cast<uint32_t>(budget_)));
    }

    void draw() {
        const ImVec2 size = ImGui::GetIO().DisplaySize;
        vec3 eye{0, 2.2F, 9}, target{0, 2.2F, 0}, up{0, 1, 0};
        mat4 camera, projection;
        glm_lookat(eye, target, up, camera);
        glm_perspective(glm_rad(45), size.x / size.y, 0.1F, 100, projection);
        ringfx_view view{};
        view.view = camera[0];
        view.projection = projection[0];
        // ringfx honours the scissor, which ImGui has not yet set for this frame.
        glDisable(GL_SCISSOR_TEST);
        ringfx_world_draw(world_.get(), &view);
        glEnable(GL_SCISSOR_TEST);
    }

    std::unique_ptr<ringfx_context, void (*)(ringfx_context *)> context_{nullptr,
                                                                         ringfx_context_destroy};
    std::unique_ptr<ringfx_world, void (*)(ringfx_world *)> world_{nullptr, ringfx_world_destroy};
    std::array<Fountain, 3> fountains_{{
        {"high", RINGFX_PRIORITY_HIGH, -3, {1, 0.15F, 0.1F, 0.8F}, {}},
        {"normal", RINGFX_PRIORITY_NORMAL, 0, {0.1F, 1, 0.2F, 0.8F}, {}},
        {"low", RINGFX_PRIORITY_LOW, 3, {0.1F, 0.25F, 1, 0.8F}, {}},
    }};
    int budget_ = 200;
    float rate_ = 1;
};

void run(GLFWwindow *window) {
    Demo demo;
    while (!glfwWindowShouldClose(window) && !glfwGetKey(window, GLFW_KEY_ESCAPE)) {
        ImGui_ImplOpenGL3_NewFrame();
        ImGui_ImplGlfw_NewFrame();
        ImGui::NewFrame();
        demo.frame();
        ImGui::Render();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
}

} // namespace

int main() try {
    if (!glfwInit())
        throw std::runtime_error("cannot start GLFW");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow *window = glfwCreateWindow(800, 600, "Spawn budget", nullptr, nullptr);
    if (!window)
        throw std::runtime_error("cannot open a window with OpenGL 4.5");
    glfwMakeContextCurrent(window);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL3_Init();

    run(window);

    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwTerminate();
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
