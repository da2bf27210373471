/* What the property table says in docs/. The caller frees each text. */
#ifndef RINGFX_TESTS_REFERENCE_H
#define RINGFX_TESTS_REFERENCE_H

#define SCHEMA_PATH SOURCE_DIR "/docs/effect.schema.json"
#define KEYS_PATH SOURCE_DIR "/docs/keys.md"

char *reference_schema(void);

/* The committed page of keys, with its tables written afresh. */
char *reference_keys(void);

/* Ends the program if the file cannot be read. */
char *read_whole_file(const char *path);

#endif
