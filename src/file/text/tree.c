/* cJSON's tree has no positions, and its memory is not the host's. So it is copied, while a cursor
 * walks the text beside it. cJSON has accepted that text, so the cursor checks nothing. */
#include "tree.h"

#include "io/files.h"
#include "syntax.h"

#include <string.h>

typedef struct Value {
    cJSON json;
    Span span;
} Value;

typedef struct Copier {
    Value *values; /* the next that is free */
    char *strings; /* likewise */
    const char *at;
} Copier;

Span ringfx_span_of(const cJSON *value) {
    return ((const Value *)value)->span;
}

const char *ringfx_skip_comment(const char *at) {
    if (at[0] != '/')
        return at;
    return at[1] == '*' ? strstr(at + 2, "*/") + 2 : at + strcspn(at, "\r\n");
}

const char *ringfx_skip_blank(const char *at) {
    while (*at == '/' || (*at && (unsigned char)*at <= ' '))
        at = *at == '/' ? ringfx_skip_comment(at) : at + 1;
    return at;
}

static const char *skip_scalar(const char *at) {
    if (*at != '"')
        return at + strspn(at, "0123456789+-.Eaeflnrstu");
    for (at++; *at != '"'; at++)
        at += *at == '\\';
    return at + 1;
}

static size_t string_size(const char *text) {
    return text ? strlen(text) + 1 : 0;
}

static void measure(const cJSON *json, size_t *values, size_t *bytes) {
    ++*values;
    *bytes += string_size(json->string) + string_size(json->valuestring);
    for (const cJSON *item = json->child; item; item = item->next)
        measure(item, values, bytes);
}

static char *copy_string(Copier *copier, const char *text) {
    if (!text)
        return NULL;
    char *copy = memcpy(copier->strings, text, string_size(text));
    copier->strings += string_size(text);
    return copy;
}

static cJSON *copy_value(Copier *copier, const cJSON *json);

static void copy_items(Copier *copier, const cJSON *json, cJSON *copy) {
    copier->at = ringfx_skip_blank(copier->at + 1);
    cJSON *last = NULL;
    for (const cJSON *item = json->child; item; item = item->next) {
        cJSON *next = copy_value(copier, item);
        next->prev = last;
        *(last ? &last->next : &copy->child) = next;
        last = next;
        copier->at = ringfx_skip_blank(copier->at);
        if (*copier->at == ',')
            copier->at = ringfx_skip_blank(copier->at + 1);
    }
    copier->at++;
}

static cJSON *copy_value(Copier *copier, const cJSON *json) {
    Value *value = copier->values++;
    value->json = (cJSON){.type = json->type,
                          .valueint = json->valueint,
                          .valuedouble = json->valuedouble,
                          .string = copy_string(copier, json->string)};
    value->json.valuestring = copy_string(copier, json->valuestring);
    value->span.item = copier->at;
    if (json->string) {
        const char *colon = ringfx_skip_blank(skip_scalar(copier->at));
        copier->at = ringfx_skip_blank(colon + 1);
    }
    value->span.start = copier->at;
    if (cJSON_IsArray(json) || cJSON_IsObject(json))
        copy_items(copier, json, &value->json);
    else
        copier->at = skip_scalar(copier->at);
    value->span.end = copier->at;
    return &value->json;
}

ringfx_result ringfx_tree_parse(Loader *loader, const char *text, Tree *tree) {
    const char *body = text + ringfx_byte_order_mark_size(text);
    Loader scratch = ringfx_loader_like(loader);
    char *blanked;
    cJSON *parsed;
    TRY(ringfx_loader_copy(&scratch, (ringfx_bytes){body, strlen(body)}, &blanked));
    const ringfx_result result = ringfx_parse_json(loader, blanked, &parsed);
    ringfx_loader_free(&scratch);
    TRY(result);

    size_t count = 0, bytes = 0;
    measure(parsed, &count, &bytes);
    Value *values = ringfx_loader_allocate(loader, count * sizeof *values + bytes);
    if (values) {
        /* cJSON skips a mark of its own, so a file may have two. */
        const char *start = ringfx_skip_blank(body + ringfx_byte_order_mark_size(body));
        Copier copier = {values, (char *)(values + count), start};
        *tree = (Tree){text, copy_value(&copier, parsed)};
    }
    cJSON_Delete(parsed);
    return values ? RINGFX_OK : RINGFX_OUT_OF_MEMORY;
}
