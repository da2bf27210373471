#include "loader.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Heads each allocation, and is wide enough to keep the allocator's alignment. */
typedef union Block {
    union Block *next;
    char padding[16];
} Block;

Loader ringfx_loader_like(const Loader *model) {
    Loader loader = *model;
    loader.blocks = NULL;
    return loader;
}

const char *ringfx_loader_name(const Loader *loader) {
    return loader->path ? loader->path : "effect";
}

void *ringfx_loader_allocate(Loader *loader, size_t size) {
    Block *block = loader->allocator.allocate(loader->allocator.user, sizeof(Block) + size);
    if (!block) {
        ringfx_loader_report(loader, "out of memory for %zu bytes", size);
        return NULL;
    }
    block->next = loader->blocks;
    loader->blocks = block;
    return memset(block + 1, 0, size);
}

ringfx_result ringfx_loader_copy(Loader *loader, ringfx_bytes bytes, char **text) {
    *text = ringfx_loader_allocate(loader, bytes.size + 1);
    if (!*text)
        return RINGFX_OUT_OF_MEMORY;
    if (bytes.size > 0)
        memcpy(*text, bytes.data, bytes.size);
    return RINGFX_OK;
}

void ringfx_loader_free(Loader *loader) {
    const ringfx_allocator allocator = loader->allocator;
    Block *block = loader->blocks;
    loader->blocks = NULL;
    for (Block *next; block; block = next) {
        next = block->next;
        allocator.free(allocator.user, block);
    }
}

void ringfx_loader_report(const Loader *loader, const char *format, ...) {
    if (!loader->log.write)
        return;
    char message[MESSAGE_SIZE];
    (void)snprintf(message, sizeof message, "%.*s: ", LONGEST_NAME, ringfx_loader_name(loader));
    const size_t used = strlen(message);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message + used, sizeof message - used, format, arguments);
    va_end(arguments);
    for (char *c = message; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = '?';
    loader->log.write(loader->log.user, message);
}
