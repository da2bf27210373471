/* What a word that the property table lacks was probably meant to be. */
#ifndef RINGFX_FILE_SUGGEST_H
#define RINGFX_FILE_SUGGEST_H

#include <ringfx/property.h>

typedef struct Suggestion {
    const char *key; /* NULL if nothing is close */
    /* The way to the key's object, such as "spawn.bursts": from the one that was typed in, or from
     * its layer if it lies outside. */
    ringfx_phrase inside;
    bool outside;
} Suggestion;

/* For a key that was typed in an object of this group. */
Suggestion ringfx_suggest_key(const ringfx_property_group *group, const char *typed);

/* NULL if none of the property's choices is close. */
const char *ringfx_suggest_choice(const ringfx_property *property, const char *typed);

/* Whether it is a key that people add to JSON in place of a comment. */
bool ringfx_is_comment_key(const char *typed);

#endif
