/* The text form of Godot's scenes and resources. */
#ifndef RINGFX_IMPORT_GODOT_SYNTAX_H
#define RINGFX_IMPORT_GODOT_SYNTAX_H

#include "base/project.h"

/* A heading, such as [node name="Smoke"], and the lines after it. */
typedef struct Section {
    const char *tag;
    Value heading, properties; /* maps */
} Section;

typedef struct Sections {
    Section *at;
    uint32_t count;
} Sections;

/* Each value's file is `owner`. */
Sections parse_godot(Job *job, const File *file, void *owner);

#endif
