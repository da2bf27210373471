/* The assets of a Unity project, found by the GUIDs in their .meta files. */
#ifndef RINGFX_IMPORT_UNITY_LIBRARY_H
#define RINGFX_IMPORT_UNITY_LIBRARY_H

#include "draft/draft.h"

typedef struct Library {
    Draft *draft;
    Index paths; /* by GUID */
    bool listed;
    size_t parsed; /* bytes of YAML, which nested prefabs multiply */
} Library;

/* Whether a reference is to something that comes with Unity, which its fileID then names. */
bool is_built_in(const Value *reference);

bool is_null(const Value *reference);

/* Never NULL: one that the project lacks has trouble. */
const File *find_asset(Library *library, const Value *reference);

/* Its importer's settings. */
const Value *settings_of(Library *library, const File *asset);

#endif
