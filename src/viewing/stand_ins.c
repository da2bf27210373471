#include "stand_ins.h"

#include "system/message.h"

#include <headless.h>

static void note(const StandIns *stand_ins, const char *what, const char *kind, const char *name) {
    if (stand_ins->path)
        complain("%s: note: %s stands in for the host's %s \"%s\"", stand_ins->path, what, kind,
                 name);
}

static ringfx_texture stand_in_texture(void *user, const char *name) {
    StandIns *stand_ins = user;
    note(stand_ins, "plain white", "texture", name);
    static const uint8_t white[4] = {255, 255, 255, 255};
    const ringfx_texture_desc desc = {.pixels = white, .width = 1, .height = 1};
    if (!stand_ins->white_texture.id)
        ringfx_texture_create(stand_ins->world, &desc, &stand_ins->white_texture);
    return stand_ins->white_texture;
}

static ringfx_mesh stand_in_mesh(void *user, const char *name) {
    const StandIns *stand_ins = user;
    note(stand_ins, "a cube", "mesh", name);
    ringfx_mesh cube = {0};
    ringfx_mesh_get_builtin(stand_ins->world, RINGFX_MESH_CUBE, &cube);
    return cube;
}

static ringfx_field stand_in_field(void *user, const char *name) {
    StandIns *stand_ins = user;
    note(stand_ins, "zero", "field", name);
    if (!stand_ins->field_texture) {
        glCreateTextures(GL_TEXTURE_3D, 1, &stand_ins->field_texture);
        glTextureStorage3D(stand_ins->field_texture, 1, GL_RGBA16F, 1, 1, 1);
        glClearTexImage(stand_ins->field_texture, 0, GL_RGBA, GL_FLOAT, NULL);
        const ringfx_field_desc desc = {.gl_texture = stand_ins->field_texture};
        ringfx_field_create(stand_ins->world, &desc, &stand_ins->empty_field);
    }
    return stand_ins->empty_field;
}

ringfx_resolver stand_ins_resolver(StandIns *stand_ins) {
    return (ringfx_resolver){stand_in_texture, stand_in_mesh, stand_in_field, stand_ins};
}

void stand_ins_destroy(StandIns *stand_ins) {
    glDeleteTextures(1, &stand_ins->field_texture);
    *stand_ins = (StandIns){0};
}
