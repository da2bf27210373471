/* What is refused, and what a world does not pay for. */
#include "rig.h"

static Rig make_empty_rig(void) {
    return (Rig){.world = make_world(&(ringfx_world_desc){.capacity = 256})};
}

static void zero(const float position[3], float value[3]) {
    (void)position;
    value[0] = 0;
}

static GLuint make_texture(GLenum target, GLenum format) {
    GLuint texture = 0;
    glCreateTextures(target, 1, &texture);
    if (format && target == GL_TEXTURE_3D)
        glTextureStorage3D(texture, 1, format, 2, 2, 2);
    else if (format)
        glTextureStorage2D(texture, 1, format, 2, 2);
    return texture;
}

static const float identity[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};

GPU_TEST(a_wrong_collider_is_refused_by_the_name_of_its_field) {
    const Rig rig = make_empty_rig();
    const ringfx_field field = make_field(&rig, 1, zero);
    const GLuint depth = make_texture(GL_TEXTURE_2D, GL_DEPTH_COMPONENT32F);
    const struct {
        const char *name;
        ringfx_collider_desc desc;
    } faults[] = {
        {"type", {.type = (ringfx_collider_type)6}},
        {"position", {.position = {0, NAN, 0}}},
        {"rotation", {.rotation = {0, 0, 0, INFINITY}}},
        {"normal", {.normal = {NAN, 1, 0}}},
        {"radius", {RINGFX_COLLIDER_SPHERE, .radius = -1}},
        {"radius", {RINGFX_COLLIDER_SPHERE, .radius = 0}},
        {"radius", {RINGFX_COLLIDER_CAPSULE, .length = 1}},
        {"length", {RINGFX_COLLIDER_CAPSULE, .radius = 1, .length = -1}},
        {"size", {RINGFX_COLLIDER_BOX, .size = {1, -1, 1}}},
        {"size", {RINGFX_COLLIDER_BOX, .radius = 1}},
        {"size", {RINGFX_COLLIDER_FIELD, .size = {1, 0, 1}, .field = field}},
        {"field", {RINGFX_COLLIDER_FIELD, .size = {1, 1, 1}}},
        {"field", {RINGFX_COLLIDER_FIELD, .size = {1, 1, 1}, .field = {field.id + 1}}},
        {"gl_texture", {RINGFX_COLLIDER_DEPTH, .depth = {0, identity, identity, .thickness = 1}}},
        {"gl_texture",
         {RINGFX_COLLIDER_DEPTH,
          .depth = {make_texture(GL_TEXTURE_3D, GL_R32F), identity, identity, .thickness = 1}}},
        {"view", {RINGFX_COLLIDER_DEPTH, .depth = {depth, NULL, identity, .thickness = 1}}},
        {"view",
         {RINGFX_COLLIDER_DEPTH, .depth = {depth, (float[16]){NAN}, identity, .thickness = 1}}},
        {"projection",
         {RINGFX_COLLIDER_DEPTH, .depth = {depth, identity, (float[16]){0}, .thickness = 1}}},
        {"thickness",
         {RINGFX_COLLIDER_DEPTH, .depth = {depth, identity, identity, .thickness = -1}}},
    };
    ringfx_collider kept = add_collider(&rig, &(ringfx_collider_desc){0}), made;
    for (uint32_t i = 0; i < COUNT(faults); i++) {
        ck_assert_msg(ringfx_collider_create(rig.world, &faults[i].desc, &made) == RINGFX_INVALID,
                      "case %u", i);
        ASSERT_CONTAINS(gpu.log.last, faults[i].name);
        ASSERT_RESULT(ringfx_collider_set(rig.world, kept, &faults[i].desc), RINGFX_INVALID);
    }
    ASSERT_RESULT(ringfx_collider_create(rig.world, NULL, &made), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_collider_create(rig.world, &(ringfx_collider_desc){0}, NULL),
                  RINGFX_INVALID);
    ASSERT_OK(ringfx_collider_release(rig.world, kept));
    ASSERT_RESULT(ringfx_collider_release(rig.world, kept), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_collider_set(rig.world, kept, &(ringfx_collider_desc){0}), RINGFX_INVALID);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_wrong_force_or_field_is_refused_by_name) {
    const Rig rig = make_empty_rig();
    const ringfx_field stale = make_field(&rig, 1, zero);
    ASSERT_OK(ringfx_field_release(rig.world, stale));
    const struct {
        const char *name;
        ringfx_force_desc desc;
    } faults[] = {
        {"type", {.type = (ringfx_force_type)5}},
        {"strength", {.strength = NAN}},
        {"radius", {.radius = -1}},
        {"duration", {.duration = -1}},
        {"field", {RINGFX_FORCE_FIELD, .size = {1, 1, 1}}},
        {"field", {RINGFX_FORCE_FIELD, .size = {1, 1, 1}, .field = stale}},
        {"size", {RINGFX_FORCE_FIELD, .field = make_field(&rig, 1, zero)}},
    };
    ringfx_force force;
    for (uint32_t i = 0; i < COUNT(faults); i++) {
        ASSERT_RESULT(ringfx_force_create(rig.world, &faults[i].desc, &force), RINGFX_INVALID);
        ASSERT_CONTAINS(gpu.log.last, faults[i].name);
    }
    ASSERT_RESULT(ringfx_force_create(rig.world, &(ringfx_force_desc){0}, NULL), RINGFX_INVALID);
    const GLuint textures[] = {0, 9999, make_texture(GL_TEXTURE_2D, GL_R32F),
                               make_texture(GL_TEXTURE_3D, 0),
                               make_texture(GL_TEXTURE_3D, GL_R32UI)};
    for (uint32_t i = 0; i < COUNT(textures); i++) {
        ringfx_field field;
        ASSERT_RESULT(ringfx_field_create(rig.world, &(ringfx_field_desc){textures[i]}, &field),
                      RINGFX_INVALID);
        ASSERT_CONTAINS(gpu.log.last, "gl_texture");
    }
    ringfx_world_destroy(rig.world);
}

