#include "godot/syntax.h"

#include <ctype.h>
#include <stdlib.h>

typedef struct Parser {
    Job *job;
    const File *file;
    void *owner;
    const char *at;
} Parser;

static _Noreturn void expected(const Parser *parser, const char *what) {
    size_t line = 1;
    for (const char *c = parser->file->bytes; c < parser->at; c++)
        line += *c == '\n';
    const char *at = parser->at;
    job_fail(parser->job, RINGFX_INVALID, "line %zu of %s: expected %s, but %s", line,
             parser->file->name, what,
             starts_with(at, "<<<<<<<")                      ? "a merge conflict is marked here"
             : *at                                           ? job_format(parser->job, "found: %s",
                                                                          job_plain(parser->job, at, MIN(strcspn(at, "\r\n"), 30)))
             : at < parser->file->bytes + parser->file->size ? "found a zero byte"
                                                             : "the file ends");
}

/* The next character that is no space or comment. */
static char peek(Parser *parser) {
    while (isspace((unsigned char)*parser->at) || *parser->at == ';')
        parser->at += *parser->at == ';' ? strcspn(parser->at, "\n") : 1;
    return *parser->at;
}

static bool take(Parser *parser, char wanted) {
    const bool found = peek(parser) == wanted;
    parser->at += found;
    return found;
}

static void require(Parser *parser, char wanted) {
    if (!take(parser, wanted))
        expected(parser, job_format(parser->job, "'%c'", wanted));
}

static size_t word_length(const char *at) {
    size_t length = 0;
    while (isalnum((unsigned char)at[length]) || (unsigned char)at[length] >= 0x80 ||
           (at[length] && strchr("_.+-#", at[length])))
        length++;
    return length;
}

static const char *word(Parser *parser, const char *what) {
    peek(parser);
    const size_t length = word_length(parser->at);
    if (length == 0)
        expected(parser, what);
    parser->at += length;
    return job_copy(parser->job, parser->at - length, length);
}

/* Godot writes other characters as they are, so a numbered escape is not decoded. */
static const char *string(Parser *parser) {
    const char *start = ++parser->at, *end = start;
    while (*end && *end != '"')
        end += *end == '\\' && end[1] ? 2 : 1;
    parser->at = end;
    require(parser, '"');
    char *text = job_take(parser->job, (size_t)(end - start) + 1, 1), *out = text;
    for (const char *c = start; c < end; c++) {
        const bool escaped = *c == '\\';
        c += escaped;
        if (*c != '\r')
            *out++ = (char)(escaped && *c == 'n' ? '\n' : escaped && *c == 't' ? '\t' : *c);
    }
    return text;
}

/* Packed arrays can hold millions, which would be too many values. */
static bool take_numbers(Parser *parser, Value *call) {
    const size_t length = strspn(parser->at, "0123456789+-.eE, \t\r\n");
    if (parser->at[length] != ')')
        return false;
    call->numbers = job_take(parser->job, length / 2 + 1, sizeof(float));
    while (!take(parser, ')')) {
        char *end = NULL;
        call->numbers[call->count++] = bounded(strtod(parser->at, &end));
        if (end == parser->at)
            expected(parser, "a number");
        parser->at = end;
        if (peek(parser) != ')')
            require(parser, ',');
    }
    return true;
}

static Value value(Parser *parser, int depth);

static void take_items(Parser *parser, Value *list, char close, int depth) {
    while (!take(parser, close)) {
        Value item = value(parser, depth + 1);
        if (take(parser, ':')) {
            const char *key = value_text(&item);
            item = value(parser, depth + 1);
            item.key = key;
        }
        *PUSH(parser->job, Value, list->items, list->count) = item;
        if (peek(parser) != close && !take(parser, ','))
            expected(parser, job_format(parser->job, "',' or '%c'", close));
    }
}

static Value value(Parser *parser, int depth) {
    Value result = {.file = parser->owner};
    if (depth > DEEPEST_VALUE)
        job_fail(parser->job, RINGFX_TOO_LARGE, "%s has values nested more than %d deep",
                 parser->file->name, DEEPEST_VALUE);
    const char first = peek(parser);
    if (first == '[' || first == '{') {
        parser->at++;
        take_items(parser, &result, first == '[' ? ']' : '}', depth);
        return result;
    }
    /* Names and paths have a mark in front. */
    parser->at += first && strchr("&^@", first) && parser->at[1] == '"';
    if (*parser->at == '"') {
        result.text = string(parser);
        return result;
    }
    result.text = word(parser, "a value");
    if (*parser->at == '[' && is_one_of(result.text, "Array Dictionary")) {
        value(parser, depth + 1); /* the types of its elements */
        require(parser, '(');
        result = value(parser, depth + 1);
        require(parser, ')');
    } else if (take(parser, '(') && (is_one_of(result.text, "ExtResource SubResource") ||
                                     !take_numbers(parser, &result))) {
        take_items(parser, &result, ')', depth);
    }
    return result;
}

static void take_entry(Parser *parser, Value *map, const char *key) {
    require(parser, '=');
    Value entry = value(parser, 0);
    entry.key = key;
    *PUSH(parser->job, Value, map->items, map->count) = entry;
}

static const char *property_name(Parser *parser) {
    if (peek(parser) == '"')
        return string(parser);
    const size_t length = strcspn(parser->at, "= \t\r\n");
    if (length == 0 || *parser->at == '<')
        expected(parser, "a property or a section");
    parser->at += length;
    return job_copy(parser->job, parser->at - length, length);
}

Sections parse_godot(Job *job, const File *file, void *owner) {
    Parser parser = {job, file, owner, file_text(file)};
    Sections sections = {0};
    do {
        require(&parser, '[');
        Section *section = PUSH(job, Section, sections.at, sections.count);
        section->tag = word(&parser, "the name of a section");
        while (!take(&parser, ']'))
            take_entry(&parser, &section->heading, word(&parser, "a name or ']'"));
        while (peek(&parser) && peek(&parser) != '[')
            take_entry(&parser, &section->properties, property_name(&parser));
    } while (parser.at < file->bytes + file->size);
    return sections;
}
