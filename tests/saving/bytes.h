/* The bytes of a saved world, handled by the layout in docs/saving.md alone. */
#ifndef RINGFX_TESTS_SAVING_BYTES_H
#define RINGFX_TESTS_SAVING_BYTES_H

#include <stddef.h>
#include <stdint.h>

enum {
    SAVE_HEADER = 32,
    SECTION_HEADER = 12
};

uint64_t number_at(const uint8_t *bytes, size_t size);

/* Where the section's tag lies, or 0. */
size_t find_section(const uint8_t *bytes, size_t size, const char *tag);

/* Makes the header's size and checksum those of the bytes. */
void seal(uint8_t *bytes, size_t size);

#endif
