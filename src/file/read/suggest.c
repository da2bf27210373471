/* Each key of the table gets a cost: how unlike the typed word it is, plus how far from the object
 * it lies. The further away, the more alike it has to be, since a wrong suggestion is worse than
 * none. Case and separators are ignored. */
#include "suggest.h"

#include "../../macros.h"
#include "synonyms.h"

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_WORD = 47,
    SHORTEST_STEM = 4, /* that is taken for an unfinished word, or for one with a slip */
    LONG_WORD = 6,     /* whose slip may be in its first letter, or in another object */
    TWO_SLIP_WORD = 8
};

typedef enum Cost {
    SAME = 0,
    SYNONYM = 1,
    INSIDE = 2, /* added for a key inside an object */
    QUALIFIED = 4,
    ONE_SLIP = 6,
    UNFINISHED = 7,
    TWO_SLIPS = 8,
    OUTSIDE = 20, /* added for one that is neither in the typed key's object nor below it */
    UNLIKE = 100
} Cost;

/* In lower case, without separators. Empty if it is too long to be like any of ours. */
typedef struct Word {
    char text[LONGEST_WORD + 1];
    size_t size;
} Word;

typedef struct Search {
    const ringfx_property_group *home; /* of the object that was typed in */
    Word typed;
    Suggestion best;
    int cost;
    uint32_t outside_matches;
} Search;

static Word word_of(const char *text) {
    Word word = {0};
    for (; *text; text++) {
        if (strchr("_-. ", *text))
            continue;
        if (word.size == LONGEST_WORD)
            return (Word){0};
        /* Not tolower, which follows the locale. */
        word.text[word.size++] = (char)(*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text);
    }
    return word;
}

static const char *next_in(const char *list) {
    list += strcspn(list, " ");
    return list + (*list == ' ');
}

static bool is_listed(const char *list, const char *text, size_t size) {
    for (; *list; list = next_in(list))
        if (strcspn(list, " ") == size && memcmp(list, text, size) == 0)
            return true;
    return false;
}

/* Whether it is one of the names with a word before or after it, as in start_size and blendMode. */
static bool is_qualified(const Word *typed, const char *names) {
    static const char before[] = "start initial min max particle base emit emission use";
    static const char after[] =
        "min max range mode type amount amountmin amountmax modifier multiplier "
        "random randomness enabled path file degrees seconds s x y z";
    for (size_t first = 0; first < typed->size; first++) {
        if (first > 0 && !is_listed(before, typed->text, first))
            continue;
        for (size_t end = first + 1; end <= typed->size; end++)
            if (is_listed(names, typed->text + first, end - first) &&
                (end == typed->size || is_listed(after, typed->text + end, typed->size - end)))
                return true;
    }
    return false;
}

/* Letters added, lost, replaced or swapped with a neighbour: the Damerau-Levenshtein distance. */
static size_t slips_between(const Word *a, const Word *b) {
    uint8_t slips[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= a->size; i++)
        for (size_t k = 0; k <= b->size; k++) {
            size_t least = MAX(i, k);
            if (i > 0 && k > 0) {
                least = slips[i - 1][k - 1] + (size_t)(a->text[i - 1] != b->text[k - 1]);
                least = MIN(least, MIN(slips[i - 1][k], slips[i][k - 1]) + 1U);
            }
            if (i > 1 && k > 1 && a->text[i - 1] == b->text[k - 2] &&
                a->text[i - 2] == b->text[k - 1])
                least = MIN(least, slips[i - 2][k - 2] + 1U);
            slips[i][k] = (uint8_t)least;
        }
    return slips[a->size][b->size];
}

static Cost likeness(const Word *typed, const char *name, const char *synonyms) {
    const Word known = word_of(name);
    if (strcmp(typed->text, known.text) == 0)
        return SAME;
    if (is_listed(synonyms, typed->text, typed->size))
        return SYNONYM;
    if (is_qualified(typed, known.text) || is_qualified(typed, synonyms))
        return QUALIFIED;
    const size_t slips = slips_between(typed, &known), size = MAX(typed->size, known.size);
    if (slips == 1 && size >= (typed->text[0] == known.text[0] ? SHORTEST_STEM : LONG_WORD))
        return ONE_SLIP;
    if (typed->size >= SHORTEST_STEM && strncmp(known.text, typed->text, typed->size) == 0)
        return UNFINISHED;
    return slips == 2 && size >= TWO_SLIP_WORD ? TWO_SLIPS : UNLIKE;
}

