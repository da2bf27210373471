#include "reference.h"

#include "support/disk.h"

#include <ringfx/property.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *read_whole_file(const char *path) {
    FILE *file = disk_open(path, "rb");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return disk_read_and_close(file);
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

static bool is_in(const ringfx_property *row, const char *section) {
    return !section || strcmp(row->section, section) == 0;
}

static void write_object(FILE *out, Seen *seen, const char *parent, const ringfx_property *outer);

/* The keys of one section, or with NULL all of them, and then the objects among those. */
static void write_keys(FILE *out, Seen *seen, const char *path, const ringfx_property_group *group,
                       const char *section) {
    fputs("| Key | Meaning | Allowed | Default |\n|---|---|---|---|\n", out);
    const ringfx_property *end = group->properties + group->property_count;
    for (const ringfx_property *row = group->properties; row < end; row++)
        if (is_in(row, section))
            fprintf(out, "| `%s` | %s | %s%s | %s%s |\n", row->name, row->description,
                    ringfx_property_allowed(row).text, row->not_zero ? "; not zero" : "",
                    row->zero_means && !row->not_zero ? "0: " : "", default_of(row));
    for (const ringfx_property *row = group->properties; row < end; row++)
        if (row->group && is_in(row, section))
            write_object(out, seen, path, row);
}

static void write_object(FILE *out, Seen *seen, const char *parent, const ringfx_property *outer) {
    char path[sizeof(ringfx_phrase)];
    snprintf(path, sizeof path, "%s%s%s%s", parent, *parent ? "." : "", outer->name,
             outer->type == RINGFX_PROPERTY_LIST ? "[]" : "");
    fprintf(out, "\n### `%s`\n\n", path);
    for (size_t i = 0; i < seen->count; i++)
        if (seen->groups[i] == outer->group) {
            fprintf(out, "It has the same keys as `%s`.\n", seen->paths[i].text);
            return;
        }
    seen->groups[seen->count] = outer->group;
    memcpy(seen->paths[seen->count++].text, path, sizeof path);
    write_keys(out, seen, path, outer->group, NULL);
}

/* In the order of the editor's panel. */
static const char *const sections[] = {"Layer",    "Emission",    "Birth",  "Size",
                                       "Color",    "Picture",     "Motion", "Rotation",
                                       "Material", "Interaction", "Code",   "Game"};
#define SECTION_COUNT (sizeof sections / sizeof *sections)

/* A key of a section that the list lacks would be left out of the page unnoticed. */
static void require_known_section(const ringfx_property *row) {
    for (size_t i = 0; i < SECTION_COUNT; i++)
        if (is_in(row, sections[i]))
            return;
    fprintf(stderr, "%s lacks the section %s, of %s\n", __FILE__, row->section, row->name);
    exit(EXIT_FAILURE);
}

static void write_sections(FILE *out) {
    const ringfx_property_group *layer = ringfx_effect_properties()->properties->group;
    for (uint32_t i = 0; i < layer->property_count; i++)
        require_known_section(&layer->properties[i]);
    Seen seen = {0};
    for (size_t i = 0; i < SECTION_COUNT; i++) {
        fprintf(out, "\n## %s\n\n", sections[i]);
        write_keys(out, &seen, "", layer, sections[i]);
    }
}

#define BEGIN_MARK "<!-- write_effect_reference writes from here -->\n"
#define END_MARK "\n<!-- to here -->\n"

char *reference_keys(void) {
    char *committed = read_whole_file(KEYS_PATH);
    const char *begin = strstr(committed, BEGIN_MARK);
    const char *end = begin ? strstr(begin, END_MARK) : NULL;
    if (!end) {
        fprintf(stderr, "%s lacks the comments around its tables\n", KEYS_PATH);
        exit(EXIT_FAILURE);
    }
    FILE *out = tmpfile();
    fwrite(committed, 1, (size_t)(begin - committed) + strlen(BEGIN_MARK), out);
    write_sections(out);
    fputs(end, out);
    free(committed);
    return disk_read_and_close(out);
}
