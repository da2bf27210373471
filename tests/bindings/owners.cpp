/* owners EFFECT.json: the owners of ringfx.hpp release once, in any order, and results tell. */
#include "../../bindings/cpp/offscreen.hpp"

#include <ringfx/ringfx.hpp>

#include <string>

#define CHECK(condition) ((condition) ? (void)0 : fail(#condition, __LINE__))

static void fail(const char *condition, int line) {
    std::fprintf(stderr, "owners.cpp:%d: FAILED: %s\n", line, condition);
    std::exit(1);
}

struct Host {
    int blocks = 0;
    std::string log;
};

static ringfx::Context make_context(Host &host) {
    ringfx_context_desc desc{};
    desc.load = eglGetProcAddress;
    desc.allocator.allocate = [](void *user, size_t size) {
        static_cast<Host *>(user)->blocks++;
        return std::malloc(size);
    };
    desc.allocator.free = [](void *user, void *memory) {
        static_cast<Host *>(user)->blocks -= memory != nullptr;
        std::free(memory);
    };
    desc.log.write = [](void *user, const char *text) { static_cast<Host *>(user)->log += text; };
    desc.allocator.user = desc.log.user = &host;
    return ringfx::Context::create(desc).value();
}

static ringfx::World make_world(ringfx::Context &context) {
    ringfx_world_desc desc{};
    desc.capacity = 10000;
    return ringfx::World::create(context, desc).value();
}

static ringfx::Emitter play(ringfx::World &world, ringfx_effect effect) {
    ringfx_emitter_desc desc{};
    desc.effect = effect;
    return world.emitter_create(desc).value();
}

static void an_id_is_released_by_its_last_owner(ringfx::World &world, ringfx_effect effect) {
    ringfx::Emitter first = play(world, effect);
    ringfx::Emitter second = play(world, effect);
    const ringfx_emitter kept = first, replaced = second;
    second = std::move(first);
    CHECK(world.emitter_is_alive(kept) && !world.emitter_is_alive(replaced));
    { const ringfx::Emitter last = std::move(second); }
    CHECK(!world.emitter_is_alive(kept));
    CHECK(world.emitter_is_alive(play(world, effect).detach()));
}

static void an_emitter_that_has_gone_is_not_released_again(ringfx::World &world,
                                                           ringfx_effect effect) {
    const ringfx::Emitter emitter = play(world, effect);
    world.reset().check();
}

static void a_failure_has_no_value(ringfx::World &world) {
    ringfx::Expected<ringfx::Effect> missing = world.effect_load("missing.json");
    CHECK(!missing && missing.code() == RINGFX_IO_ERROR);
    ringfx_result thrown = RINGFX_OK;
    try {
        missing.value();
    } catch (const ringfx::Error &error) {
        thrown = error.code();
    }
    CHECK(thrown == RINGFX_IO_ERROR);
    CHECK(ringfx::World().update(0).code() == RINGFX_INVALID);
}

static void a_document_uploads_an_owned_effect(ringfx::World &world, const char *path) {
    ringfx_document_desc desc{};
    desc.path = path;
    const ringfx::Document document = ringfx::Document::open(desc).value();
    CHECK(document.get("layers[0].spawn.rate").value().number == 2000);
    ringfx::Effect effect = document.upload(world, nullptr).value();
    const ringfx_effect id = effect;
    CHECK(world.effect_get_info(id).value().layer_count == 1);
    effect.release();
    CHECK(world.effect_get_info(id).code() == RINGFX_INVALID);
}

int main(int, char **argv) try {
    offscreen::open();
    Host host;
    {
        /* These outlive their world, as the world does its context. */
        ringfx::Effect effect;
        ringfx::Emitter emitter;
        ringfx::World world;
        ringfx::Context context = make_context(host);
        world = make_world(context);
        effect = world.effect_load(argv[1]).value();
        an_id_is_released_by_its_last_owner(world, effect);
        an_emitter_that_has_gone_is_not_released_again(world, effect);
        CHECK(host.log.empty());
        a_failure_has_no_value(world);
        a_document_uploads_an_owned_effect(world, argv[1]);
        emitter = play(world, effect);
        CHECK(host.blocks > 0);
        host.log.clear();
    }
    CHECK(host.blocks == 0 && host.log.empty());
    return 0;
} catch (const std::exception &error) {
    fail(error.what(), __LINE__);
}