/* Whether it is the key with that of its object in front, as in noise_strength. */
static bool is_flattened(const Word *typed, const char *outer, const char *key) {
    const Word front = word_of(outer);
    return strncmp(typed->text, front.text, front.size) == 0 &&
           strcmp(typed->text + front.size, word_of(key).text) == 0;
}

/* An object of the table, as the search meets it. */
typedef struct Visit {
    const char *key;
    ringfx_phrase way; /* as in a suggestion */
    int depth;         /* below the home, or -1 outside it */
} Visit;

static void consider(Search *search, const Visit *visit, const char *key) {
    const Word *typed = &search->typed;
    const Cost alike = is_flattened(typed, visit->key, key)
                           ? SAME
                           : likeness(typed, key, ringfx_key_synonyms(visit->key, key));
    const bool outside = visit->depth < 0;
    Cost most = visit->depth == 0 ? TWO_SLIPS : typed->size >= LONG_WORD ? ONE_SLIP : QUALIFIED;
    if (outside)
        most = SYNONYM;
    /* Many objects have an x, so one of them would be a guess. */
    if (alike > most || (visit->depth != 0 && !key[1]))
        return;
    search->outside_matches += outside;
    const int cost = (int)alike + (outside ? OUTSIDE : 0) + (visit->way.text[0] ? INSIDE : 0);
    if (cost < search->cost) {
        search->best = (Suggestion){key, visit->way, outside};
        search->cost = cost;
    }
}

static void search_group(Search *search, const ringfx_property_group *group, Visit visit) {
    const bool whole_file = group == ringfx_effect_properties();
    if (group == search->home)
        visit = (Visit){.key = visit.key};
    if (whole_file && visit.depth == 0) {
        consider(search, &visit, "version");
        consider(search, &visit, "$schema");
    }
    for (uint32_t i = 0; i < group->property_count; i++) {
        const ringfx_property *property = &group->properties[i];
        const bool above_layer = whole_file && visit.depth < 0;
        if (!above_layer)
            consider(search, &visit, property->name);
        if (!property->group)
            continue;
        Visit inner = {.key = property->name, .depth = visit.depth + (visit.depth >= 0)};
        if (!above_layer)
            (void)snprintf(inner.way.text, sizeof inner.way.text, "%.128s%s%s", visit.way.text,
                           visit.way.text[0] ? "." : "", property->name);
        search_group(search, property->group, inner);
    }
}

Suggestion ringfx_suggest_key(const ringfx_property_group *group, const char *typed) {
    Search search = {.home = group, .typed = word_of(typed), .cost = UNLIKE};
    search_group(&search, ringfx_effect_properties(), (Visit){.key = "", .depth = -1});
    /* Among several elsewhere, only the layer's own key of that very name is more than a guess. */
    const bool guessed = search.cost > OUTSIDE && search.outside_matches > 1;
    return guessed ? (Suggestion){0} : search.best;
}

const char *ringfx_suggest_choice(const ringfx_property *property, const char *typed) {
    const Word word = word_of(typed);
    const char *best = NULL;
    Cost least = UNLIKE;
    for (uint32_t i = 0; i <= (uint32_t)property->max; i++) {
        const char *choice = property->choices[i];
        const Cost cost = likeness(&word, choice, ringfx_choice_synonyms(choice));
        if (cost < least) {
            least = cost;
            best = choice;
        }
    }
    return best;
}

bool ringfx_is_comment_key(const char *typed) {
    const Word word = word_of(typed + (*typed == '$'));
    return strspn(typed, "_/#") > 0 || strncmp(word.text, "comment", strlen("comment")) == 0 ||
           is_listed("note notes remark remarks description todo author", word.text, word.size);
}
