#include "gl/shader_source.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char directive[] = "#include \"";

/* Appends `length` bytes that start at a line of a file, and ends them with a line break. */
static ringfx_result append_run(Host *host, ShaderSource *source, const ShaderFile *file,
                                const char *start, size_t length) {
    if (source->run_count == MAX_SOURCE_RUNS)
        return FAIL(host, RINGFX_TOO_LARGE, "%s: too many includes", file->name);
    TRY(ringfx_grow(host, &source->text, &source->capacity, source->length + (uint32_t)length + 2,
                    1));
    uint32_t line = 1;
    for (const char *c = file->text; c < start; c++)
        line += *c == '\n';
    source->runs[source->run_count++] = (SourceRun){file->name, source->lines + 1, line};
    memcpy(source->text + source->length, start, length);
    source->text[source->length + length] = '\n';
    for (size_t i = 0; i <= length; i++)
        source->lines += source->text[source->length++] == '\n';
    return RINGFX_OK;
}

ringfx_result ringfx_source_append(Host *host, ShaderSource *source, const ShaderFile *file) {
    return append_run(host, source, file, file->text, strlen(file->text));
}

static ringfx_result include(Host *host, ShaderSource *source, const char *name, size_t length) {
    const ShaderFile *file = ringfx_shader_files;
    while (file->name && (strlen(file->name) != length || memcmp(file->name, name, length) != 0))
        file++;
    if (!file->name)
        return FAIL(host, RINGFX_SHADER_ERROR, "there is no shader file %.*s", (int)length, name);
    for (uint32_t i = 0; i < source->run_count; i++) {
        if (source->runs[i].name == file->name)
            return RINGFX_OK;
    }
    const char *rest = file->text;
    for (const char *found = strstr(rest, directive); found; found = strstr(rest, directive)) {
        if (found > rest + 1)
            TRY(append_run(host, source, file, rest, (size_t)(found - rest) - 1));
        const char *included = found + strlen(directive);
        TRY(include(host, source, included, strcspn(included, "\"")));
        rest = included + strcspn(included, "\n");
    }
    return append_run(host, source, file, rest, strlen(rest));
}

ringfx_result ringfx_source_include(Host *host, ShaderSource *source, const char *name) {
    return include(host, source, name, strlen(name));
}

/* Drivers write a position as 0:12(5), 0(12) or 0:12. Returns its length, or 0 if none is here. */
static size_t parse_position(const char *text, uint32_t *line) {
    if (text[0] != '0' || (text[1] != ':' && text[1] != '(') || !isdigit((unsigned char)text[2]))
        return 0;
    char *end;
    *line = (uint32_t)strtoul(text + 2, &end, 10);
    if (*end == '(')
        end += 1 + strspn(end + 1, "0123456789");
    end += *end == ')';
    end += strncmp(end, " :", 2) == 0; /* NVIDIA's space, which editors would not follow */
    return (size_t)(end - text);
}

void ringfx_source_explain(const ShaderSource *source, const char *log, char *out, size_t size) {
    size_t length = 0;
    for (const char *c = log; *c && length + 1 < size;) {
        uint32_t line = 0;
        const size_t position =
            c == log || isspace((unsigned char)c[-1]) ? parse_position(c, &line) : 0;
        if (position == 0) {
            out[length++] = *c++;
            continue;
        }
        const SourceRun *run = &source->runs[source->run_count - 1];
        while (run > source->runs && run->first > line)
            run--;
        const int written = snprintf(out + length, size - length, "%s:%u", run->name,
                                     run->line + line - run->first);
        length = MIN(length + (size_t)MAX(written, 0), size - 1);
        c += position;
    }
    while (length > 0 && isspace((unsigned char)out[length - 1]))
        length--;
    out[length] = '\0';
}
