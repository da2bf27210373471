/* cJSON does the parsing. One pass before it blanks what people write and JSON forbids, bounds the
 * recursion, and catches what cJSON would pass in silence or report at the wrong place. */
#include "syntax.h"

#include "io/files.h"

#include <stdlib.h>
#include <string.h>

#define TEXT(number) #number
#define TEXT_OF(macro) TEXT(macro)

enum {
    /* Blanks the later bytes of a character: white space to cJSON, and no column to us. */
    FILLER = '\1',
    EXCERPT_CHARACTERS = 24
};

typedef struct Scanner {
    const Loader *loader;
    const char *text;
    char *at;
    char *last; /* the latest character that is not white space or a comment; NULL at first */
    bool last_follows_value;
    char open[RINGFX_MAX_FILE_DEPTH];
    size_t depth;
} Scanner;

static bool continues_character(char c) {
    return ((unsigned char)c & 0xC0) == 0x80;
}

/* The bytes of the UTF-8 character there, or 0 if it is malformed, overlong or no scalar value. */
static size_t character_size(const char *text) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char lead = (unsigned char)text[0];
    if (lead < 0x80)
        return 1;
    if (lead < 0xC0 || lead >= 0xF8)
        return 0;
    const size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    uint32_t code = lead & (0x7Fu >> size);
    for (size_t i = 1; i < size; i++) {
        if (!continues_character(text[i]))
            return 0;
        code = code << 6 | ((unsigned char)text[i] & 0x3Fu);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < smallest[size] || code > 0x10FFFF || surrogate ? 0 : size;
}

static int excerpt_size(const char *text) {
    size_t size = 0;
    for (int i = 0; i < EXCERPT_CHARACTERS && !strchr("\r\n", text[size]); i++)
        size += character_size(text + size);
    return (int)size;
}

static ringfx_result fault(const Scanner *scanner, const char *at, ringfx_result result,
                           const char *what) {
    size_t line = 1, column = 1;
    for (const char *c = scanner->text; c < at; c++) {
        line += *c == '\n';
        column = *c == '\n' ? 1 : column + (!continues_character(*c) && *c != FILLER);
    }
    const int shown = excerpt_size(at);
    return REPORT(scanner->loader, result, "line %zu, column %zu: %s%s%.*s", line, column, what,
                  shown > 0 ? ", at: " : "", shown, at);
}

/* The code of a \uXXXX that starts there, or -1. */
static long escaped_code(const char *at) {
    char digits[5] = "";
    if (at[0] != '\\' || at[1] != 'u' || strspn(at + 2, "0123456789abcdefABCDEF") < 4)
        return -1;
    return strtol(memcpy(digits, at + 2, 4), NULL, 16);
}

/* The bytes of the escape there, or 0 if JSON has no such one. Surrogates come in pairs. */
static size_t escape_size(const char *at) {
    enum {
        CODE_SIZE = 6,
        HALF_BITS = 10,
        HIGH = 0xD800 >> HALF_BITS,
        LOW = 0xDC00 >> HALF_BITS
    };
    if (at[1] != 'u')
        return !at[1] ? 1 : strchr("\"\\/bfnrt", at[1]) ? 2 : 0;
    const long code = escaped_code(at);
    if (code < 0 || code >> HALF_BITS == LOW)
        return 0;
    if (code >> HALF_BITS != HIGH)
        return CODE_SIZE;
    const long second = escaped_code(at + CODE_SIZE);
    return second >= 0 && second >> HALF_BITS == LOW ? 2 * CODE_SIZE : 0;
}

static ringfx_result skip_string(Scanner *scanner) {
    char *c = scanner->at + 1;
    while (*c != '"') {
        if (strchr("\r\n", *c))
            return fault(scanner, scanner->at, RINGFX_INVALID,
                         "a string is not closed on its line");
        if (character_size(c) == 0)
            return fault(scanner, c, RINGFX_INVALID, "this is not UTF-8; save the file as UTF-8");
        if (strncmp(c, "\\u0000", 6) == 0)
            return fault(scanner, c, RINGFX_INVALID, "a string may not hold a NUL");
        if (*c == '\\' && escape_size(c) == 0)
            return fault(scanner, c, RINGFX_INVALID,
                         "this backslash starts no escape that JSON knows; " BACKSLASH_CURE);
        c += *c == '\\' ? escape_size(c) : character_size(c);
    }
    scanner->at = c;
    return RINGFX_OK;
}

/* Line breaks stay, so that later faults keep their place. */
static ringfx_result blank_comment(Scanner *scanner) {
    const char *end = scanner->at + strcspn(scanner->at, "\r\n");
    if (scanner->at[1] == '*') {
        end = strstr(scanner->at + 2, "*/");
        if (!end)
            return fault(scanner, scanner->at, RINGFX_INVALID, "a comment is never closed");
        end += 2;
    }
    for (; scanner->at < end; scanner->at++)
        if (*scanner->at != '\n')
            *scanner->at = continues_character(*scanner->at) ? FILLER : ' ';
    return RINGFX_OK;
}

static bool expects_key(const Scanner *scanner) {
    return scanner->depth > 0 && scanner->open[scanner->depth - 1] == '{' &&
           strchr("{,", *scanner->last);
}

static ringfx_result scan_token(Scanner *scanner) {
    const char c = *scanner->at;
    if (expects_key(scanner) && c != '"' && c != '}')
        return fault(scanner, scanner->at, RINGFX_INVALID, "a key in double quotes is expected");
    if (c == '"') {
        TRY(skip_string(scanner));
    } else if (c == '{' || c == '[') {
        if (scanner->depth == RINGFX_MAX_FILE_DEPTH)
            return fault(scanner, scanner->at, RINGFX_TOO_LARGE,
                         "nesting is deeper than " TEXT_OF(RINGFX_MAX_FILE_DEPTH));
        scanner->open[scanner->depth++] = c;
    } else if ((c == '}' || c == ']') && scanner->depth > 0) {
        if (scanner->open[--scanner->depth] != (c == '}' ? '{' : '['))
            return fault(scanner, scanner->at, RINGFX_INVALID,
                         c == '}' ? "a list is still open" : "an object is still open");
        if (*scanner->last == ',' && scanner->last_follows_value)
            *scanner->last = ' ';
    }
    scanner->last_follows_value = scanner->last && !strchr("{[,:", *scanner->last);
    scanner->last = scanner->at++;
    return RINGFX_OK;
}

ringfx_result ringfx_parse_json(const Loader *loader, char *text, cJSON **json) {
    Scanner scanner = {.loader = loader, .text = text, .at = text};
    while (*scanner.at) {
        if ((unsigned char)*scanner.at <= ' ')
            scanner.at++;
        else if (scanner.at[0] == '/' && (scanner.at[1] == '/' || scanner.at[1] == '*'))
            TRY(blank_comment(&scanner));
        else
            TRY(scan_token(&scanner));
    }
    if (!scanner.last)
        return REPORT(loader, RINGFX_INVALID, "the file is empty");

    /* cJSON_GetErrorPtr reads a global, which another thread's load may have replaced. */
    const char *stop = text;
    *json = cJSON_ParseWithOpts(text, &stop, true);
    if (*json)
        return RINGFX_OK;
    return fault(&scanner, stop, RINGFX_INVALID,
                 stop > scanner.last ? "the file ends too early" : "this is not valid JSON");
}
