#include "bytes.h"

#include <string.h>

uint64_t number_at(const uint8_t *bytes, size_t size) {
    return size ? bytes[0] | number_at(bytes + 1, size - 1) << 8 : 0;
}

size_t find_section(const uint8_t *bytes, size_t size, const char *tag) {
    for (size_t at = SAVE_HEADER; at < size; at += SECTION_HEADER + number_at(bytes + at + 4, 8))
        if (memcmp(bytes + at, tag, 4) == 0)
            return at;
    return 0;
}

void seal(uint8_t *bytes, size_t size) {
    uint64_t sum = UINT64_C(14695981039346656037);
    for (size_t i = SAVE_HEADER; i < size; i++)
        sum = (sum ^ bytes[i]) * UINT64_C(1099511628211);
    for (int i = 0; size >= SAVE_HEADER && i < 8; i++) {
        bytes[16 + i] = (uint8_t)((uint64_t)size >> 8 * i);
        bytes[24 + i] = (uint8_t)(sum >> 8 * i);
    }
}
