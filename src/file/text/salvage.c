#include "salvage.h"

#include <stdlib.h>
#include <string.h>

enum {
    LAYER_DEPTH = 3 /* the file, its list of layers, and a layer */
};

/* A place where a text may end, once what is open there is closed. */
typedef struct Cut {
    const char *at;
    size_t depth;
    char closers[LAYER_DEPTH];
} Cut;

static void add_as_comment(Text *out, const char *start, const char *end) {
    while (start < end) {
        const size_t line = strcspn(start, "\r\n");
        const char *next = MIN(start + line + strspn(start + line, "\r\n"), end);
        ringfx_text_add(out, "// ");
        ringfx_text_add_range(out, start, next);
        start = next;
    }
}

/* Unlike the parser's cursor, this one may meet a string or a comment with no end. */
static const char *skip_token(const char *at) {
    if (at[0] == '/' && at[1] == '/')
        return at + strcspn(at, "\r\n");
    if (at[0] == '/' && at[1] == '*') {
        const char *end = strstr(at + 2, "*/");
        return end ? end + 2 : at + strlen(at);
    }
    if (*at++ != '"')
        return at;
    while (*at && *at != '"')
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return at + (*at != '\0');
}

/* The last cut at or before the limit: after a whole layer, or a whole key of one. */
static Cut last_cut(const char *text, const char *limit) {
    Cut cut = {0}, here = {0};
    for (const char *at = text; at < limit; at = skip_token(at)) {
        if (strchr("{[", *at) && here.depth++ < LAYER_DEPTH)
            here.closers[here.depth - 1] = *at == '{' ? '}' : ']';
        if (strchr("}]", *at) && here.depth > 0)
            here.depth--;
        here.at = at + 1;
        if (strchr(",}]", *at) && here.depth <= LAYER_DEPTH)
            cut = here;
    }
    return cut;
}

static ringfx_result close_at(Loader *loader, const char *text, Cut cut, const char **json) {
    Text out = {.loader = loader};
    ringfx_text_add_range(&out, text, cut.at);
    ringfx_text_add(&out, "\n");
    add_as_comment(&out, cut.at + strspn(cut.at, "\r\n"), cut.at + strlen(cut.at));
    ringfx_text_add(&out, "\n");
    while (cut.depth-- > 0)
        ringfx_text_add_range(&out, &cut.closers[cut.depth], &cut.closers[cut.depth] + 1);
    ringfx_text_add(&out, "\n");
    return ringfx_text_finish(&out, json);
}

static ringfx_result try_cut(const Loader *loader, const char *text, Cut cut) {
    Loader silent = ringfx_loader_like(loader);
    silent.log = (ringfx_log){0};
    const char *json;
    Tree tree;
    ringfx_result result = close_at(&silent, text, cut, &json);
    if (result == RINGFX_OK)
        result = ringfx_tree_parse(&silent, json, &tree);
    ringfx_loader_free(&silent);
    return result;
}

/* Every cut before the first fault is good and every later one bad, so bisection finds the last. */
ringfx_result ringfx_salvage_json(Loader *loader, const char *text, const char **json) {
    size_t good = 0, bad = strlen(text) + 1;
    while (bad - good > 1) {
        const size_t middle = good + (bad - good) / 2;
        const Cut cut = last_cut(text, text + middle);
        const ringfx_result result = cut.at ? try_cut(loader, text, cut) : RINGFX_OK;
        if (result == RINGFX_OUT_OF_MEMORY)
            return REPORT(loader, result, "out of memory");
        *(result == RINGFX_OK ? &good : &bad) = middle;
    }
    const Cut cut = last_cut(text, text + good);
    return cut.at ? close_at(loader, text, cut, json) : RINGFX_INVALID;
}

/* The item that the place starts with, which it is moved past. Of duplicates, the last. */
static const cJSON *step_into(const cJSON *json, const char **place) {
    if (cJSON_IsArray(json) && **place == '[') {
        char *end;
        const long index = strtol(*place + 1, &end, 10);
        *place = end + (*end == ']');
        return cJSON_GetArrayItem(json, (int)index);
    }
    const char *name = *place + (**place == '.');
    const cJSON *found = NULL;
    for (const cJSON *item = cJSON_IsObject(json) ? json->child : NULL; item; item = item->next) {
        const size_t size = strlen(item->string);
        if (size > 0 && strncmp(name, item->string, size) == 0 && strchr(" .[", name[size]) &&
            name + size >= *place) {
            found = item;
            *place = name + size;
        }
    }
    return found;
}

/* A rule that misses a key of a layer names the key that needs it, as in "a layer that loops". */
static const cJSON *named_in(const cJSON *layer, const char *sentence) {
    const char *allowed = strstr(sentence, "; allowed: ");
    for (const cJSON *key = allowed && cJSON_IsObject(layer) ? layer->child : NULL; key;
         key = key->next)
        if (*key->string && strstr(allowed, key->string))
            return key;
    return layer;
}

bool ringfx_set_aside(Text *out, const Tree *tree, const char *sentence) {
    const cJSON *culprit = NULL, *json = tree->root;
    for (int depth = 2; *sentence != ' ' && (json = step_into(json, &sentence)); depth++)
        if (depth == LAYER_DEPTH)
            culprit = named_in(json, sentence);
        else if (json->string || cJSON_IsObject(json))
            culprit = json;
    /* A newer version may mean anything by its keys. */
    if (!culprit || culprit == cJSON_GetObjectItemCaseSensitive(tree->root, "version") ||
        culprit == cJSON_GetObjectItemCaseSensitive(tree->root, "layers"))
        return false;
    const Span span = ringfx_span_of(culprit);
    const char *comma = ringfx_skip_blank(span.end);
    const char *end = *comma == ',' ? comma + 1 : span.end;
    ringfx_text_add_range(out, tree->text, span.item);
    add_as_comment(out, span.item, end);
    if (!strchr("\r\n", *end))
        ringfx_text_add(out, "\n");
    ringfx_text_add(out, end);
    return true;
}
