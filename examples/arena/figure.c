#include "figure.h"

#include <stddef.h>

#define PATH_RADIUS 3.0F
#define WALKING_SPEED 1.3F
#define SWING_PERIOD 1.5F

enum {
    PROFILE_KEYS = 9,
    SWORD_ARM = 1
};

/* At rest it runs straight up or down from its root, and bends at `joint` of its length. */
typedef struct Limb {
    vec3 root;
    float length, joint, flatness;
    float radii[PROFILE_KEYS];
} Limb;

static const Limb limbs[LIMBS] = {
    {{0, 0.82F, 0},
     1.04F,
     0.7F,
     0.72F,
     {0.13F, 0.2F, 0.18F, 0.21F, 0.26F, 0.24F, 0.07F, 0.15F, 0.1F}},
    {{-0.28F, 1.5F, 0},
     -0.72F,
     0.48F,
     1,
     {0.07F, 0.085F, 0.075F, 0.062F, 0.055F, 0.06F, 0.05F, 0.04F, 0.055F}},
    {{0.28F, 1.5F, 0},
     -0.72F,
     0.48F,
     1,
     {0.07F, 0.085F, 0.075F, 0.062F, 0.055F, 0.06F, 0.05F, 0.04F, 0.055F}},
    {{-0.11F, 0.98F, 0},
     -0.98F,
     0.5F,
     1,
     {0.09F, 0.11F, 0.1F, 0.085F, 0.07F, 0.08F, 0.065F, 0.05F, 0.09F}},
    {{0.11F, 0.98F, 0},
     -0.98F,
     0.5F,
     1,
     {0.09F, 0.11F, 0.1F, 0.085F, 0.07F, 0.08F, 0.065F, 0.05F, 0.09F}},
};

/* The position's W is the first bone, and the normal's the weight of the next. */
static Vertex rest_vertex(int limb_index, int ring, int side) {
    const Limb *limb = &limbs[limb_index];
    const float along = (float)ring / (RINGS - 1), angle = 2 * GLM_PIf * (float)side / SIDES;
    const bool end = ring == 0 || ring == RINGS - 1;
    const float radius = end ? 0 : (limb->radii[ring / 2] + limb->radii[(ring + 1) / 2]) / 2;
    const float cap = end ? (ring ? 9 : -9) * limb->length : 0;
    const float height = glm_clamp(along, 0.04F, 0.97F) * limb->length;
    return (Vertex){.position = {limb->root[0] + radius * cosf(angle), limb->root[1] + height,
                                 radius * limb->flatness * sinf(angle), 2 * (float)limb_index},
                    .normal = {cosf(angle), cap, sinf(angle),
                               glm_smoothstep(limb->joint - 0.1F, limb->joint + 0.1F, along)}};
}

Figure figure_create(ringfx_world *world) {
    static Vertex vertices[FIGURE_VERTICES];
    static float positions[FIGURE_VERTICES][3];
    static uint32_t indices[FIGURE_INDICES];
    uint32_t *next = indices;
    for (int i = 0; i < FIGURE_VERTICES; i++) {
        const int ring = i / SIDES % RINGS, beside = i - i % SIDES + (i + 1) % SIDES;
        vertices[i] = rest_vertex(i / (RINGS * SIDES), ring, i % SIDES);
        glm_vec3_copy(vertices[i].position, positions[i]);
        const int quad[] = {i, beside, i + SIDES, beside, beside + SIDES, i + SIDES};
        for (size_t k = 0; ring + 1 < RINGS && k < COUNT(quad); k++)
            *next++ = (uint32_t)quad[k];
    }
    Figure figure = {.program = make_program("skin.comp", NULL),
                     .rest = make_buffer(vertices, sizeof vertices),
                     .skinned = make_buffer(vertices, sizeof vertices),
                     .indices = make_buffer(indices, sizeof indices)};
    const ringfx_mesh_desc desc = {.positions = positions[0],
                                   .vertex_count = FIGURE_VERTICES,
                                   .indices = indices,
                                   .index_count = FIGURE_INDICES,
                                   .live = true};
    REQUIRE(ringfx_mesh_create(world, &desc, &figure.mesh));
    return figure;
}

static void turn_about(mat4 bone, const Limb *limb, float along, float angle, vec3 axis) {
    glm_rotate_at(bone, (vec3){limb->root[0], limb->root[1] + along * limb->length, 0}, angle,
                  axis);
}

void figure_stance(float time, Stance *stance) {
    const float stride = sinf(5.5F * time), lift = cosf(5.5F * time);
    const float phase = fmodf(time + SWING_PERIOD, SWING_PERIOD) / SWING_PERIOD;
    const float swing = glm_smoothstep(0.6F, 0.78F, phase) - glm_smoothstep(0, 0.55F, phase) + 1;
    const float pitches[LIMBS][2] = {{0.08F, 0},
                                     {-2.5F + 1.7F * swing, -0.3F},
                                     {0.6F * stride, -0.6F},
                                     {0.5F * stride - 0.15F, 0.45F - 0.4F * lift},
                                     {-0.5F * stride - 0.15F, 0.45F + 0.4F * lift}};
    mat4 body;
    glm_rotate_make(body, -time * WALKING_SPEED / PATH_RADIUS, GLM_YUP);
    glm_translate(body, (vec3){PATH_RADIUS, -0.05F * stride * stride, 0});
    for (size_t i = 0; i < LIMBS; i++) {
        vec4 *upper = stance->bones[2 * i], *lower = stance->bones[2 * i + 1];
        glm_mat4_copy(i == 1 || i == 2 ? stance->bones[0] : body, upper);
        if (i <= SWORD_ARM)
            turn_about(upper, &limbs[i], 0, (i ? 1.9F : 0.9F) * (swing - 0.6F), GLM_YUP);
        turn_about(upper, &limbs[i], 0, pitches[i][0], GLM_XUP);
        glm_mat4_copy(upper, lower);
        turn_about(lower, &limbs[i], limbs[i].joint, pitches[i][1], GLM_XUP);
    }
    const Limb *arm = &limbs[SWORD_ARM];
    glm_translate_to(stance->bones[2 * SWORD_ARM + 1],
                     (vec3){arm->root[0], arm->root[1] + 0.93F * arm->length, 0}, stance->sword);
    glm_rotate(stance->sword, 2.4F, GLM_XUP);
}

void figure_skin(const Figure *figure, ringfx_world *world, ringfx_stream *stream, float time,
                 float dt) {
    Stance stances[2];
    figure_stance(time, &stances[0]);
    figure_stance(time - dt, &stances[1]);
    ringfx_slice slice;
    REQUIRE(ringfx_stream_upload(stream, stances, sizeof stances, UINT64_MAX, &slice));
    glBindBufferRange(GL_UNIFORM_BUFFER, 0, slice.buffer, (GLintptr)slice.offset,
                      (GLsizeiptr)slice.size);
    glBindBuffersBase(GL_SHADER_STORAGE_BUFFER, 0, 2, (GLuint[]){figure->rest, figure->skinned});
    glUseProgram(figure->program);
    glDispatchCompute(FIGURE_VERTICES / SIDES, 1, 1);
    glMemoryBarrier(GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);

    const ringfx_mesh_vertices vertices = {.gl_buffer = figure->skinned,
                                           .normal_offset = offsetof(Vertex, normal),
                                           .stride = sizeof(Vertex),
                                           .has_normals = true,
                                           .seconds = dt};
    REQUIRE(ringfx_mesh_refresh(world, figure->mesh, &vertices));
}
