#include "overlay.h"

#include "shaders.h"
#include "system/message.h"
#include "viewing/program.h"

#include <stb_easy_font.h>

#include <string.h>

enum {
    MAX_QUADS = 1 << 14,
    MAX_TEXT = 2048,
    PADDING = 4,
    PIXELS_PER_ZOOM = 900 /* of the window's height */
};

/* As stb_easy_font writes them: clockwise from the top left. */
struct OverlayQuad {
    struct {
        float x, y, z;
        uint8_t color[4];
    } corners[4];
};

static void add_attribute(GLuint vertex_array, GLuint index, GLint size, GLenum type,
                          size_t offset) {
    glEnableVertexArrayAttrib(vertex_array, index);
    glVertexArrayAttribFormat(vertex_array, index, size, type, type != GL_FLOAT, (GLuint)offset);
    glVertexArrayAttribBinding(vertex_array, index, 0);
}

bool overlay_create(Overlay *overlay) {
    *overlay = (Overlay){.program = program_link(overlay_vert, overlay_frag),
                         .quads = allocate(MAX_QUADS, sizeof(OverlayQuad))};
    glCreateBuffers(1, &overlay->buffer);
    glCreateVertexArrays(1, &overlay->vertex_array);
    const GLuint array = overlay->vertex_array;
    glVertexArrayVertexBuffer(array, 0, overlay->buffer, 0, sizeof(OverlayQuad));
    glVertexArrayBindingDivisor(array, 0, 1);
    add_attribute(array, 0, 2, GL_FLOAT, offsetof(OverlayQuad, corners[0].x));
    add_attribute(array, 1, 2, GL_FLOAT, offsetof(OverlayQuad, corners[2].x));
    add_attribute(array, 2, 4, GL_UNSIGNED_BYTE, offsetof(OverlayQuad, corners[0].color));
    return overlay->program && overlay->quads;
}

void overlay_destroy(Overlay *overlay) {
    glDeleteProgram(overlay->program);
    glDeleteVertexArrays(1, &overlay->vertex_array);
    glDeleteBuffers(1, &overlay->buffer);
    free(overlay->quads);
}

void overlay_begin(Overlay *overlay, int width, int height) {
    const int zoom = 1 + height / PIXELS_PER_ZOOM;
    overlay->width = (float)width / (float)zoom;
    overlay->height = (float)height / (float)zoom;
    overlay->count = 0;
    overlay->top = 0;
}

/* The font has only the printable characters of ASCII, and reads past its table for others. */
static char printable(char character) {
    return character == '\n' || (character >= ' ' && character <= '~') ? character : '?';
}

static void wrap(const char *text, float width, char wrapped[MAX_TEXT]) {
    char *line = wrapped, *end = wrapped;
    *end = '\0';
    for (; *text && end < wrapped + MAX_TEXT - 2; text++) {
        *end++ = printable(*text);
        *end = '\0';
        if (*text == '\n') {
            line = end;
        } else if ((float)stb_easy_font_width(line) > width) {
            char *cut = strrchr(line, ' ');
            if (!cut)
                cut = end++;
            *cut = '\n';
            *end = '\0';
            line = cut + 1;
        }
    }
}

void overlay_add(Overlay *overlay, const char *text, const uint8_t color[4]) {
    char wrapped[MAX_TEXT];
    wrap(text, overlay->width - 3 * PADDING, wrapped);
    if (!*wrapped || overlay->count == MAX_QUADS)
        return;
    const float right = (float)(stb_easy_font_width(wrapped) + 2 * PADDING);
    const float bottom = overlay->top + (float)(stb_easy_font_height(wrapped) + PADDING);
    const OverlayQuad shade = {
        {[0] = {.y = overlay->top, .color = {0, 0, 0, 160}}, [2] = {.x = right, .y = bottom}}};
    overlay->quads[overlay->count++] = shade;
    uint8_t ink[4];
    memcpy(ink, color, sizeof ink);
    const int room = (int)((MAX_QUADS - overlay->count) * sizeof(OverlayQuad));
    overlay->count += (uint32_t)stb_easy_font_print(PADDING, overlay->top + PADDING, wrapped, ink,
                                                    overlay->quads + overlay->count, room);
    overlay->top = bottom;
}

void overlay_draw(const Overlay *overlay) {
    glNamedBufferData(overlay->buffer, (GLsizeiptr)(overlay->count * sizeof(OverlayQuad)),
                      overlay->quads, GL_STREAM_DRAW);
    glProgramUniform2f(overlay->program, 0, 2 / overlay->width, -2 / overlay->height);
    glUseProgram(overlay->program);
    glBindVertexArray(overlay->vertex_array);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)overlay->count);
    glDisable(GL_BLEND);
}
