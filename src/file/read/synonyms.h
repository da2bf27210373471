/* What other particle systems call our keys and choices. */
#ifndef RINGFX_FILE_SYNONYMS_H
#define RINGFX_FILE_SYNONYMS_H

/* Words with a space between them, in lower case and without underscores, or "". `outer` is the key
 * of the object or list that has the key. */
const char *ringfx_key_synonyms(const char *outer, const char *key);
const char *ringfx_choice_synonyms(const char *choice);

#endif
