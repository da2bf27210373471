/* The input is an effect file, and after its first NUL the content of every file that it names.
 *
 * It is opened as a document, and reviewed. If that works, it is also loaded into a real world on
 * the null driver, played, edited at random, and uploaded over the effect that is playing. */
#include "../file/null_driver.h"
#include "../file/random_edits.h"

#include <ringfx/ringfx.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PATH "a/b/fuzz.json"

enum {
    EDITS = 4,
    MOST_MESSAGES = 101
};

typedef struct Input {
    ringfx_bytes effect, attachment;
    int open_files;
    int messages;
    bool named; /* the last message starts with the path */
    ringfx_world *world;
    ringfx_texture texture;
    ringfx_field field;
} Input;

static void require(bool holds, const char *promise) {
    if (holds)
        return;
    fprintf(stderr, "broken: %s\n", promise);
    abort();
}

static ringfx_result read_input(void *user, const char *path, ringfx_bytes *bytes) {
    Input *input = user;
    *bytes = strcmp(path, PATH) == 0 ? input->effect : input->attachment;
    input->open_files++;
    return RINGFX_OK;
}

static void release_input(void *user, ringfx_bytes bytes) {
    (void)bytes;
    ((Input *)user)->open_files--;
}

static void listen(void *user, const char *message) {
    Input *input = user;
    if (strstr(message, PATH ": warning: ") == message)
        return;
    input->messages++;
    input->named = strstr(message, PATH ": ") == message;
}

static ringfx_texture find_texture(void *user, const char *name) {
    Input *input = user;
    const ringfx_texture_desc desc = {.pixels = (const uint8_t[4]){0}, .width = 1, .height = 1};
    if (!input->texture.id)
        ringfx_texture_create(input->world, &desc, &input->texture);
    return *name ? input->texture : (ringfx_texture){0};
}

static ringfx_mesh find_mesh(void *user, const char *name) {
    ringfx_mesh mesh = {0};
    if (*name)
        ringfx_mesh_get_builtin(((Input *)user)->world, RINGFX_MESH_CUBE, &mesh);
    return mesh;
}

static ringfx_field find_field(void *user, const char *name) {
    Input *input = user;
    if (!input->field.id)
        ringfx_field_create(input->world, &(ringfx_field_desc){.gl_texture = INT32_MAX},
                            &input->field);
    return *name ? input->field : (ringfx_field){0};
}

static void judge(Input *input, ringfx_result result) {
    require((result == RINGFX_OK) == (input->messages == 0),
            "a failure, and only that, is a fault");
    input->messages = 0;
}

static void play(ringfx_world *world) {
    require(ringfx_world_update(world, 0.02F) == RINGFX_OK &&
                ringfx_world_update(world, 3) == RINGFX_OK,
            "an effect that loads can be played");
}

static void edit_and_upload(Input *input, Editor *editor, const ringfx_resolver *resolver,
                            ringfx_effect effect) {
    char *wild =
        strndup(input->attachment.data ? input->attachment.data : "", input->attachment.size);
    editor->wild = wild;
    for (int i = 0; i < EDITS; i++) {
        const char *broken = edit_at_random(editor);
        if (broken)
            fprintf(stderr, "%s\n%s\n", editor->key, ringfx_document_text(editor->document));
        require(!broken, broken);
    }
    free(wild);
    judge(input, effect.id
                     ? ringfx_document_upload_over(editor->document, input->world, resolver, effect)
                     : ringfx_document_upload(editor->document, input->world, resolver, &effect));
    play(input->world);
}

static void use(Input *input, Editor *editor) {
    input->world = null_world_create((ringfx_allocator){0}, (ringfx_log){listen, input});
    const ringfx_load_desc desc = {.path = PATH,
                                   .file_system = editor->desc.file_system,
                                   .resolver = {find_texture, find_mesh, find_field, input}};
    ringfx_effect effect = {0};
    const ringfx_result result = ringfx_effect_load_with(input->world, &desc, &effect);
    judge(input, result);
    require((result == RINGFX_OK) == (effect.id != 0), "only a load that works gives an id");
    if (effect.id) {
        ringfx_emitter emitter;
        judge(input, ringfx_emitter_create(input->world, &(ringfx_emitter_desc){.effect = effect},
                                           &emitter));
        play(input->world);
    }
    edit_and_upload(input, editor, &desc.resolver, effect);
    ringfx_world_destroy(input->world);
}

static void review(Input *input, ringfx_document_desc desc, ringfx_result expected) {
    desc.review = true;
    ringfx_document *document = NULL;
    require(ringfx_document_open(&desc, &document) == expected, "a review has the same result");
    require(input->messages <= MOST_MESSAGES, "a review's list is bounded");
    judge(input, expected);
    ringfx_document_destroy(document);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Input input = {.effect = {data, strnlen((const char *)data, size)}};
    if (input.effect.size < size)
        input.attachment =
            (ringfx_bytes){data + input.effect.size + 1, size - input.effect.size - 1};
    const ringfx_document_desc desc = {
        .path = PATH,
        .file_system = {.read = read_input, .release = release_input, .user = &input},
        .log = {listen, &input}};

    ringfx_document *document = NULL;
    const ringfx_result result = ringfx_document_open(&desc, &document);
    require((result == RINGFX_OK) != input.named, "a failure is explained, after the file's path");
    judge(&input, result);
    ringfx_document_destroy(document);
    review(&input, desc, result);
    if (result == RINGFX_OK) {
        Editor editor = {.desc = desc};
        for (size_t i = 0; i < size; i++)
            editor.dice = editor.dice * 31 + data[i];
        require(editor_open(&editor) == RINGFX_OK, "a file opens the same way twice");
        use(&input, &editor);
        ringfx_document_destroy(editor.document);
    }
    require(input.open_files == 0, "each file is released");
    return 0;
}
