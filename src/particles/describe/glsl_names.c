/* Names are changed in the text, because a macro that did it would upset the source's own #define
 * and #ifdef. Only our shaders are parsed; a layer's source is merely split into words. */
#include "particles/describe/glsl_names.h"

#include <stdio.h>
#include <string.h>

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define PARAMETER "vec4 %s = ringfx_parameters[%u];\n"
#define TAKING "void ringfx_take_parameters() {\n"
#define TAKE "%s = ringfx_parameter(%uu);\n"

/* A word, a number or one other character. At the end of the text its length is 0. */
typedef struct Token {
    const char *start, *end;
    size_t length; /* without any line continuations in it */
} Token;

typedef struct Names {
    Token *tokens;
    uint32_t count, capacity;
    const char *prefix; /* of their new names */
} Names;

/* A backslash joins a line to the next, even within a word. */
static const char *skip_joins(const char *text) {
    while (text[0] == '\\' && (text[1] == '\n' || text[1] == '\r'))
        text += text[1] == '\r' && text[2] == '\n' ? 3 : 2;
    return text;
}

static const char *next_character(const char *text) {
    return skip_joins(text + 1);
}

static const char *end_of_line(const char *text) {
    while (*text && *text != '\n' && *text != '\r')
        text = next_character(text);
    return text;
}

/* From the first character inside it. */
static const char *end_of_comment(const char *text) {
    while (*text && (*text != '*' || *next_character(text) != '/'))
        text = next_character(text);
    return *text ? next_character(next_character(text)) : text;
}

static const char *skip_blank(const char *text) {
    for (text = skip_joins(text); *text;) {
        const char *second = next_character(text);
        if (*text == ' ' || (*text >= '\t' && *text <= '\r'))
            text = second;
        else if (*text == '/' && *second == '/')
            text = end_of_line(second);
        else if (*text == '/' && *second == '*')
            text = end_of_comment(next_character(second));
        else
            break;
    }
    return text;
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || is_digit(c);
}

static Token first_token(const char *text) {
    text = skip_blank(text);
    Token token = {text, text, 0};
    for (; is_letter(*token.end) || (*token.end == '.' && is_digit(*text)); token.length++)
        token.end = next_character(token.end);
    return token.length || !*text ? token : (Token){text, next_character(text), 1};
}

static Token next_token(Token token) {
    return first_token(token.end);
}

/* Both have at least that many characters. */
static bool same_characters(const char *a, const char *b, size_t count) {
    for (; count > 0 && *a == *b; count--) {
        a = next_character(a);
        b = next_character(b);
    }
    return count == 0;
}

static bool starts_with(Token token, const char *prefix) {
    return token.length >= strlen(prefix) && same_characters(token.start, prefix, strlen(prefix));
}

static bool is(Token token, const char *word) {
    return token.length == strlen(word) && starts_with(token, word);
}

static bool is_one_of(Token token, const char *characters) {
    return token.length == 1 && strchr(characters, *token.start);
}

static bool is_word(Token token) {
    return is_letter(*token.start) && !is_digit(*token.start);
}

static const struct {
    const char *result, *name, *parameter;
} hooks[] = {{"void", "ringfx_spawn", "void"},
             {"void", "ringfx_update", "float"},
             {"vec4", "ringfx_color", "vec4"}};

uint32_t ringfx_glsl_hooks(const char *source) {
    uint32_t whole = 0, fronts = 0, backs = 0;
    bool pastes = false;
    for (Token token = first_token(source ? source : ""); token.length; token = next_token(token)) {
        pastes |= is(token, "#") && *token.end == '#';
        for (uint32_t i = 0; i < COUNT_OF(hooks); i++) {
            const char *name = hooks[i].name;
            const size_t size = strlen(name);
            whole |= (uint32_t)is(token, name) << i;
            /* A single letter is far more often a variable or a component. */
            if (token.length < 2 || token.length >= size)
                continue;
            fronts |= (uint32_t)same_characters(token.start, name, token.length) << i;
            backs |=
                (uint32_t)same_characters(token.start, name + size - token.length, token.length)
                << i;
        }
    }
    return whole | (pastes ? fronts & backs : 0);
}

bool ringfx_glsl_names(const char *source, const char *name) {
    Token token = first_token(source);
    while (token.length && !is(token, name))
        token = next_token(token);
    return token.length > 0;
}

/* From the token after the hook's name. */
static bool ends_prototype(Token token, const char *parameter) {
    if (!is(token, "("))
        return false;
    token = next_token(token);
    bool fits = is(token, ")") && strcmp(parameter, "void") == 0;
    for (; is_word(token); token = next_token(token))
        fits |= is(token, parameter);
    return fits && is(token, ")") && is(next_token(token), ";");
}

uint32_t ringfx_glsl_prototypes(const char *source) {
    uint32_t found = 0;
    for (Token type = first_token(source), name; type.length; type = name) {
        name = next_token(type);
        for (uint32_t i = 0; i < COUNT_OF(hooks); i++)
            if (is(type, hooks[i].result) && is(name, hooks[i].name))
                found |= (uint32_t)ends_prototype(next_token(name), hooks[i].parameter) << i;
    }
    return found;
}

/* Variables, unlike macros, give way to a local or a member of the same name. */
ringfx_result ringfx_glsl_prelude(Host *host, const ringfx_glsl *glsl, char **prelude) {
    const size_t size =
        sizeof TAKING + 1 +
        glsl->parameter_count * (sizeof PARAMETER + sizeof TAKE + (size_t)2 * RINGFX_MAX_NAME);
    char *text = ringfx_allocate(host, size, 1);
    if (!text)
        return RINGFX_OUT_OF_MEMORY;
    for (uint32_t i = 0; i < glsl->parameter_count; i++)
        (void)snprintf(text + strlen(text), size - strlen(text), PARAMETER,
                       glsl->parameters[i].name, i);
    (void)snprintf(text + strlen(text), size - strlen(text), TAKING);
    for (uint32_t i = 0; i < glsl->parameter_count; i++)
        (void)snprintf(text + strlen(text), size - strlen(text), TAKE, glsl->parameters[i].name, i);
    text[strlen(text)] = '}';
    *prelude = text;
    return RINGFX_OK;
}

static bool has_name(const Names *names, Token name) {
    for (uint32_t i = 0; i < names->count; i++) {
        const Token known = names->tokens[i];
        if (known.length == name.length && same_characters(known.start, name.start, name.length))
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
    Token before = first_token("");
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
        const size_t prefix = token.length ? strlen(names->prefix) : 0;
        if (copy) {
            memcpy(copy + length, source, unchanged);
            memcpy(copy + length + unchanged, names->prefix, prefix);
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

ringfx_result ringfx_glsl_isolate(Host *host, const char *ours, const char *source, bool of_host,
                                  char **copy) {
    if (strncmp(source, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        source += strlen(BYTE_ORDER_MARK);
    Names names = {.prefix = of_host ? "ringfx_host_" : "ringfx_own_"};
    const ringfx_result result = isolate(host, &names, ours, source, copy);
    ringfx_free(host, names.tokens);
    return result;
}
