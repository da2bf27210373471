#include "particles/saving/format.h"

#include "particles/saving/sections.h"

#include <inttypes.h>

#define MAGIC "ringfxSV"

enum {
    FORMAT_VERSION = 1,
    MAGIC_SIZE = 8,
    HEADER_SIZE = 32,
    TAG_SIZE = 4,
    SECTION_HEADER_SIZE = 12
};

typedef struct Header {
    uint32_t version, unused;
    uint64_t size, checksum;
} Header;

typedef struct Section {
    const char *tag;
    void (*code)(Codec *codec, Saved *saved);
    bool optional;
} Section;

/* Each may refer to those before it. */
static const Section sections[] = {
    {"WRLD", ringfx_code_world, false},     {"SCEN", ringfx_code_scene, false},
    {"EFCT", ringfx_code_effects, false},   {"EMIT", ringfx_code_emitters, false},
    {"PART", ringfx_code_particles, false}, {"PRIV", ringfx_code_private, true},
};

/* FNV-1a, by Fowler, Noll and Vo. */
static uint64_t checksum_of(const uint8_t *bytes, size_t size) {
    uint64_t sum = UINT64_C(0xcbf29ce484222325);
    for (size_t i = HEADER_SIZE; i < size; i++)
        sum = (sum ^ bytes[i]) * UINT64_C(0x100000001b3);
    return sum;
}

static void code_header(Codec codec, Header *header) {
    codec.at = MAGIC_SIZE;
    ringfx_code_words(&codec, &header->version, 1);
    ringfx_code_words(&codec, &header->unused, 1);
    ringfx_code_wide(&codec, &header->size, 1);
    ringfx_code_wide(&codec, &header->checksum, 1);
}

size_t ringfx_saved_write(Saved *saved, uint8_t *bytes) {
    Codec codec = {.heap = &saved->heap, .out = bytes, .at = HEADER_SIZE, .end = SIZE_MAX};
    for (const Section *section = sections; section < sections + COUNT_OF(sections); section++) {
        Codec start = codec;
        codec.at += SECTION_HEADER_SIZE;
        section->code(&codec, saved);
        uint64_t length = codec.at - start.at - SECTION_HEADER_SIZE;
        for (size_t i = 0; bytes && i < TAG_SIZE; i++)
            bytes[start.at + i] = (uint8_t)section->tag[i];
        start.at += TAG_SIZE;
        ringfx_code_wide(&start, &length, 1);
    }
    if (bytes) {
        for (size_t i = 0; i < MAGIC_SIZE; i++)
            bytes[i] = (uint8_t)MAGIC[i];
        code_header(codec, &(Header){FORMAT_VERSION, 0, codec.at, checksum_of(bytes, codec.at)});
    }
    return codec.at;
}

/* Narrows the codec to the saved world, which other bytes may follow. */
static ringfx_result check_header(Codec *codec) {
    Host *host = codec->heap->host;
    const size_t size = codec->end;
    if (memcmp(codec->in, MAGIC, MIN(size, MAGIC_SIZE)) != 0)
        return FAIL(host, RINGFX_INVALID,
                    "these bytes are no saved world, or it is damaged: one starts with \"" MAGIC
                    "\"");
    if (size < HEADER_SIZE)
        return FAIL(host, RINGFX_INVALID,
                    "the saved world is cut short: it has %zu bytes, and its header alone takes %d",
                    size, HEADER_SIZE);
    Header header = {0};
    code_header(*codec, &header);
    if (header.version > FORMAT_VERSION)
        return FAIL(host, RINGFX_INVALID,
                    "the saved world is too new: its format has version %u, and ringfx %s reads up "
                    "to version %d",
                    header.version, ringfx_version(), FORMAT_VERSION);
    if (header.size > size)
        return FAIL(host, RINGFX_INVALID,
                    "the saved world is cut short: it has %zu of its %" PRIu64 " bytes", size,
                    header.size);
    if (header.version == 0 || header.unused || header.size < HEADER_SIZE ||
        header.checksum != checksum_of(codec->in, (size_t)header.size))
        return FAIL(host, RINGFX_INVALID,
                    "the saved world is damaged: its bytes do not match its header's checksum");
    codec->end = (size_t)header.size;
    return RINGFX_OK;
}

/* Narrows the codec to the section, if there is one. */
static bool find_section(Codec *codec, const char *tag) {
    codec->section = tag;
    while (codec->end - codec->at >= SECTION_HEADER_SIZE) {
        const bool found = memcmp(codec->in + codec->at, tag, TAG_SIZE) == 0;
        uint64_t length = 0;
        codec->at += TAG_SIZE;
        ringfx_code_wide(codec, &length, 1);
        if (length > codec->end - codec->at)
            return false;
        if (found) {
            codec->end = codec->at + (size_t)length;
            return true;
        }
        codec->at += (size_t)length;
    }
    return false;
}

ringfx_result ringfx_saved_read(Saved *saved, const uint8_t *bytes, size_t size) {
    Codec whole = {.heap = &saved->heap, .in = bytes, .at = HEADER_SIZE, .end = size};
    TRY(check_header(&whole));
    for (const Section *section = sections; section < sections + COUNT_OF(sections); section++) {
        Codec codec = whole;
        if (find_section(&codec, section->tag))
            section->code(&codec, saved);
        else if (!section->optional)
            return FAIL(saved->heap.host, RINGFX_INVALID,
                        "the saved world is damaged: it has no whole section %s", section->tag);
        TRY(codec.result);
    }
    return RINGFX_OK;
}
