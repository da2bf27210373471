#include "bloom.h"

#include "program.h"
#include "shaders.h"

static void make_smooth(GLuint texture) {
    glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTextureParameteri(texture, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

static bool provide(Canvas *level, const Canvas *larger) {
    const CanvasDesc desc = {(larger->width + 1) / 2, (larger->height + 1) / 2, GL_RGBA16F, true};
    if (level->width == desc.width && level->height == desc.height)
        return true;
    canvas_destroy(level);
    return canvas_create(&desc, level);
}

static void filter(const Bloom *bloom, const Canvas *from, const Canvas *to, float gain) {
    make_smooth(from->color);
    canvas_bind(to);
    glBindTextureUnit(0, from->color);
    glProgramUniform1f(bloom->program, 0, gain);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

bool bloom_spread(Bloom *bloom, const Canvas *light, float gain) {
    if (!bloom->program)
        bloom->program = program_link(screen_vert, bloom_frag);
    if (!bloom->program)
        return false;
    glUseProgram(bloom->program);
    for (int i = 0; i < BLOOM_LEVELS; i++) {
        const Canvas *larger = i ? &bloom->levels[i - 1] : light;
        if (!provide(&bloom->levels[i], larger))
            return false;
        filter(bloom, larger, &bloom->levels[i], i ? 0 : gain);
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (int i = BLOOM_LEVELS - 1; i > 0; i--)
        filter(bloom, &bloom->levels[i], &bloom->levels[i - 1], 0);
    glDisable(GL_BLEND);
    make_smooth(bloom->levels[0].color);
    return true;
}

void bloom_destroy(Bloom *bloom) {
    for (int i = 0; i < BLOOM_LEVELS; i++)
        canvas_destroy(&bloom->levels[i]);
    glDeleteProgram(bloom->program);
    bloom->program = 0;
}
