/* Text over the viewer's picture. */
#ifndef RINGFX_TOOL_OVERLAY_H
#define RINGFX_TOOL_OVERLAY_H

#include <headless.h>

#include <stdint.h>

typedef struct OverlayQuad OverlayQuad;

typedef struct Overlay {
    GLuint program, vertex_array, buffer;
    OverlayQuad *quads;
    uint32_t count;
    float width, height; /* of the window, in the font's units */
    float top;           /* of the next block */
} Overlay;

/* Destroy it even if this fails. */
bool overlay_create(Overlay *overlay);

void overlay_destroy(Overlay *overlay);

/* Starts an empty page for a framebuffer of this many pixels. */
void overlay_begin(Overlay *overlay, int width, int height);

/* Adds a block under the last, wrapped to the window. What is not ASCII shows as '?'. */
void overlay_add(Overlay *overlay, const char *text, const uint8_t color[4]);

/* Draws the page into the bound framebuffer. */
void overlay_draw(const Overlay *overlay);

#endif
