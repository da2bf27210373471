/* One description of a format serves to measure, write and read it. Numbers are little-endian.
 * After a fault nothing more is read, and every count is 0. */
#ifndef RINGFX_PARTICLES_SAVING_CODEC_H
#define RINGFX_PARTICLES_SAVING_CODEC_H

#include "core/host.h"

/* Memory that is freed all at once. */
typedef struct Heap {
    Host *host;
    union Piece *newest;
} Heap;

/* Zeroed, or NULL after telling the log. */
void *ringfx_heap_take(Heap *heap, size_t count, size_t size);
void ringfx_heap_free(Heap *heap);

typedef struct Codec {
    Heap *heap;        /* for what is read */
    const uint8_t *in; /* NULL unless it reads */
    uint8_t *out;      /* NULL unless it writes */
    size_t at, end;    /* the end is that of the section being read */
    const char *section;
    ringfx_result result;
} Codec;

/* While reading: unless it holds, the bytes are damaged. Gives whether all is well. */
bool ringfx_code_expect(Codec *codec, bool holds, const char *name);

void ringfx_code_words(Codec *codec, void *words, size_t count);
void ringfx_code_wide(Codec *codec, uint64_t *value, size_t count);
void ringfx_code_flag(Codec *codec, bool *flag);

/* These check what they read. An index lies below `count`. */
bool ringfx_code_index(Codec *codec, const char *name, uint32_t *index, uint64_t count);
void ringfx_code_floats(Codec *codec, const char *name, float *values, size_t count, float min,
                        float max);
void ringfx_code_doubles(Codec *codec, const char *name, double *values, size_t count, double min,
                         double max);

/* Its length, and then its bytes. */
void ringfx_code_text(Codec *codec, const char **text);

/* While reading, points *array to memory for this many items of `size` bytes, each of which takes
 * at least `least_bytes` of what is left. */
bool ringfx_code_room(Codec *codec, void *array, size_t count, size_t least_bytes, size_t size);

/* The count of an array, and that room. */
void ringfx_code_count(Codec *codec, const char *name, uint32_t *count, uint32_t most, void *array,
                       size_t least_bytes, size_t size);

static inline bool is_sound(const Codec *codec) {
    return codec->result == RINGFX_OK;
}

#endif
