/* The input is an effect file, and after its first NUL the content of every file that it names. */
#include "stand_in.h"

#include <stdlib.h>
#include <string.h>

typedef struct Input {
    ringfx_bytes effect, attachment;
    int open_files;
} Input;

static ringfx_result read_input(void *user, const char *path, ringfx_bytes *bytes) {
    Input *input = user;
    *bytes = strcmp(path, "a/b/fuzz.json") == 0 ? input->effect : input->attachment;
    input->open_files++;
    return RINGFX_OK;
}

static void release_input(void *user, ringfx_bytes bytes) {
    (void)bytes;
    ((Input *)user)->open_files--;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Input input = {.effect = {data, strnlen((const char *)data, size)}};
    if (input.effect.size < size)
        input.attachment =
            (ringfx_bytes){data + input.effect.size + 1, size - input.effect.size - 1};
    const ringfx_load_desc desc = {
        .path = "a/b/fuzz.json",
        .file_system = {.read = read_input, .release = release_input, .user = &input},
        .resolver = stand_in_resolver()};

    ringfx_world world;
    stand_in_open(&world, (ringfx_allocator){0}, (ringfx_log){0});
    ringfx_effect effect = {0};
    const bool loaded = ringfx_effect_load_with(&world, &desc, &effect) == RINGFX_OK;
    const char *message = ringfx_context_last_error(&world.context);
    const bool explained = strstr(message, "a/b/fuzz.json: ") == message;
    if (loaded == explained || loaded != (effect.id != 0) || world.live_textures > 0 ||
        input.open_files != 0)
        abort();
    stand_in_close(&world);
    return 0;
}
