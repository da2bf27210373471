/* The host's own light and fog. */
#include "engine.h"

/* Its names are some that the library's shaders use too. */
static const char source[] =
    "layout(std140, binding = 5) uniform Frame { vec4 view; };\n"
    "layout(binding = 15) uniform sampler2D atlas;\n"
    "float diffuse(vec3 normal) { return max(normal.z, 0.0); }\n"
    "vec3 ringfx_light(vec3 position, vec3 normal, bool scatters) {\n"
    "    return vec3(texelFetch(atlas, ivec2(position.x > 32.0, 0), 0).r, diffuse(normal),\n"
    "                ringfx_window_position().y / 64.0);\n"
    "}\n"
    "vec4 ringfx_fog(vec3 position) { return position.y > 40.0 ? view : vec4(0, 0, 0, 1); }\n";

DRAW_TEST(hosts_light_and_fog_use_its_own_bindings) {
    use_world((ringfx_world_desc){.shading.source = source});
    GLuint shadows = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &shadows);
    glTextureStorage2D(shadows, 1, GL_R32F, 2, 1);
    glTextureSubImage2D(shadows, 0, 0, 0, 2, 1, GL_RED, GL_FLOAT, (float[]){0.25F, 2});
    glBindTextureUnit(15, shadows);
    glBindBufferBase(GL_UNIFORM_BUFFER, 5, make_buffer(VALUE(0.5F, 0, 0, 0.25F), sizeof(vec4)));
    studio.view.depth_texture = studio.canvas.depth;
    const ringfx_emitter emitter = PLAY({SQUARES(17), BLENDED(ALPHA), .lit = true},
                                        {SQUARES(8), BLENDED(ALPHA)}, {SQUARES(2)});
    put(emitter, 0, 16.5F, 16.5F, FOCUS);
    put(emitter, 0, 48.5F, 16.5F, FOCUS);
    for (uint32_t layer = 1; layer <= 2; layer++) {
        put(emitter, layer, 16 * (float)layer, 32, FOCUS);
        put(emitter, layer, 16 * (float)layer, 48, FOCUS);
    }
    step(0);
    const Picture picture = shoot();
    ASSERT_COLOR(AT(picture, 16, 16), RGBA(0.25F, 1, 16.5F / 64, 1), 1e-3F);
    ASSERT_COLOR(AT(picture, 48, 16), RGBA(2, 1, 16.5F / 64, 1), 1e-3F);
    ASSERT_COLOR(AT(picture, 16, 32), GREY(1, 1), 1e-3F);
    ASSERT_COLOR(AT(picture, 16, 48), RGBA(0.75F, 0.25F, 0.25F, 1), 1e-3F);
    ASSERT_COLOR(AT(picture, 32, 32), GREY(1, 0), 0.01F);
    ASSERT_COLOR(AT(picture, 32, 48), GREY(0.25F, 0), 0.01F);
}

DRAW_TEST(shading_that_does_not_compile_is_reported_with_its_file_and_line) {
    ringfx_world_desc desc = {.capacity = 1, .shading = {.source = "float other;"}};
    ringfx_world *world = NULL;
    ASSERT_RESULT(ringfx_world_create(gpu.context, &desc, &world), RINGFX_SHADER_ERROR);
    ASSERT_CONTAINS(gpu.log.last, "ringfx_light");
    desc.shading = (ringfx_shading){.source = "vec4 ringfx_fog(vec3 position) {\n return mist;\n}",
                                    .file = "fog.glsl"};
    ASSERT_RESULT(ringfx_world_create(gpu.context, &desc, &world), RINGFX_SHADER_ERROR);
    ASSERT_CONTAINS(gpu.log.last, "fog.glsl:2");
    ck_assert_ptr_null(world);
}
