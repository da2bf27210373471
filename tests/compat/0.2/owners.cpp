/* A C++11 host of 0.2: results, and owners that release what they hold. */
#include "expect.h"

#include <headless.h>
#include <ringfx/ringfx.hpp>

static ringfx::Document open_document() {
    ringfx_document_desc desc{};
    desc.text = R"({"layers": [{"drag": 2}]})";
    ringfx::Document document = ringfx::Document::open(desc).value();
    document.set_json("layers[0].drag", "3", 0).check();
    const ringfx::Result refused = document.set_json("layers[0].drag", "-1", 0);
    EXPECT(!refused && refused.code() == RINGFX_INVALID);
    const ringfx::Expected<ringfx_value> drag = document.get("layers[0].drag");
    EXPECT(drag && drag.value().number == 3);

    ringfx_result thrown = RINGFX_OK;
    try {
        refused.check();
    } catch (const ringfx::Error &error) {
        thrown = error.code();
    }
    EXPECT(thrown == RINGFX_INVALID);
    return document;
}

static void own_emitters() {
    ringfx_context_desc context_desc{};
    context_desc.load = headless_load;
    ringfx::Context context = ringfx::Context::create(context_desc).value();
    ringfx_world_desc world_desc{};
    world_desc.capacity = 16;
    ringfx::World world = ringfx::World::create(context, world_desc).value();
    const ringfx::Effect effect = open_document().upload(world, nullptr).value();

    ringfx_emitter_desc desc{};
    desc.effect = effect;
    const ringfx_emitter detached = world.emitter_create(desc).value().detach();
    ringfx_emitter scoped{};
    {
        const ringfx::Emitter emitter = world.emitter_create(desc).value();
        scoped = emitter.id();
        world.emitter_stop(emitter).ignore();
    }
    EXPECT(world.emitter_is_alive(detached) && !ringfx_emitter_is_alive(world.handle(), scoped));

    /* The effect outlives its world. */
    world.destroy();
    EXPECT(!world);
}

int main() try {
    EXPECT(ringfx::abi_matches());
    Headless *gl = headless_create(nullptr);
    EXPECT(gl != nullptr);
    own_emitters();
    headless_destroy(gl);
    return EXIT_SUCCESS;
} catch (const std::exception &error) {
    print_message(nullptr, error.what());
    return EXIT_FAILURE;
}
