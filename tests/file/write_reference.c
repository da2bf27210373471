/* Brings the schema and the manual's tables up to date with the property table. */
#include "reference.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static bool replace(const char *path, char *text) {
    FILE *file = fopen(path, "wb");
    const bool written = file && fputs(text, file) >= 0 && fclose(file) == 0;
    if (!written)
        perror(path);
    free(text);
    return written;
}

int main(void) {
    return replace(SCHEMA_PATH, reference_schema()) && replace(KEYS_PATH, reference_keys())
               ? EXIT_SUCCESS
               : EXIT_FAILURE;
}
