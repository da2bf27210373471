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

/* A line of a driver's log, and the first position in it. */
typedef struct Remark {
    const char *start, *end;
    const char *position, *after; /* NULL if there is none */
    uint32_t line;
} Remark;

static Remark remark_at(const char *start) {
    Remark remark = {.start = start, .end = start + strcspn(start, "\n")};
    remark.end += *remark.end == '\n';
    for (const char *c = start; c < remark.end && !remark.position; c++) {
        const size_t size = c == start || c[-1] == ' ' ? parse_position(c, &remark.line) : 0;
        if (size > 0) {
            remark.position = c;
            remark.after = c + size;
        }
    }
    return remark;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* Drivers write "WARNING: " before the position, or "warning" among the first words after it. */
static bool is_warning(const Remark *remark) {
    const char *kind =
        remark->position ? remark->after + strspn(remark->after, ": ") : remark->start;
    if (starts_with(kind, "preprocessor "))
        kind += strlen("preprocessor ");
    return starts_with(remark->start, "WARNING") || starts_with(kind, "warning");
}

static void write_remark(const ShaderSource *source, const Remark *remark, char *out, size_t size) {
    if (!remark->position) {
        (void)snprintf(out, size, "%.*s", (int)(remark->end - remark->start), remark->start);
        return;
    }
    const SourceRun *run = &source->runs[source->run_count - 1];
    const int before = (int)(remark->position - remark->start),
              after = (int)(remark->end - remark->after);
    /* Line 0 is for what has no place, such as recursion. */
    if (remark->line == 0) {
        (void)snprintf(out, size, "%.*s%s%.*s", before, remark->start, run->name, after,
                       remark->after);
        return;
    }
    while (run > source->runs && run->first > remark->line)
        run--;
    (void)snprintf(out, size, "%.*s%s:%u%.*s", before, remark->start, run->name,
                   run->line + remark->line - run->first, after, remark->after);
}

void ringfx_source_explain(const ShaderSource *source, const char *log, char *out, size_t size) {
    size_t length = 0;
    bool copying = true;
    for (Remark remark = remark_at(log); *remark.start; remark = remark_at(remark.end)) {
        /* An indented line goes on from the one before. */
        if (source->has_users_text && !isspace((unsigned char)*remark.start))
            copying = !is_warning(&remark);
        if (copying) {
            write_remark(source, &remark, out + length, size - length);
            length += strlen(out + length);
        }
    }
    while (length > 0 && isspace((unsigned char)out[length - 1]))
        length--;
    out[length] = '\0';
}
