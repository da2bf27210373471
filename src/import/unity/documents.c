#include "unity/documents.h"

#include <stdlib.h>
#include <yaml.h>

#define MARK "--- !u!"

/* The next line that starts a chunk, or the end of the text. */
static const char *next_mark(const char *line) {
    while (*line && !starts_with(line, MARK)) {
        line += strcspn(line, "\r\n");
        line += *line != '\0';
    }
    return line;
}

bool next_chunk(Job *job, const File *file, Chunk *chunk) {
    const char *mark = next_mark(chunk->end ? chunk->end : file_text(file));
    if (!*mark)
        return false;
    const char *line = job_copy(job, mark, strcspn(mark, "\r\n")), *anchor = strchr(line, '&');
    const long class_id = strtol(line + strlen(MARK), NULL, 10);
    chunk->class_id = class_id > 0 && class_id <= INT32_MAX ? (int)class_id : 0;
    chunk->id = anchor ? job_copy(job, anchor + 1, strcspn(anchor + 1, " ")) : "";
    chunk->stripped = strstr(line, " stripped") != NULL;
    chunk->start = mark + strlen(line);
    chunk->end = next_mark(chunk->start);
    return true;
}

typedef struct Reader {
    Job *job;
    const File *file;
    const char *start;
    void *owner;
    yaml_parser_t parser;
    yaml_event_t event;
} Reader;

static void release(void *object) {
    Reader *reader = object;
    yaml_event_delete(&reader->event);
    yaml_parser_delete(&reader->parser);
}

static _Noreturn void refuse(const Reader *reader, ringfx_result result, size_t line,
                             const char *problem) {
    for (const char *c = reader->file->bytes; c < reader->start; c++)
        line += *c == '\n';
    job_fail(reader->job, result, "line %zu of %s: %s", line + 1, reader->file->name, problem);
}

static yaml_event_type_t advance(Reader *reader) {
    yaml_event_delete(&reader->event);
    if (!yaml_parser_parse(&reader->parser, &reader->event))
        refuse(reader, RINGFX_INVALID, reader->parser.problem_mark.line,
               job_format(reader->job, "this is not valid YAML: %s",
                          reader->parser.problem ? reader->parser.problem : "out of memory"));
    return reader->event.type;
}

/* The value that starts with the present event. */
static Value read_value(Reader *reader, int depth) {
    const yaml_event_t *event = &reader->event;
    const bool is_map = event->type == YAML_MAPPING_START_EVENT;
    Value value = {.file = reader->owner};
    if (depth > DEEPEST_VALUE)
        refuse(reader, RINGFX_TOO_LARGE, event->start_mark.line,
               job_format(reader->job, "values are nested more than %d deep", DEEPEST_VALUE));
    if (event->type == YAML_SCALAR_EVENT) {
        value.text = job_copy(reader->job, event->data.scalar.value, event->data.scalar.length);
        return value;
    }
    if (!is_map && event->type != YAML_SEQUENCE_START_EVENT)
        refuse(reader, RINGFX_INVALID, event->start_mark.line,
               "this is a YAML alias, which Unity does not write");
    while (advance(reader) != (is_map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT)) {
        Value item = read_value(reader, depth + 1);
        if (is_map) {
            const char *key = value_text(&item);
            advance(reader);
            item = read_value(reader, depth + 1);
            item.key = key;
        }
        *PUSH(reader->job, Value, value.items, value.count) = item;
    }
    return value;
}

Value *parse_yaml(Job *job, const File *file, const char *start, const char *end, void *owner) {
    Reader *reader = NEW(job, Reader);
    Value *value = NEW(job, Value);
    *reader = (Reader){.job = job, .file = file, .start = start, .owner = owner};
    if (!yaml_parser_initialize(&reader->parser))
        job_fail(job, RINGFX_OUT_OF_MEMORY, "out of memory");
    job_hold(job, release, reader);
    yaml_parser_set_input_string(&reader->parser, (const unsigned char *)start,
                                 (size_t)(end - start));
    advance(reader);
    if (advance(reader) == YAML_DOCUMENT_START_EVENT) {
        advance(reader);
        *value = read_value(reader, 0);
    }
    job_let_go(job);
    return value;
}
