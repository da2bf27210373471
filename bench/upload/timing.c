#include "timing.h"

#include "harness/require.h"

#include <stdio.h>
#include <stdlib.h>

void await_frame(GLsync fence) {
    if (fence && glClientWaitSync(fence, 0, UINT64_MAX) == GL_WAIT_FAILED)
        give_up("waiting for a frame failed");
    glDeleteSync(fence);
}

GLuint load_stage(GLenum stage, const char *name) {
    char path[4096], text[1024] = {0};
    (void)snprintf(path, sizeof path, "%s/%s", UPLOAD_DIR, name);
    FILE *file = fopen(path, "r");
    if (!file || fread(text, 1, sizeof text - 1, file) == 0)
        give_up("cannot read %s", path);
    (void)fclose(file);
    return glCreateShaderProgramv(stage, 1, &(const char *){text});
}
