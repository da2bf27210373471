/* Any bytes, as a Godot scene or a Unity prefab, are imported or refused. What is imported is a
 * valid effect. */
#include <import.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void hear(void *user, const char *message) {
    (void)user;
    if (strstr(message, "its values make no valid effect")) {
        fprintf(stderr, "%s\n", message);
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const ImportDesc desc = {.source = "project/input",
                             .output = "project/out.json",
                             .json = size % 2,
                             .log.write = hear};
    FILE *file = fopen(desc.source, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        abort();
    char *report = NULL;
    if ((import_file(&desc, &report) == RINGFX_OK) != (report != NULL))
        abort();
    free(report);
    return 0;
}
