/* Emission from a mesh in the host's buffer. */
#include "engine.h"

typedef struct Vertex {
    float uv[2], position[3], normal[3];
} Vertex;

typedef struct Figure {
    ringfx_mesh mesh;
    ringfx_emitter emitter;
    ringfx_mesh_vertices vertices;
} Figure;

enum {
    BUFFER_START = 1000
};

/* Two triangles, which face +Z. The second lies at Z = 5, and is `wider` times as wide. */
static void pose(const Figure *figure, float wider, float lift) {
    Vertex vertices[6] = {0};
    for (int i = 0; i < 6; i++) {
        vertices[i].position[0] = i % 3 == 1 ? (i < 3 ? 1 : wider) : 0;
        vertices[i].position[1] = (float)(i % 3 == 2) + lift;
        vertices[i].position[2] = i < 3 ? 0 : 5;
        vertices[i].normal[0] = 2;
    }
    glNamedBufferSubData(figure->vertices.gl_buffer, BUFFER_START, sizeof vertices, vertices);
    ASSERT_OK(ringfx_mesh_refresh(studio.world, figure->mesh, &figure->vertices));
}

static Figure make_figure(ringfx_velocity velocity) {
    static const float rest[6][3] = {{0}, {1}, {0, 1}, {0}, {1}, {0, 1}};
    static const uint32_t indices[] = {3, 4, 5, 0, 1, 2};
    use_world((ringfx_world_desc){.capacity = 4096});
    Figure figure = {.vertices = {.gl_buffer = make_buffer(NULL, BUFFER_START + sizeof(Vertex[6])),
                                  .position_offset = BUFFER_START + offsetof(Vertex, position),
                                  .normal_offset = BUFFER_START + offsetof(Vertex, normal),
                                  .stride = sizeof(Vertex)}};
    const ringfx_mesh_desc desc = {.positions = rest[0],
                                   .vertex_count = 6,
                                   .indices = indices,
                                   .index_count = 6,
                                   .live = true};
    ASSERT_OK(ringfx_mesh_create(studio.world, &desc, &figure.mesh));
    figure.emitter = PLAY({.shape = {.type = RINGFX_SHAPE_MESH, .mesh = builtin(RINGFX_MESH_CUBE)},
                           LASTING,
                           .velocity = velocity});
    ASSERT_OK(ringfx_emitter_set_mesh(studio.world, figure.emitter, figure.mesh));
    return figure;
}

static Particles bear(const Figure *figure, uint32_t count) {
    ASSERT_OK(ringfx_emitter_clear(studio.world, figure->emitter));
    ASSERT_OK(ringfx_emitter_burst(studio.world, figure->emitter, 0, count));
    step(FRAME);
    const Particles particles = read_particles(studio.world);
    ck_assert_uint_eq(particles.count, count);
    return particles;
}

DRAW_TEST(births_are_even_by_area_as_the_mesh_changes) {
    const Figure figure = make_figure((ringfx_velocity){0});
    const float widths[] = {3, 0.25F, 0};
    for (uint32_t turn = 0; turn < COUNT(widths); turn++) {
        pose(&figure, widths[turn], 0);
        const Particles particles = bear(&figure, 4000);
        uint32_t on_second = 0;
        for (uint32_t i = 0; i < particles.count; i++) {
            const float *at = particles.at[i].position;
            on_second += at[2] > 2;
            ck_assert(at[0] >= 0 && at[1] >= 0 &&
                      at[0] / (at[2] > 2 ? widths[turn] : 1) + at[1] < 1.001F);
        }
        ASSERT_NEAR(on_second / 4000.0, widths[turn] / (1 + widths[turn]), 0.025);
        free(particles.at);
    }
}

DRAW_LOOP_TEST(births_take_the_normals_and_the_velocity_of_the_surface, 2) {
    Figure figure = make_figure((ringfx_velocity){.outward = {.min = 3}, .inherit = 0.5F});
    figure.vertices.has_normals = _i;
    figure.vertices.seconds = 0.25F;
    for (int lift = 0; lift < 2; lift++) {
        pose(&figure, 1, 10 + (float)lift);
        const Particles particles = bear(&figure, 20);
        for (uint32_t i = 0; i < particles.count; i++)
            ck_assert(glm_vec3_distance(particles.at[i].velocity,
                                        (vec3){_i ? 3 : 0, 2 * (float)lift, _i ? 0 : 3}) < 0.01F);
        free(particles.at);
    }
}

DRAW_TEST(emitter_keeps_a_released_mesh_until_it_takes_its_own_again) {
    const Figure figure = make_figure((ringfx_velocity){0});
    pose(&figure, 1, 10);
    ASSERT_OK(ringfx_mesh_release(studio.world, figure.mesh));
    ASSERT_OK(ringfx_world_trim(studio.world));
    free(bear(&figure, 1).at);
    ck_assert(particle_of(figure.emitter).position[1] >= 10);
    ASSERT_OK(ringfx_emitter_set_mesh(studio.world, figure.emitter, (ringfx_mesh){0}));
    free(bear(&figure, 1).at);
    ck_assert(particle_of(figure.emitter).position[1] < 1);
}

DRAW_TEST(vertices_that_cannot_be_read_are_refused_by_name) {
    const Figure figure = make_figure((ringfx_velocity){0});
    ringfx_mesh_vertices bad[] = {figure.vertices, figure.vertices, figure.vertices};
    bad[0].stride = 34;
    bad[1].position_offset += 16;
    bad[2].gl_buffer = 9999;
    const char *const names[] = {"stride", "bytes", "gl_buffer"};
    for (uint32_t i = 0; i < COUNT(bad); i++) {
        ASSERT_RESULT(ringfx_mesh_refresh(studio.world, figure.mesh, &bad[i]), RINGFX_INVALID);
        ASSERT_CONTAINS(gpu.log.last, names[i]);
    }
    ASSERT_RESULT(ringfx_mesh_refresh(studio.world, builtin(RINGFX_MESH_CUBE), &figure.vertices),
                  RINGFX_INVALID);
    const ringfx_effect_desc drawn = {.layers = &(ringfx_layer_desc){.mesh = figure.mesh},
                                      .layer_count = 1};
    ASSERT_RESULT(ringfx_effect_create(studio.world, &drawn, &(ringfx_effect){0}), RINGFX_INVALID);
    ASSERT_CONTAINS(gpu.log.last, "live");
}