GPU_TEST(the_last_collider_and_force_within_the_limits_act_and_one_more_is_refused) {
    const ringfx_layer_desc layer = {
        .lifetime.min = LONG_LIFE, .collision.enabled = true, .events.collision = true};
    const Rig rig = make_rig(NULL, &layer, 1);
    ringfx_collider collider = {0}, extra;
    ringfx_force force = {0};
    const ringfx_force_desc wind = {RINGFX_FORCE_WIND, .direction = {1, 0, 0}, .strength = 1};
    for (int i = 1; i <= RINGFX_MAX_COLLIDERS; i++)
        collider = add_collider(
            &rig, &(ringfx_collider_desc){.position = {0, (float)(i - RINGFX_MAX_COLLIDERS), 0}});
    for (int i = 0; i < RINGFX_MAX_FORCES; i++)
        ASSERT_OK(ringfx_force_create(rig.world, &wind, &force));
    ASSERT_RESULT(ringfx_collider_create(rig.world, &(ringfx_collider_desc){0}, &extra),
                  RINGFX_FULL);
    ASSERT_CONTAINS(gpu.log.last, "64");
    ASSERT_RESULT(ringfx_force_create(rig.world, &wind, &(ringfx_force){0}), RINGFX_FULL);
    ASSERT_CONTAINS(gpu.log.last, "32");

    place_particle(&rig, VECTOR(0, 1, 0), VECTOR(0, -4, 0));
    run_frames(rig.world, 1, 1);
    ASSERT_VECTOR(only_particle(&rig).velocity, VECTOR(RINGFX_MAX_FORCES, 0, 0), 1e-3F);
    ck_assert_float_eq_tol(only_particle(&rig).position[1], 0, 1e-4F);
    layer_steady_begin();
    ASSERT_OK(ringfx_collider_release(rig.world, collider));
    ASSERT_OK(ringfx_force_release(rig.world, force));
    add_collider(&rig, &(ringfx_collider_desc){0});
    ASSERT_OK(ringfx_force_create(rig.world, &wind, &force));
    run_frames(rig.world, 1, FRAME);
    layer_steady_end();
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_world_has_four_fields_and_one_depth_collider) {
    const Rig rig = make_empty_rig();
    ringfx_collider_desc solid = {RINGFX_COLLIDER_FIELD, .size = {1, 1, 1}};
    for (int i = 0; i < RINGFX_MAX_FIELDS; i++)
        solid.field = make_field(&rig, 1, zero);
    const ringfx_collider user = add_collider(&rig, &solid);
    const ringfx_field_desc fifth = {make_texture(GL_TEXTURE_3D, GL_R16F)};
    ringfx_field field;
    ASSERT_OK(ringfx_field_release(rig.world, solid.field));
    ASSERT_RESULT(ringfx_field_create(rig.world, &fifth, &field), RINGFX_FULL);
    ASSERT_OK(ringfx_collider_set(rig.world, user, &(ringfx_collider_desc){0}));
    ASSERT_OK(ringfx_field_create(rig.world, &fifth, &field));

    const ringfx_collider_desc depth = {RINGFX_COLLIDER_DEPTH,
                                        .depth = {make_texture(GL_TEXTURE_2D, GL_DEPTH_COMPONENT24),
                                                  identity, identity, .thickness = 1}};
    const ringfx_collider first = add_collider(&rig, &depth);
    ASSERT_OK(ringfx_collider_set(rig.world, first, &depth));
    ck_assert_int_ne(ringfx_collider_set(rig.world, user, &depth), RINGFX_OK);
    ASSERT_CONTAINS(gpu.log.last, "depth");
    ASSERT_OK(ringfx_collider_release(rig.world, first));
    ASSERT_OK(ringfx_collider_set(rig.world, user, &depth));
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_cycle_of_layers_and_a_generation_too_many_are_refused) {
    const Rig rig = make_empty_rig();
    ringfx_child children[] = {
        {.layer = "1"}, {.layer = "2"}, {.layer = "3"}, {.layer = "4"}, {.layer = "5"}};
    ringfx_layer_desc layers[RINGFX_MAX_GENERATIONS + 2] = {0};
    for (uint32_t i = 0; i < COUNT(children); i++)
        layers[i] = (ringfx_layer_desc){.children = &children[i], .child_count = 1};
    const ringfx_effect_desc desc = {.layers = layers, .layer_count = COUNT(layers)};
    ringfx_effect effect;
    ASSERT_RESULT(ringfx_effect_create(rig.world, &desc, &effect), RINGFX_TOO_LARGE);
    ASSERT_CONTAINS(gpu.log.last, "4 generations");
    children[2].layer = "0";
    ASSERT_RESULT(ringfx_effect_create(rig.world, &desc, &effect), RINGFX_INVALID);
    ASSERT_CONTAINS(gpu.log.last, "cycle");
    ringfx_world_destroy(rig.world);
}

