#include "thumbnails.h"

#include "stage.h"
#include "system/message.h"
#include "system/watch.h"
#include "viewing/framing.h"

#include <stdlib.h>
#include <string.h>

enum {
    MESH_PIXELS = 128
};

typedef struct KeptThumbnail {
    struct KeptThumbnail *next;
    Thumbnail thumbnail;
    Watch watch;
    char name[];
} KeptThumbnail;

/* The library is the one reader of images and meshes, so each gets an effect of its own. */
static const char holder[] = "{\"layers\": [{\"spawn\": {\"bursts\": [{\"count\": 1}]}, \"size\": "
                             "1, \"color\": [0.7, 0.7, 0.7],"
                             "\"facing\": \"axis\", \"blend\": \"opaque\", \"lit\": true}]}";

static GLuint create_texture(uint32_t width, uint32_t height) {
    GLuint texture;
    glCreateTextures(GL_TEXTURE_2D, 1, &texture);
    glTextureStorage2D(texture, 1 + (GLsizei)log2(MAX(width, height)), GL_RGBA8, (GLsizei)width,
                       (GLsizei)height);
    glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

static Thumbnail copy_image(const ringfx_document *document) {
    ringfx_texture_desc image;
    if (ringfx_document_get_image(document, "layers[0].texture", &image) != RINGFX_OK)
        return (Thumbnail){0};
    const GLuint texture = create_texture(image.width, image.height);
    glTextureSubImage2D(texture, 0, 0, 0, (GLsizei)image.width, (GLsizei)image.height, GL_RGBA,
                        GL_UNSIGNED_BYTE, image.pixels);
    return (Thumbnail){texture, image.width, image.height, false};
}

static Thumbnail draw_mesh(ringfx_context *context, const ringfx_document *document) {
    const FramingDesc desc = {
        .picture = {.backdrop.unit = 1, .transparent = true}, .aspect = 1, .fov_degrees = 30};
    Stage stage = {.context = context, .limits.pool = 1};
    Framing framing = {0};
    Picture picture = {0};
    Thumbnail thumbnail = {0};
    if (stage_load(&stage, document) && framing_create(&framing, &desc) &&
        picture_create(&picture, &desc.picture, MESH_PIXELS, MESH_PIXELS)) {
        stage_seek(&stage, &(Travel){.seconds = 1}, FRAME_SECONDS);
        (void)framing_add(&framing, stage.world, ALL_LAYERS, GLM_VEC3_ZERO);
        Camera camera = framing_get_camera(&framing, 1, NULL);
        camera_orbit(&camera, 0.5F, 0.2F);
        camera_zoom(&camera, 1.15F);
        (void)picture_draw(&picture, stage.world, &camera);
        thumbnail =
            (Thumbnail){create_texture(MESH_PIXELS, MESH_PIXELS), MESH_PIXELS, MESH_PIXELS, true};
        glCopyImageSubData(picture.display.color, GL_TEXTURE_2D, 0, 0, 0, 0, thumbnail.gl_texture,
                           GL_TEXTURE_2D, 0, 0, 0, 0, MESH_PIXELS, MESH_PIXELS, 1);
    }
    picture_destroy(&picture);
    framing_destroy(&framing);
    stage_close(&stage);
    return thumbnail;
}

static void make(ringfx_context *context, KeptThumbnail *kept, const ringfx_value *value) {
    const bool mesh = value->type == RINGFX_PROPERTY_MESH;
    const ringfx_document_desc desc = {.text = holder,
                                       .file_system = {.watch = watch_add, .user = &kept->watch}};
    ringfx_document *document = NULL;
    glDeleteTextures(1, &kept->thumbnail.gl_texture);
    kept->thumbnail = (Thumbnail){0};
    watch_clear(&kept->watch);
    if (ringfx_document_open(&desc, &document) == RINGFX_OK &&
        ringfx_document_set(document, mesh ? "layers[0].mesh" : "layers[0].texture", value) ==
            RINGFX_OK)
        kept->thumbnail = mesh ? draw_mesh(context, document) : copy_image(document);
    if (kept->thumbnail.gl_texture)
        glGenerateTextureMipmap(kept->thumbnail.gl_texture);
    ringfx_document_destroy(document);
}

Thumbnail thumbnails_get(Thumbnails *thumbnails, const ringfx_value *value) {
    const char *name = value->file ? value->file : value->text;
    if (!name)
        return (Thumbnail){0};
    KeptThumbnail *kept = thumbnails->kept;
    while (kept && strcmp(kept->name, name) != 0)
        kept = kept->next;
    if (kept && !watch_changed(&kept->watch))
        return kept->thumbnail;
    if (!kept) {
        kept = allocate(1, sizeof *kept + strlen(name) + 1);
        if (!kept)
            return (Thumbnail){0};
        memcpy(kept->name, name, strlen(name) + 1);
        kept->next = thumbnails->kept;
        thumbnails->kept = kept;
    }
    make(thumbnails->context, kept, value);
    return kept->thumbnail;
}

void thumbnails_destroy(Thumbnails *thumbnails) {
    while (thumbnails->kept) {
        KeptThumbnail *kept = thumbnails->kept;
        thumbnails->kept = kept->next;
        glDeleteTextures(1, &kept->thumbnail.gl_texture);
        watch_clear(&kept->watch);
        free(kept);
    }
}
