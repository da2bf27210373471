#include "subjects/sorts.h"

#include "harness/require.h"
#include "subjects/bitonic.h"
#include "subjects/gl_objects.h"

#include SORT_HEADER

#include <stdlib.h>

enum {
    RADIX_PASSES = 4,
    WORD_BITS = 32
};

typedef struct RadixSubject {
    Subject subject;
    ringfx_context *context;
    RadixDesc desc;
    Sort sort;
    GLuint input; /* the keys, the values, then the count */
} RadixSubject;

typedef struct BitonicSubject {
    Subject subject;
    Bitonic sort;
    GLuint input;
} BitonicSubject;

/* Never all ones, which ringfx's sort leaves out. */
static uint32_t key_of(uint32_t index) {
    uint64_t mixed = (index + 1) * UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ (mixed >> WORD_BITS)) * UINT64_C(0xd6e8feb86659fd93);
    return (uint32_t)((mixed >> WORD_BITS) % UINT32_MAX);
}

/* Counts the pairs that are in order, have their own key, and have not come before. */
static void check_pairs(const uint32_t *keys, const uint32_t *values, size_t stride, uint32_t count,
                        Checks *checks) {
    bool *seen = require_memory(count, sizeof *seen);
    uint32_t right = 0;
    uint32_t last_key = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t key = keys[i * stride];
        const uint32_t value = values[i * stride];
        if (value < count && !seen[value] && key == key_of(value) && key >= last_key) {
            seen[value] = true;
            right++;
        }
        last_key = key;
    }
    free(seen);
    checks_add(checks, (Check){"pairs in order", right, count, 0});
}

static void radix_prepare(Subject *subject) {
    const RadixSubject *radix = (RadixSubject *)subject;
    const Sort *sort = &radix->sort;
    const GLsizeiptr size = (GLsizeiptr)(radix->desc.count * sizeof(uint32_t));
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glCopyNamedBufferSubData(radix->input, sort->keys[0].name, 0, 0, size);
    glCopyNamedBufferSubData(radix->input, sort->values[0].name, size, 0, size);
    glCopyNamedBufferSubData(radix->input, sort->state.name, 2 * size, 0, sizeof(uint32_t));
}

static void radix_frame(Subject *subject) {
    const RadixSubject *radix = (RadixSubject *)subject;
    ringfx_sort_run(radix->context, &radix->sort, RADIX_PASSES);
}

static void radix_check(Subject *subject, Checks *checks) {
    const RadixSubject *radix = (RadixSubject *)subject;
    const size_t size = radix->desc.count * sizeof(uint32_t);
    uint32_t *keys = read_buffer(radix->sort.keys[0].name, size);
    uint32_t *values = read_buffer(radix->sort.values[0].name, size);
    check_pairs(keys, values, 1, radix->desc.count, checks);
    free(keys);
    free(values);
}

static void radix_destroy(Subject *subject) {
    RadixSubject *radix = (RadixSubject *)subject;
    ringfx_sort_destroy(radix->context, &radix->sort);
    glDeleteBuffers(1, &radix->input);
    free(radix);
}

Subject *radix_subject(ringfx_context *context, const RadixDesc *desc) {
    const size_t count = desc->count;
    uint32_t *words = require_memory(2 * count + 1, sizeof *words);
    for (uint32_t i = 0; i < count; i++) {
        words[i] = key_of(i);
        words[count + i] = i;
    }
    words[2 * count] = desc->count;

    RadixSubject *radix = require_memory(1, sizeof *radix);
    *radix = (RadixSubject){
        .subject = {desc->name, .single_frames = true, .frame = radix_frame, .check = radix_check,
                    .destroy = radix_destroy, .prepare = radix_prepare},
        .context = context,
        .desc = *desc,
        .input = storage_buffer((2 * count + 1) * sizeof *words, words),
    };
    free(words);
    REQUIRE(ringfx_sort_create(context, desc->count, desc->group_size, &radix->sort));
    return &radix->subject;
}

static void bitonic_prepare(Subject *subject) {
    const BitonicSubject *bitonic = (BitonicSubject *)subject;
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glCopyNamedBufferSubData(bitonic->input, bitonic->sort.pairs, 0, 0,
                             (GLsizeiptr)(bitonic->sort.count * sizeof(uint32_t[2])));
}

static void bitonic_frame(Subject *subject) {
    bitonic_run(&((BitonicSubject *)subject)->sort);
}

static void bitonic_check(Subject *subject, Checks *checks) {
    const Bitonic *sort = &((BitonicSubject *)subject)->sort;
    uint32_t *words = read_buffer(sort->pairs, sort->count * sizeof(uint32_t[2]));
    check_pairs(words, words + 1, 2, sort->count, checks);
    free(words);
}

static void bitonic_release(Subject *subject) {
    BitonicSubject *bitonic = (BitonicSubject *)subject;
    bitonic_destroy(&bitonic->sort);
    glDeleteBuffers(1, &bitonic->input);
    free(bitonic);
}

Subject *bitonic_subject(uint32_t count) {
    const Bitonic sort = bitonic_create(count);
    uint32_t(*pairs)[2] = require_memory(sort.count, sizeof *pairs);
    for (uint32_t i = 0; i < sort.count; i++) {
        pairs[i][0] = key_of(i);
        pairs[i][1] = i;
    }
    BitonicSubject *bitonic = require_memory(1, sizeof *bitonic);
    *bitonic = (BitonicSubject){
        .subject = {"bitonic", .single_frames = true, .frame = bitonic_frame,
                    .check = bitonic_check, .destroy = bitonic_release, .prepare = bitonic_prepare},
        .sort = sort,
        .input = storage_buffer(sort.count * sizeof *pairs, pairs),
    };
    free(pairs);
    return &bitonic->subject;
}
