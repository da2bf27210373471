#include "renderer.h"

#include <stddef.h>

/* ringfx uses uniform bindings 0 to 2 and texture units 0 to 14, so what its shaders share with
 * ours lies above those. */
enum {
    BINDING_DRAW = 0,
    BINDING_FRAME = 3,
    BINDING_LIGHTS = 4,
    UNIT_SHADOW = 15,
    UNIT_TRANSMITTANCE = 16,
    SHADOW_SIDE = 1024,
    BLOOM_LEVELS = 6,
    CUBE_VERTICES = 36
};

typedef struct Camera {
    mat4 view, projection;
    mat4 now, before; /* projection times view, in this frame and the last */
} Camera;

/* As scene.vert has it. */
typedef struct Draw {
    mat4 model, to_clip, to_previous_clip;
    vec4 color;
} Draw;

static GLuint make_cube(void) {
    static const int corners[] = {0, 1, 2, 2, 1, 3};
    Vertex vertices[CUBE_VERTICES] = {0};
    for (int i = 0; i < CUBE_VERTICES; i++) {
        const int axis = i / 12, corner = corners[i % 6];
        vertices[i].normal[axis] = i / 6 % 2 ? 1 : -1;
        vertices[i].position[axis] = vertices[i].normal[axis] / 2;
        vertices[i].position[(axis + 1) % 3] = corner % 2 ? 0.5F : -0.5F;
        vertices[i].position[(axis + 2) % 3] = corner / 2 ? 0.5F : -0.5F;
        glm_vec3_copy(vertices[i].position, vertices[i].previous);
    }
    return make_buffer(vertices, sizeof vertices);
}