typedef struct Cost {
    uint64_t gpu_bytes, dispatches;
} Cost;

static Cost cost_of_a_frame(const Rig *rig) {
    run_frames(rig->world, 2, FRAME);
    const uint64_t before = layer_counts().dispatches;
    run_frames(rig->world, 1, FRAME);
    ringfx_memory memory;
    ASSERT_OK(ringfx_context_get_memory(gpu.context, &memory));
    return (Cost){memory.gpu_bytes, layer_counts().dispatches - before};
}

GPU_TEST(a_world_that_uses_no_interaction_has_no_memory_or_pass_for_it) {
    const ringfx_layer_desc layer = {.spawn.rate = 600};
    Rig rig = make_rig(
        &(ringfx_world_desc){.capacity = 1 << 16, .child_capacity = 1, .event_capacity = 1}, &layer,
        1);
    const Cost least = cost_of_a_frame(&rig);
    ringfx_world_destroy(rig.world);

    rig = make_rig(&(ringfx_world_desc){.capacity = 1 << 17,
                                        .child_capacity = 1 << 18,
                                        .event_capacity = 1 << 18},
                   &layer, 1);
    add_collider(&rig, &(ringfx_collider_desc){0});
    const Cost roomy = cost_of_a_frame(&rig);
    /* The record, the owner, the dead list and the draw list come to 44 bytes at most. */
    ck_assert_uint_le(roomy.gpu_bytes - least.gpu_bytes, 44 << 16);
    /* Simulate, plan and spawn. */
    ck_assert_uint_eq(roomy.dispatches, 3);

    ASSERT_OK(ringfx_force_create(rig.world, &(ringfx_force_desc){.duration = 1}, NULL));
    ck_assert_uint_eq(cost_of_a_frame(&rig).dispatches, 4);
    run_frames(rig.world, 1, 1);
    ck_assert_uint_eq(cost_of_a_frame(&rig).dispatches, 3);
    ringfx_world_destroy(rig.world);
}
