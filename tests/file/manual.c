#include "reference.h"

#include <ringfx/property.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *read_whole_file(const char *path) {
    char *text = NULL;
    FILE *file = fopen(path, "rb");
    if (!file || getdelim(&text, &(size_t){0}, '\0', file) < 0) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    fclose(file);
    return text;
}

static const char *default_of(const ringfx_property *property) {
    if (property->required)
        return "required";
    if (property->zero_means)
        return property->zero_means;
    switch (property->type) {
    case RINGFX_PROPERTY_BOOL:
        return "false";
    case RINGFX_PROPERTY_ENUM:
        return property->choices[0];
    case RINGFX_PROPERTY_FLOAT:
    case RINGFX_PROPERTY_UINT:
    case RINGFX_PROPERTY_VEC2:
    case RINGFX_PROPERTY_VEC3:
    case RINGFX_PROPERTY_VEC4:
    case RINGFX_PROPERTY_RANGE:
        return "0";
    default:
        return "none";
    }
}

static void write_tables(FILE *out, const char *parent, const ringfx_property *outer) {
    char path[sizeof(ringfx_phrase)];
    snprintf(path, sizeof path, "%s%s%s%s", parent, *parent ? "." : "", outer->name,
             outer->type == RINGFX_PROPERTY_LIST ? "[]" : "");
    fprintf(out, "\n### `%s`\n\n| Key | Meaning | Allowed | Default |\n|---|---|---|---|\n", path);
    const ringfx_property *first = outer->group->properties;
    const ringfx_property *end = first + outer->group->property_count;
    for (const ringfx_property *row = first; row < end; row++)
        fprintf(out, "| `%s` | %s | %s%s | %s%s |\n", row->name, row->description,
                ringfx_property_allowed(row).text, row->not_zero ? "; not zero" : "",
                row->zero_means && !row->not_zero ? "0: " : "", default_of(row));
    for (const ringfx_property *row = first; row < end; row++)
        if (row->group)
            write_tables(out, path, row);
}

char *reference_manual(void) {
    char *committed = read_whole_file(MANUAL_PATH);
    const char *tables = strstr(committed, "\n### `layers[]`");
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fwrite(committed, 1, tables ? (size_t)(tables - committed) : strlen(committed), out);
    write_tables(out, "", ringfx_effect_properties()->properties);
    fclose(out);
    free(committed);
    return text;
}
