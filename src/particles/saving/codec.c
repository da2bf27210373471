#include "particles/saving/codec.h"

#include <string.h>

typedef union Piece {
    union Piece *older;
    long double alignment;
} Piece;

void *ringfx_heap_take(Heap *heap, size_t count, size_t size) {
    const uint64_t pieces = 2 + (uint64_t)count * size / sizeof(Piece);
    Piece *piece = ringfx_allocate(heap->host, (size_t)MIN(pieces, SIZE_MAX), sizeof(Piece));
    if (!piece)
        return NULL;
    piece->older = heap->newest;
    heap->newest = piece;
    return piece + 1;
}

void ringfx_heap_free(Heap *heap) {
    while (heap->newest) {
        Piece *piece = heap->newest;
        heap->newest = piece->older;
        ringfx_free(heap->host, piece);
    }
}

bool ringfx_code_expect(Codec *codec, bool holds, const char *name) {
    if (codec->in && !holds && is_sound(codec))
        codec->result = FAIL(codec->heap->host, RINGFX_INVALID,
                             "the saved world is damaged: its section %s has an impossible %s",
                             codec->section, name);
    return is_sound(codec);
}

static uint64_t code_number(Codec *codec, uint64_t value, size_t bytes) {
    if (!ringfx_code_expect(codec, bytes <= codec->end - codec->at, "length"))
        return 0;
    for (size_t i = 0; codec->out && i < bytes; i++)
        codec->out[codec->at + i] = (uint8_t)(value >> 8 * i);
    value = codec->in ? 0 : value;
    for (size_t i = 0; codec->in && i < bytes; i++)
        value |= (uint64_t)codec->in[codec->at + i] << 8 * i;
    codec->at += bytes;
    return value;
}

void ringfx_code_words(Codec *codec, void *words, size_t count) {
    for (uint8_t *at = words; count > 0; count--, at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, at, sizeof word);
        word = (uint32_t)code_number(codec, word, sizeof word);
        memcpy(at, &word, sizeof word);
    }
}

void ringfx_code_wide(Codec *codec, uint64_t *value, size_t count) {
    for (size_t i = 0; i < count; i++)
        value[i] = code_number(codec, value[i], sizeof *value);
}

void ringfx_code_flag(Codec *codec, bool *flag) {
    *flag = code_number(codec, *flag, 1) != 0;
}

bool ringfx_code_index(Codec *codec, const char *name, uint32_t *index, uint64_t count) {
    ringfx_code_words(codec, index, 1);
    if (!ringfx_code_expect(codec, *index < count, name))
        *index = 0;
    return is_sound(codec);
}

void ringfx_code_floats(Codec *codec, const char *name, float *values, size_t count, float min,
                        float max) {
    ringfx_code_words(codec, values, count);
    for (size_t i = 0; i < count; i++)
        ringfx_code_expect(codec, values[i] >= min && values[i] <= max, name);
}

void ringfx_code_doubles(Codec *codec, const char *name, double *values, size_t count, double min,
                         double max) {
    for (size_t i = 0; i < count; i++) {
        uint64_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        ringfx_code_wide(codec, &bits, 1);
        memcpy(&values[i], &bits, sizeof bits);
        ringfx_code_expect(codec, values[i] >= min && values[i] <= max, name);
    }
}

bool ringfx_code_room(Codec *codec, void *array, size_t count, size_t least_bytes, size_t size) {
    const bool fits = (uint64_t)count * least_bytes <= codec->end - codec->at;
    if (!codec->in || !ringfx_code_expect(codec, fits, "count"))
        return is_sound(codec);
    void *items = ringfx_heap_take(codec->heap, count, size);
    memcpy(array, (const void *)&items, sizeof items);
    codec->result = items ? RINGFX_OK : RINGFX_OUT_OF_MEMORY;
    return is_sound(codec);
}

void ringfx_code_count(Codec *codec, const char *name, uint32_t *count, uint32_t most, void *array,
                       size_t least_bytes, size_t size) {
    ringfx_code_index(codec, name, count, (uint64_t)most + 1);
    if (*count && !ringfx_code_room(codec, array, *count, least_bytes, size))
        *count = 0;
}

void ringfx_code_text(Codec *codec, const char **text) {
    uint32_t length = codec->in ? 0 : (uint32_t)strlen(*text);
    char *copy = NULL;
    ringfx_code_words(codec, &length, 1);
    if (!ringfx_code_room(codec, (void *)&copy, 1, length, (size_t)length + 1))
        return;
    if (copy) {
        memcpy(copy, codec->in + codec->at, length);
        *text = copy;
    } else if (codec->out) {
        memcpy(codec->out + codec->at, *text, length);
    }
    codec->at += length;
}
