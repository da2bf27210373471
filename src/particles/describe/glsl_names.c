/* Names are changed in the text, because a macro that did it would upset the source's own #define
 * and #ifdef. Only our shaders are parsed; a layer's source is merely split into words. */
#include "particles/describe/glsl_names.h"

#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ_" DIGITS
#define LETTERS "abcdefghijklmnopqrstuvwxyz" CAPITALS
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define RENAMED "ringfx_own_"
#define PARAMETER "vec4 %s = ringfx_parameters[%u];\n"

/* A word, a number or one other character. At the end of the text its length is 0. */
typedef struct Token {
    const char *start;
    size_t length;
} Token;

typedef struct Names {
    Token *tokens;
    uint32_t count, capacity;
} Names;

/* A backslash joins a line to the next. */
static const char *end_of_line(const char *text) {
    for (; *text && *text != '\n' && *text != '\r'; text++) {
        if (text[0] == '\\' && text[1] == '\r')
            text += text[2] == '\n' ? 2 : 1;
        else if (text[0] == '\\' && text[1] == '\n')
            text++;
    }
    return text;
}

static Token first_token(const char *text) {
    for (;;) {
        text += strspn(text, " \t\r\n");
        if (text[0] != '/' || (text[1] != '/' && text[1] != '*'))
            break;
        const char *close = text[1] == '*' ? strstr(text + 2, "*/") : NULL;
        text = text[1] == '/' ? end_of_line(text) : close ? close + 2 : strchr(text, '\0');
    }
    const size_t length = strspn(text, *text >= '0' && *text <= '9' ? LETTERS "." : LETTERS);
    return (Token){text, length ? length : (size_t)(*text != '\0')};
}

static Token next_token(Token token) {
    return first_token(token.start + token.length);
}

static bool starts_with(Token token, const char *prefix) {
    return token.length >= strlen(prefix) && memcmp(token.start, prefix, strlen(prefix)) == 0;
}

static bool is(Token token, const char *word) {
    return token.length == strlen(word) && starts_with(token, word);
}

static bool is_one_of(Token token, const char *characters) {
    return token.length == 1 && strchr(characters, *token.start);
}

static bool is_word(Token token) {
    return token.length > 0 && strchr(LETTERS, *token.start) && !strchr(DIGITS, *token.start);
}

uint32_t ringfx_glsl_hooks(const char *source) {
    static const char *const names[] = {"ringfx_spawn", "ringfx_update", "ringfx_color"};
    uint32_t hooks = 0;
    for (Token token = first_token(source ? source : ""); token.length; token = next_token(token)) {
        for (uint32_t i = 0; i < COUNT_OF(names); i++)
            hooks |= (uint32_t)is(token, names[i]) << i;
    }
    return hooks;
}

/* Variables, unlike macros, give way to a local or a member of the same name. */
ringfx_result ringfx_glsl_prelude(Host *host, const ringfx_glsl *glsl, char **prelude) {
    const size_t size = 1 + glsl->parameter_count * (sizeof PARAMETER + RINGFX_MAX_NAME);
    char *text = ringfx_allocate(host, size, 1);
    if (!text)
        return RINGFX_OUT_OF_MEMORY;
    for (uint32_t i = 0; i < glsl->parameter_count; i++)
        (void)snprintf(text + strlen(text), size - strlen(text), PARAMETER,
                       glsl->parameters[i].name, i);
    *prelude = text;
    return RINGFX_OK;
}

static bool has_name(const Names *names, Token name) {
    for (uint32_t i = 0; i < names->count; i++) {
        const Token known = names->tokens[i];
        if (known.length == name.length && memcmp(known.start, name.start, name.length) == 0)
            return true;
    }
    return false;
}

static ringfx_result add_name(Host *host, Names *names, Token name) {
    const bool kept = starts_with(name, "ringfx_") || starts_with(name, "gl_") ||
                      starts_with(name, "GL_") || starts_with(name, "__");
    if (kept || has_name(names, name))
        return RINGFX_OK;
    TRY(ringfx_grow(host, &names->tokens, &names->capacity, names->count + 1, sizeof(Token)));
    names->tokens[names->count++] = name;
    return RINGFX_OK;
}

/* Our macros are in capitals. Their uses count too, since some are defined outside the files. */
static ringfx_result add_macros(Host *host, Names *names, const char *ours) {
    for (Token token = first_token(ours); token.length; token = next_token(token)) {
        if (is_word(token) && strspn(token.start, CAPITALS) == token.length)
            TRY(add_name(host, names, token));
    }
    return RINGFX_OK;
}

static Token skip_directives(Token token) {
    while (is(token, "#"))
        token = first_token(end_of_line(token.start));
    return token;
}

/* The bracket that closes this one. */
static Token skip_brackets(Token token) {
    for (int depth = 0; token.length; token = skip_directives(next_token(token))) {
        depth += is_one_of(token, "({") - is_one_of(token, ")}");
        if (depth == 0)
            break;
    }
    return token;
}

/* The members of a buffer or uniform block are globals; those of a struct are not. */
static ringfx_result add_globals(Host *host, Names *names, const char *ours) {
    Token before = {"", 0};
    for (Token token = skip_directives(first_token(ours)); token.length;) {
        Token after = skip_directives(next_token(token));
        const bool follows_type = is_word(before) || is_one_of(before, ",");
        if (is_word(token) && follows_type && is_one_of(after, "(;,=[{"))
            TRY(add_name(host, names, token));
        if (is(after, "(") || (is(after, "{") && (is(token, ")") || is(before, "struct"))))
            after = skip_brackets(after);
        before = token;
        token = after;
    }
    return RINGFX_OK;
}

/* Returns the length. With no `copy`, it only measures. */
static size_t write_renamed(const Names *names, const char *source, char *copy) {
    size_t length = 0;
    for (Token token = first_token(source);; token = next_token(token)) {
        if (token.length && !has_name(names, token))
            continue;
        const size_t unchanged = (size_t)(token.start - source);
        const size_t prefix = token.length ? sizeof RENAMED - 1 : 0;
        if (copy) {
            memcpy(copy + length, source, unchanged);
            memcpy(copy + length + unchanged, RENAMED, prefix);
        }
        length += unchanged + prefix;
        source = token.start;
        if (!token.length)
            return length;
    }
}

static ringfx_result isolate(Host *host, Names *names, const char *ours, const char *source,
                             char **copy) {
    TRY(add_macros(host, names, ours));
    TRY(add_globals(host, names, ours));
    *copy = ringfx_allocate(host, write_renamed(names, source, NULL) + 1, 1);
    if (!*copy)
        return RINGFX_OUT_OF_MEMORY;
    write_renamed(names, source, *copy);
    return RINGFX_OK;
}

ringfx_result ringfx_glsl_isolate(Host *host, const char *ours, const char *source, char **copy) {
    if (strncmp(source, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        source += strlen(BYTE_ORDER_MARK);
    Names names = {0};
    const ringfx_result result = isolate(host, &names, ours, source, copy);
    ringfx_free(host, names.tokens);
    return result;
}
