/* draw EFFECT.json PICTURE.ppm: plays an effect for a second, and draws it. */
#include "offscreen.hpp"

#include <ringfx/ringfx.hpp>

#include <cstdio>

static void draw(const char *effect_path, const char *picture_path) {
    offscreen::open();
    ringfx_context_desc context_desc{};
    context_desc.load = eglGetProcAddress;
    context_desc.log.write = [](void *, const char *text) { std::fprintf(stderr, "%s\n", text); };
    ringfx::Context context = ringfx::Context::create(context_desc).value();

    ringfx_world_desc world_desc{};
    world_desc.capacity = 10000;
    ringfx::World world = ringfx::World::create(context, world_desc).value();
    const ringfx::Effect effect = world.effect_load(effect_path).value();

    ringfx_emitter_desc emitter_desc{};
    emitter_desc.effect = effect;
    emitter_desc.position[1] = -0.5f;
    const ringfx::Emitter emitter = world.emitter_create(emitter_desc).value();
    for (int frame = 0; frame < 60; frame++)
        world.update(1.0f / 60).check();

    /* An orthographic camera at Z = 1, which sees X and Y from -1 to 1. */
    const float camera[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -1, 1};
    const float projection[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, -1, 1};
    ringfx_view view{};
    view.view = camera;
    view.projection = projection;
    world.draw(view).check();
    offscreen::save(picture_path);
}

int main(int argc, char **argv) try {
    if (argc != 3)
        throw std::runtime_error("usage: draw EFFECT.json PICTURE.ppm");
    draw(argv[1], argv[2]);
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