void renderer_create(ringfx_stream *stream, int width, int height, Renderer *renderer) {
    *renderer =
        (Renderer){.width = width,
                   .height = height,
                   .stream = stream,
                   .scene_program = make_program("scene.vert", "scene.frag"),
                   .resolve_program = make_program("screen.vert", "resolve.frag"),
                   .present_program = make_program("screen.vert", "present.frag"),
                   .cube = make_cube(),
                   .lights = make_buffer(NULL, 16 + LIGHTS * sizeof(ringfx_gathered_light)),
                   .color = make_texture(GL_RGBA16F, width, height, 1),
                   .motion = make_texture(GL_RGBA16F, width, height, 1),
                   .depth = make_texture(GL_DEPTH_COMPONENT32F, width, height, 1),
                   .shadow = make_texture(GL_DEPTH_COMPONENT32F, SHADOW_SIDE, SHADOW_SIDE, 1),
                   .transmittance = make_texture(GL_R16F, SHADOW_SIDE, SHADOW_SIDE, 1)};
    glTextureParameteri(renderer->shadow, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    renderer->scene_target = make_framebuffer(renderer->color, renderer->motion, renderer->depth);
    renderer->color_target = make_framebuffer(renderer->color, 0, renderer->depth);
    renderer->motion_target = make_framebuffer(renderer->motion, 0, renderer->depth);
    renderer->shadow_target = make_framebuffer(renderer->transmittance, 0, renderer->shadow);
    for (int i = 0; i < 2; i++) {
        renderer->history[i] = make_texture(GL_RGBA16F, width, height, BLOOM_LEVELS);
        renderer->history_targets[i] = make_framebuffer(renderer->history[i], 0, 0);
    }
    glCreateVertexArrays(1, &renderer->empty_array);
    glCreateVertexArrays(1, &renderer->vertex_array);
    for (GLuint i = 0; i < 3; i++) {
        glEnableVertexArrayAttrib(renderer->vertex_array, i);
        glVertexArrayAttribFormat(renderer->vertex_array, i, 3, GL_FLOAT, GL_FALSE,
                                  i * (GLuint)sizeof(vec4));
        glVertexArrayAttribBinding(renderer->vertex_array, i, 0);
    }
}

static void set_draw(const Renderer *renderer, Camera *camera, mat4 model, mat4 previous_model,
                     vec3 color) {
    Draw draw;
    glm_mat4_copy(model, draw.model);
    glm_mat4_mul(camera->now, model, draw.to_clip);
    glm_mat4_mul(camera->before, previous_model, draw.to_previous_clip);
    glm_vec4(color, 1, draw.color);
    ringfx_slice slice;
    REQUIRE(ringfx_stream_upload(renderer->stream, &draw, sizeof draw, UINT64_MAX, &slice));
    glBindBufferRange(GL_UNIFORM_BUFFER, BINDING_DRAW, slice.buffer, (GLintptr)slice.offset,
                      sizeof draw);
}

/* `frames` has its parent's place in this frame and in the last. */
static void draw_box(const Renderer *renderer, Camera *camera, mat4 frames[2], vec3 centre,
                     vec3 size, vec3 color) {
    mat4 models[2];
    for (int i = 0; i < 2; i++) {
        glm_translate_to(frames[i], centre, models[i]);
        glm_scale(models[i], size);
    }
    set_draw(renderer, camera, models[0], models[1], color);
    glDrawArrays(GL_TRIANGLES, 0, CUBE_VERTICES);
}

static void draw_scene(const Renderer *renderer, const Game *game, Camera *camera, float dt) {
    mat4 still[2], swords[2];
    for (int i = 0; i < 2; i++) {
        Stance stance;
        figure_stance(game->round.time - FIXED_STEP - (float)i * dt, &stance);
        glm_mat4_copy(stance.sword, swords[i]);
        glm_mat4_identity(still[i]);
    }
    glUseProgram(renderer->scene_program);
    glBindVertexArray(renderer->vertex_array);
    glVertexArrayVertexBuffer(renderer->vertex_array, 0, game->figure.skinned, 0, sizeof(Vertex));
    glVertexArrayElementBuffer(renderer->vertex_array, game->figure.indices);
    set_draw(renderer, camera, still[0], still[1], (vec3){0.1F, 0.09F, 0.1F});
    glDrawElements(GL_TRIANGLES, FIGURE_INDICES, GL_UNSIGNED_INT, NULL);

    vec3 steel = {0.7F, 0.75F, 0.8F}, stone = {0.4F, 0.36F, 0.32F}, foot;
    glVertexArrayVertexBuffer(renderer->vertex_array, 0, renderer->cube, 0, sizeof(Vertex));
    draw_box(renderer, camera, swords, (vec3){0, 0.52F, 0}, (vec3){0.02F, 1.26F, 0.06F}, steel);
    draw_box(renderer, camera, swords, (vec3){0, 0.12F, 0}, (vec3){0.04F, 0.04F, 0.26F}, steel);
    for (int i = 0; i < PILLARS; i++) {
        pillar_position(i, foot);
        draw_box(renderer, camera, still, foot, (vec3){0.7F, 2 * PILLAR_HEIGHT, 0.7F}, stone);
        draw_box(renderer, camera, still, foot, (vec3){1, 0.6F, 1}, stone);
        foot[1] = PILLAR_HEIGHT - 0.1F;
        draw_box(renderer, camera, still, foot, (vec3){0.95F, 0.25F, 0.95F}, stone);
    }
    draw_box(renderer, camera, still, (vec3){0, -0.5F, 0}, (vec3){120, 1, 120}, stone);
}

/* Solids go into the shadow map, and smoke in front of those into the transmittance. */
static void draw_shadows(const Renderer *renderer, const Game *game, Camera *sun) {
    glBindTextures(UNIT_SHADOW, 2, NULL);
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_target);
    glViewport(0, 0, SHADOW_SIDE, SHADOW_SIDE);
    glClearBufferfv(GL_COLOR, 0, (float[]){1, 1, 1, 1});
    glClear(GL_DEPTH_BUFFER_BIT);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_scene(renderer, game, sun, 0);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    ringfx_view view = {
        .view = *sun->view, .projection = *sun->projection, .output = RINGFX_OUTPUT_DEPTH};
    REQUIRE(ringfx_world_draw(game->world, &view));
    view.output = RINGFX_OUTPUT_TRANSMITTANCE;
    REQUIRE(ringfx_world_draw(game->world, &view));
    glBindTextures(UNIT_SHADOW, 2, (GLuint[]){renderer->shadow, renderer->transmittance});
}

