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

/* The first path of each group, since some have several. */
typedef struct Seen {
    const ringfx_property_group *groups[64];
    ringfx_phrase paths[64];
    size_t count;
} Seen;

static void write_tables(FILE *out, Seen *seen, const char *parent, const ringfx_property *outer) {
    char path[sizeof(ringfx_phrase)];
    snprintf(path, sizeof path, "%s%s%s%s", parent, *parent ? "." : "", outer->name,
             outer->type == RINGFX_PROPERTY_LIST ? "[]" : "");
    for (size_t i = 0; i < seen->count; i++)
        if (seen->groups[i] == outer->group) {
            fprintf(out, "\n### `%s`\n\nIt has the same keys as `%s`.\n", path,
                    seen->paths[i].text);
            return;
        }
    seen->groups[seen->count] = outer->group;
    memcpy(seen->paths[seen->count++].text, path, sizeof path);
    fprintf(out, "\n### `%s`\n\n| Key | Meaning | Allowed | Default |\n|---|---|---|---|\n", path);
    const ringfx_property *first = outer->group->properties;
    const ringfx_property *end = first + outer->group->property_count;
    for (const ringfx_property *row = first; row < end; row++)
        fprintf(out, "| `%s` | %s | %s%s | %s%s |\n", row->name, row->description,
                ringfx_property_allowed(row).text, row->not_zero ? "; not zero" : "",
                row->zero_means && !row->not_zero ? "0: " : "", default_of(row));
    for (const ringfx_property *row = first; row < end; row++)
        if (row->group)
            write_tables(out, seen, path, row);
}

char *reference_manual(void) {
    char *committed = read_whole_file(MANUAL_PATH);
    const char *tables = strstr(committed, "\n### `layers[]`");
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fwrite(committed, 1, tables ? (size_t)(tables - committed) : strlen(committed), out);
    write_tables(out, &(Seen){0}, "", ringfx_effect_properties()->properties);
    fclose(out);
    free(committed);
    return text;
}
