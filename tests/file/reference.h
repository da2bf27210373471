/* What the property table says in docs/. The caller frees each text. */
#ifndef RINGFX_TESTS_REFERENCE_H
#define RINGFX_TESTS_REFERENCE_H

#define SCHEMA_PATH SOURCE_DIR "/docs/effect.schema.json"
#define MANUAL_PATH SOURCE_DIR "/docs/effects.md"

char *reference_schema(void);

/* The committed manual, with its last section, the tables of keys, written afresh. */
char *reference_manual(void);

/* Ends the program if the file cannot be read. */
char *read_whole_file(const char *path);

#endif