static void draw_picture(const Renderer *renderer, const Game *game, Camera *camera, float dt) {
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->scene_target);
    glViewport(0, 0, renderer->width, renderer->height);
    glClearBufferfv(GL_COLOR, 0, (float[]){0.045F, 0.055F, 0.1F, 1});
    glClearBufferfv(GL_COLOR, 1, (float[4]){0});
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_scene(renderer, game, camera, dt);

    ringfx_view view = {.view = *camera->view,
                        .projection = *camera->projection,
                        .depth_texture = renderer->depth,
                        .previous_view_projection = *camera->before};
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->color_target);
    REQUIRE(ringfx_world_draw(game->world, &view));
    view.output = RINGFX_OUTPUT_MOTION;
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->motion_target);
    REQUIRE(ringfx_world_draw(game->world, &view));
}

static void resolve(const Renderer *renderer) {
    const uint64_t now = renderer->frame % 2;
    glDisable(GL_DEPTH_TEST);
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->history_targets[now]);
    glBindTextures(0, 3, (GLuint[]){renderer->color, renderer->motion, renderer->history[1 - now]});
    glUseProgram(renderer->resolve_program);
    glUniform1f(0, fmaxf(1 / (float)(renderer->since_cut + 1), 0.12F));
    glBindVertexArray(renderer->empty_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glGenerateTextureMipmap(renderer->history[now]);
}

static void look(float time, vec3 eye, mat4 view) {
    const float angle = 0.45F * sinf(0.25F * time);
    glm_vec3_copy((vec3){9 * sinf(angle), 3.6F, 9 * cosf(angle)}, eye);
    glm_lookat(eye, (vec3){0, 1.1F, 0}, GLM_YUP, view);
}

/* Both frames' matrices have this frame's jitter, so that it is no part of the motion. */
static void aim(const Renderer *renderer, float time, float dt, vec3 eye, Camera *camera) {
    const float turn = (float)(renderer->since_cut % 16);
    glm_perspective(glm_rad(42), (float)renderer->width / (float)renderer->height, 0.5F, 100,
                    camera->projection);
    camera->projection[2][0] = (2 * fmodf(0.5F + 0.7549F * turn, 1) - 1) / (float)renderer->width;
    camera->projection[2][1] = (2 * fmodf(0.5F + 0.5698F * turn, 1) - 1) / (float)renderer->height;
    look(time - dt, eye, camera->view);
    glm_mat4_mul(camera->projection, camera->view, camera->before);
    look(time, eye, camera->view);
    glm_mat4_mul(camera->projection, camera->view, camera->now);
}

void renderer_draw(Renderer *renderer, const Game *game, float dt) {
    Frame frame = {.to_sun = {-0.62F, 0.66F, 0.42F}};
    Camera camera, sun;
    aim(renderer, game->round.time, dt, frame.eye, &camera);
    glm_lookat(frame.to_sun, GLM_VEC3_ZERO, GLM_YUP, sun.view);
    glm_ortho(-10, 10, -10, 10, -20, 20, sun.projection);
    glm_mat4_mul(sun.projection, sun.view, sun.now);
    glm_mat4_copy(sun.now, sun.before);
    glm_mat4_copy(sun.now, frame.to_shadow);

    ringfx_uniform_slot slot;
    REQUIRE(ringfx_uniforms_acquire(renderer->stream, ++renderer->frame, UINT64_MAX, &slot));
    *(Frame *)slot.data = frame;
    glBindBufferRange(GL_UNIFORM_BUFFER, BINDING_FRAME, slot.buffer, (GLintptr)slot.offset,
                      sizeof frame);
    REQUIRE(ringfx_world_gather_lights(game->world, renderer->lights, 0, LIGHTS));
    glBindBufferBase(GL_UNIFORM_BUFFER, BINDING_LIGHTS, renderer->lights);

    glEnable(GL_DEPTH_TEST);
    draw_shadows(renderer, game, &sun);
    draw_picture(renderer, game, &camera, dt);
    resolve(renderer);
    renderer->since_cut++;
    REQUIRE(ringfx_uniforms_submit(renderer->stream, renderer->frame));
    REQUIRE(ringfx_stream_submit_all(renderer->stream));
}

void renderer_present(const Renderer *renderer, GLuint framebuffer, int width, int height) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
    glBindTextureUnit(0, renderer->history[renderer->frame % 2]);
    glUseProgram(renderer->present_program);
    glBindVertexArray(renderer->empty_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}
