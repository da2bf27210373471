/* A wrong view, texture or mesh is refused with a sentence that names the field. */
#include "studio.h"

#define ASSERT_REFUSED(call, result, word)                                                         \
    do {                                                                                           \
        gpu.log.last[0] = '\0';                                                                    \
        ASSERT_RESULT(call, result);                                                               \
        ASSERT_CONTAINS(gpu.log.last, word);                                                       \
    } while (0)

static GLuint make_gl_texture(GLenum target, GLenum format) {
    GLuint texture = 0;
    glCreateTextures(target, 1, &texture);
    if (format)
        glTextureStorage2D(texture, 1, format, 4, 4);
    return texture;
}

DRAW_TEST(wrong_view_is_refused_and_draws_nothing) {
    put(PLAY({SQUARES(16)}), 0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    const float *eye = studio.view.view, *lens = studio.view.projection;
    const float zero[16] = {0}, broken[16] = {1, [5] = 1, [10] = 1, [12] = NAN, [15] = 1};
    const ringfx_point_light lamps[RINGFX_MAX_POINT_LIGHTS + 1] = {{.radius = -1}};
    const struct {
        ringfx_view view;
        const char *word;
    } rows[] = {
        {{.projection = lens}, "view"},
        {{.view = eye}, "projection"},
        {{.view = broken, .projection = lens}, "view"},
        {{.view = eye, .projection = broken}, "projection"},
        {{.view = zero, .projection = lens}, "view"},
        {{.view = eye, .projection = zero}, "projection"},
        {{eye, lens, .viewport = {0, 0, -4, 4}}, "viewport"},
        {{eye, lens, .viewport = {0, 0, 1 << 30, 1 << 30}}, "viewport"},
        {{eye, lens, .depth_texture = 12345}, "depth_texture"},
        {{eye, lens, .depth_texture = make_gl_texture(GL_TEXTURE_CUBE_MAP, GL_R32F)},
         "depth_texture"},
        {{eye, lens, .fog = {.density = NAN}}, "fog.density"},
        {{eye, lens, .fog = {.density = -1}}, "fog.density"},
        {{eye, lens, .lighting = &(ringfx_lighting){.ambient = {INFINITY}}}, "ambient"},
        {{eye, lens, .lighting = &(ringfx_lighting){.point_light_count = 1}}, "point_lights"},
        {{eye, lens, .lighting = &(ringfx_lighting){.point_lights = lamps, .point_light_count = 1}},
         "radius"},
    };
    for (uint32_t i = 0; i < COUNT(rows); i++) {
        ASSERT_REFUSED(ringfx_world_draw(studio.world, &rows[i].view), RINGFX_INVALID,
                       rows[i].word);
        ASSERT_REFUSED(ringfx_world_prepare(studio.world, &rows[i].view), RINGFX_INVALID,
                       rows[i].word);
    }
    studio.view.lighting =
        &(ringfx_lighting){.point_lights = lamps, .point_light_count = COUNT(lamps)};
    ASSERT_REFUSED(ringfx_world_draw(studio.world, &studio.view), RINGFX_TOO_LARGE,
                   "point_light_count");
    ASSERT_REFUSED(ringfx_world_draw(studio.world, NULL), RINGFX_INVALID, "view");
    ASSERT_CANVAS(&(Picture){0}, 0);
}

DRAW_TEST(swapped_and_transposed_matrices_are_refused) {
    use_lens(LENS_PERSPECTIVE);
    const ringfx_view swapped = {.view = studio.view.projection, .projection = studio.view.view};
    ASSERT_REFUSED(ringfx_world_draw(studio.world, &swapped), RINGFX_INVALID, "view");
    glm_mat4_transpose(studio.eye);
    ASSERT_REFUSED(ringfx_world_draw(studio.world, &studio.view), RINGFX_INVALID, "column-major");
    glm_mat4_transpose(studio.eye);
    for (int lens = 0; lens < LENS_UPPER_LEFT; lens++) {
        use_lens(lens);
        glm_mat4_transpose(studio.projection);
        ASSERT_REFUSED(ringfx_world_draw(studio.world, &studio.view), RINGFX_INVALID,
                       "the projection matrix");
    }
}

DRAW_TEST(wrong_texture_is_refused) {
    static const uint8_t pixels[4 * 4 * 4];
    const GLuint plain = make_gl_texture(GL_TEXTURE_2D, GL_RGBA8);
    const struct {
        ringfx_texture_desc desc;
        ringfx_result result;
        const char *word;
    } rows[] = {
        {{.width = 4, .height = 4}, RINGFX_INVALID, "pixels"},
        {{pixels, 4, 4, .gl_texture = plain}, RINGFX_INVALID, "gl_texture"},
        {{pixels, 0, .height = 4}, RINGFX_INVALID, "width"},
        {{pixels, 4, .height = RINGFX_MAX_TEXTURE_SIZE + 1}, RINGFX_TOO_LARGE, "height"},
        {{pixels, 4, 4, .columns = 5}, RINGFX_INVALID, "columns"},
        {{pixels, 4, 4, .rows = RINGFX_MAX_FLIPBOOK_SIDE + 1}, RINGFX_TOO_LARGE, "rows"},
        {{.gl_texture = 12345}, RINGFX_INVALID, "gl_texture"},
        {{.gl_texture = make_gl_texture(GL_TEXTURE_2D, 0)}, RINGFX_INVALID, "gl_texture"},
        {{.gl_texture = make_gl_texture(GL_TEXTURE_2D, GL_RGBA8UI)}, RINGFX_INVALID, "integer"},
        {{.gl_texture = make_gl_texture(GL_TEXTURE_CUBE_MAP, GL_RGBA8)},
         RINGFX_INVALID,
         "GL_TEXTURE_2D"},
    };
    for (uint32_t i = 0; i < COUNT(rows); i++) {
        ringfx_texture texture = {0};
        ASSERT_REFUSED(ringfx_texture_create(studio.world, &rows[i].desc, &texture), rows[i].result,
                       rows[i].word);
        ck_assert_uint_eq(texture.id, 0);
    }
}

static ringfx_result try_layer(ringfx_layer_desc layer) {
    ringfx_effect effect;
    const ringfx_effect_desc desc = {.layers = &layer, .layer_count = 1};
    return ringfx_effect_create(studio.world, &desc, &effect);
}

DRAW_TEST(texture_is_refused_where_it_does_not_fit_and_once_released) {
    const ringfx_texture texture = make_texture(
        (uint32_t[2]){0}, (ringfx_texture_desc){.width = 2, .height = 1, .columns = 2});
    ASSERT_REFUSED(ringfx_texture_refresh(studio.world, texture), RINGFX_INVALID, "gl_texture");
    ASSERT_REFUSED(try_layer((ringfx_layer_desc){.texture = texture, .flipbook = {.columns = 3}}),
                   RINGFX_INVALID, "flipbook");
    ASSERT_REFUSED(try_layer((ringfx_layer_desc){.lit = true, .normal_map = texture}),
                   RINGFX_INVALID, "normal_map");
    ASSERT_OK(ringfx_texture_release(studio.world, texture));
    ASSERT_REFUSED(try_layer((ringfx_layer_desc){.texture = texture}), RINGFX_INVALID, "texture");
    ASSERT_REFUSED(ringfx_texture_release(studio.world, texture), RINGFX_INVALID, "texture");
}

DRAW_TEST(wrong_mesh_is_refused) {
    const float triangle[9] = {0, 0, 0, 1, 0, 0, 0, 1, 0}, broken[9] = {[4] = NAN};
    const struct {
        ringfx_mesh_desc desc;
        const char *word;
    } rows[] = {
        {{.vertex_count = 3}, "positions"},
        {{.positions = triangle}, "vertex_count"},
        {{triangle, .vertex_count = 2}, "vertex_count"},
        {{broken, .vertex_count = 3}, "positions"},
        {{triangle, .normals = broken, .vertex_count = 3}, "normals"},
        {{triangle, .uvs = broken, .vertex_count = 3}, "uvs"},
        {{triangle, .vertex_count = 3, (uint32_t[]){0, 1, 3}, 3}, "indices[2]"},
        {{triangle, .vertex_count = 3, (uint32_t[]){0, 1}, 2}, "index_count"},
    };
    ringfx_mesh mesh = {0};
    for (uint32_t i = 0; i < COUNT(rows); i++)
        ASSERT_REFUSED(ringfx_mesh_create(studio.world, &rows[i].desc, &mesh), RINGFX_INVALID,
                       rows[i].word);
    ASSERT_REFUSED(ringfx_mesh_get_builtin(studio.world, 99, &mesh), RINGFX_INVALID, "99");

    const ringfx_mesh_desc right = {triangle, .vertex_count = 3};
    for (int i = 0; i < RINGFX_MAX_MESHES; i++)
        ASSERT_OK(ringfx_mesh_create(studio.world, &right, &mesh));
    ASSERT_REFUSED(ringfx_mesh_create(studio.world, &right, &(ringfx_mesh){0}), RINGFX_FULL, "63");
    ASSERT_OK(ringfx_mesh_release(studio.world, mesh));
    ASSERT_REFUSED(try_layer((ringfx_layer_desc){.mesh = mesh, .blend = RINGFX_BLEND_OPAQUE}),
                   RINGFX_INVALID, "mesh");
    ASSERT_OK(ringfx_mesh_get_builtin(studio.world, RINGFX_MESH_CUBE, &mesh));
    ASSERT_REFUSED(ringfx_mesh_release(studio.world, mesh), RINGFX_INVALID, "built-in");
}
