/* Copies, clears, uploads and downloads, as consumers of what shaders wrote. */
#include "support/layer/state.h"

static void read_bytes(Region region) {
    check_access(region, GL_BUFFER_UPDATE_BARRIER_BIT, false);
}

/* GL orders these writes itself, but for the CPU's reads of a mapping that is not coherent. */
static void write_bytes(Region region) {
    read_bytes(region);
    forget_hazards(region);
    const Object *buffer = find_object(GL_BUFFER, region.name);
    if (buffer && (buffer->access & (GL_MAP_READ_BIT | GL_MAP_COHERENT_BIT)) == GL_MAP_READ_BIT)
        add_hazard((Hazard){region, true, GL_CLIENT_MAPPED_BUFFER_BARRIER_BIT, 0, 0});
}

static void touch_texture(GLuint texture) {
    check_access(whole(GL_TEXTURE, texture), GL_TEXTURE_UPDATE_BARRIER_BIT, false);
}

static void GLAD_API_PTR copy_bytes(GLuint from, GLuint to, GLintptr from_offset,
                                    GLintptr to_offset, GLsizeiptr size) {
    read_bytes(bytes_of(from, from_offset, size));
    write_bytes(bytes_of(to, to_offset, size));
    glCopyNamedBufferSubData(from, to, from_offset, to_offset, size);
}

static void GLAD_API_PTR clear_bytes(GLuint buffer, GLenum internal_format, GLintptr offset,
                                     GLsizeiptr size, GLenum format, GLenum type,
                                     const void *value) {
    write_bytes(bytes_of(buffer, offset, size));
    glClearNamedBufferSubData(buffer, internal_format, offset, size, format, type, value);
}

static void GLAD_API_PTR clear_buffer(GLuint buffer, GLenum internal_format, GLenum format,
                                      GLenum type, const void *value) {
    write_bytes(whole(GL_BUFFER, buffer));
    glClearNamedBufferData(buffer, internal_format, format, type, value);
}

static void GLAD_API_PTR upload_bytes(GLuint buffer, GLintptr offset, GLsizeiptr size,
                                      const void *data) {
    write_bytes(bytes_of(buffer, offset, size));
    glNamedBufferSubData(buffer, offset, size, data);
}

static void GLAD_API_PTR download_bytes(GLuint buffer, GLintptr offset, GLsizeiptr size,
                                        void *data) {
    read_bytes(bytes_of(buffer, offset, size));
    glGetNamedBufferSubData(buffer, offset, size, data);
}

static void GLAD_API_PTR copy_image(GLuint from, GLenum from_target, GLint from_level, GLint from_x,
                                    GLint from_y, GLint from_z, GLuint to, GLenum to_target,
                                    GLint to_level, GLint to_x, GLint to_y, GLint to_z,
                                    GLsizei width, GLsizei height, GLsizei depth) {
    touch_texture(from);
    touch_texture(to);
    glCopyImageSubData(from, from_target, from_level, from_x, from_y, from_z, to, to_target,
                       to_level, to_x, to_y, to_z, width, height, depth);
}

static void GLAD_API_PTR clear_image(GLuint texture, GLint level, GLenum format, GLenum type,
                                     const void *value) {
    touch_texture(texture);
    glClearTexImage(texture, level, format, type, value);
}

static void GLAD_API_PTR clear_part(GLuint texture, GLint level, GLint x, GLint y, GLint z,
                                    GLsizei width, GLsizei height, GLsizei depth, GLenum format,
                                    GLenum type, const void *value) {
    touch_texture(texture);
    glClearTexSubImage(texture, level, x, y, z, width, height, depth, format, type, value);
}

static void GLAD_API_PTR upload_2d(GLuint texture, GLint level, GLint x, GLint y, GLsizei width,
                                   GLsizei height, GLenum format, GLenum type, const void *data) {
    touch_texture(texture);
    glTextureSubImage2D(texture, level, x, y, width, height, format, type, data);
}

static void GLAD_API_PTR upload_3d(GLuint texture, GLint level, GLint x, GLint y, GLint z,
                                   GLsizei width, GLsizei height, GLsizei depth, GLenum format,
                                   GLenum type, const void *data) {
    touch_texture(texture);
    glTextureSubImage3D(texture, level, x, y, z, width, height, depth, format, type, data);
}

static void GLAD_API_PTR download_image(GLuint texture, GLint level, GLenum format, GLenum type,
                                        GLsizei size, void *data) {
    touch_texture(texture);
    glGetTextureImage(texture, level, format, type, size, data);
}

static void GLAD_API_PTR generate_mipmap(GLuint texture) {
    touch_texture(texture);
    glGenerateTextureMipmap(texture);
}

void hook_transfers(GladGLContext *table) {
    table->CopyNamedBufferSubData = copy_bytes;
    table->ClearNamedBufferSubData = clear_bytes;
    table->ClearNamedBufferData = clear_buffer;
    table->NamedBufferSubData = upload_bytes;
    table->GetNamedBufferSubData = download_bytes;
    table->CopyImageSubData = copy_image;
    table->ClearTexImage = clear_image;
    table->ClearTexSubImage = clear_part;
    table->TextureSubImage2D = upload_2d;
    table->TextureSubImage3D = upload_3d;
    table->GetTextureImage = download_image;
    table->GenerateTextureMipmap = generate_mipmap;
}
