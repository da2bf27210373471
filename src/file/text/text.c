#include "text.h"

#include <string.h>

enum {
    FIRST_ROOM = 256
};

static ringfx_result make_room(Text *text, size_t added) {
    if (added > RINGFX_MAX_FILE_SIZE - text->size)
        return REPORT(text->loader, RINGFX_TOO_LARGE,
                      "the file would be larger than the limit of %d bytes", RINGFX_MAX_FILE_SIZE);
    if (text->size + added < text->room)
        return RINGFX_OK;
    const size_t room = 2 * (text->size + added) + FIRST_ROOM;
    char *data = ringfx_loader_allocate(text->loader, room);
    if (!data)
        return RINGFX_OUT_OF_MEMORY;
    if (text->data)
        memcpy(data, text->data, text->size);
    text->data = data;
    text->room = room;
    return RINGFX_OK;
}

void ringfx_text_add_range(Text *text, const char *start, const char *end) {
    const size_t added = (size_t)(end - start);
    if (text->result == RINGFX_OK)
        text->result = make_room(text, added);
    if (text->result != RINGFX_OK)
        return;
    memcpy(text->data + text->size, start, added);
    size_t broken = added;
    while (broken > 0 && start[broken - 1] != '\n' && start[broken - 1] != '\r')
        broken--;
    if (broken > 0)
        text->line = text->size + broken;
    text->size += added;
}

void ringfx_text_add(Text *text, const char *string) {
    ringfx_text_add_range(text, string, string + strlen(string));
}

ringfx_result ringfx_text_finish(Text *text, const char **string) {
    *string = text->data ? text->data : "";
    return text->result;
}
