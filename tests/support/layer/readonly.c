#include "support/layer/readonly.h"

#include "support/layer/state.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_EXPANSION_DEPTH = 16
};

typedef struct Macro {
    Span name, body;
} Macro;

typedef struct Scanner {
    LIST(Macro) macros;
    BlockList *list;
    int skipped_depth; /* open conditionals, from the one that is being skipped on */
    bool branch_taken; /* of that one */
    bool readonly, buffer;
    Span last_word;
} Scanner;

static bool same(Span a, Span b) {
    return a.end - a.begin == b.end - b.begin &&
           memcmp(a.begin, b.begin, (size_t)(a.end - a.begin)) == 0;
}

static bool is(Span token, const char *text) {
    return same(token, (Span){text, text + strlen(text)});
}

static bool is_word_character(char c) {
    return isalnum((unsigned char)c) || c == '_';
}

static const char *skip_blanks(const char *at, const char *end) {
    while (at < end) {
        if (at[0] == '/' && at[1] == '*')
            at = strstr(at + 2, "*/") + 2;
        else if (at[0] == '/' && at[1] == '/')
            at += strcspn(at, "\n");
        else if (*at == '\\')
            at += 2;
        else if (*at != '\n' && isspace((unsigned char)*at))
            at++;
        else
            return at;
    }
    return end;
}

/* Takes a word, an operator or a newline off the text. Empty at its end. */
static Span take(Span *text) {
    const char *begin = skip_blanks(text->begin, text->end), *end = begin;
    while (end < text->end && is_word_character(*end))
        end++;
    if (end == begin && end < text->end) {
        const bool pair =
            (strchr("&|", end[0]) && end[1] == end[0]) || (strchr("=!<>", end[0]) && end[1] == '=');
        end += pair ? 2 : 1;
    }
    text->begin = end;
    return (Span){begin, end};
}

static Span take_line(Span *text) {
    Span line = {text->begin, text->begin};
    for (Span token = take(text); !is(token, "") && !is(token, "\n"); token = take(text))
        line.end = token.end;
    return line;
}

static Macro *find_macro(const Scanner *scanner, Span name) {
    EACH(Macro, macro, scanner->macros) {
        if (same(macro->name, name))
            return macro;
    }
    return NULL;
}

static long evaluate(const Scanner *scanner, Span *text, size_t level);

static long evaluate_operand(const Scanner *scanner, Span *text) {
    Span token = take(text);
    if (is(token, "!"))
        return !evaluate_operand(scanner, text);
    if (is(token, "-"))
        return -evaluate_operand(scanner, text);
    if (is(token, "(")) {
        const long value = evaluate(scanner, text, 0);
        take(text);
        return value;
    }
    if (is(token, "defined")) {
        token = take(text);
        if (is(token, "(")) {
            token = take(text);
            take(text);
        }
        return find_macro(scanner, token) != NULL;
    }
    const Macro *macro = find_macro(scanner, token);
    if (!macro)
        return strtol(token.begin, NULL, 0);
    Span body = macro->body;
    return evaluate(scanner, &body, 0);
}

/* Loosest first. */
#define OPERATORS(X)                                                                               \
    X(0, ||)                                                                                       \
    X(1, &&) X(2, |) X(3, &) X(4, ==) X(4, !=) X(5, <) X(5, >) X(5, <=) X(5, >=) X(6, +) X(6, -)

static long evaluate(const Scanner *scanner, Span *text, size_t level) {
    long left = evaluate_operand(scanner, text);
    for (;;) {
        Span rest = *text;
        const Span token = take(&rest);
#define APPLY(precedence, sign)                                                                    \
    if (is(token, #sign) && level < (precedence) + 1) {                                            \
        *text = rest;                                                                              \
        const long right = evaluate(scanner, text, (precedence) + 1);                              \
        left = left sign right;                                                                    \
        continue;                                                                                  \
    }
        OPERATORS(APPLY)
        return left;
    }
}

static bool holds(const Scanner *scanner, Span directive, Span line) {
    if (is(directive, "else"))
        return true;
    if (is(directive, "ifdef") || is(directive, "ifndef"))
        return is(directive, "ifdef") == (find_macro(scanner, take(&line)) != NULL);
    const bool value = evaluate(scanner, &line, 0) != 0;
    const Span rest = take(&line);
    if (!is(rest, ""))
        problem("the layer cannot evaluate #if at \"%.20s\"", rest.begin);
    return value;
}

static void read_directive(Scanner *scanner, Span line) {
    const Span directive = take(&line);
    const bool opens = is(directive, "if") || is(directive, "ifdef") || is(directive, "ifndef");
    const bool continues = is(directive, "elif") || is(directive, "else");
    if (scanner->skipped_depth) {
        scanner->skipped_depth += opens - is(directive, "endif");
        if (continues && scanner->skipped_depth == 1 && !scanner->branch_taken)
            scanner->skipped_depth = !holds(scanner, directive, line);
    } else if (opens || continues) {
        scanner->branch_taken = continues;
        scanner->skipped_depth = continues || !holds(scanner, directive, line);
    } else if (is(directive, "define")) {
        const Span name = take(&line);
        APPEND(scanner->macros, (Macro){name, line});
    } else if (is(directive, "undef")) {
        Macro *macro = find_macro(scanner, take(&line));
        if (macro)
            REMOVE_UNORDERED(scanner->macros, macro);
    }
}

/* A block is a statement with `buffer`, and its name stands before the brace. So a macro's
 * arguments need not be put in their places: it is enough that they are read. */
static void read_token(Scanner *scanner, Span token, int depth) {
    const bool word = is_word_character(*token.begin);
    const Macro *macro = word && depth < MAX_EXPANSION_DEPTH ? find_macro(scanner, token) : NULL;
    if (macro) {
        Span body = macro->body;
        for (Span part = take(&body); !is(part, ""); part = take(&body))
            read_token(scanner, part, depth + 1);
    } else if (word) {
        scanner->readonly |= is(token, "readonly");
        scanner->buffer |= is(token, "buffer");
        scanner->last_word = token;
    } else if (strchr("{};", *token.begin)) {
        BlockList *list = scanner->list;
        if (is(token, "{") && scanner->buffer && list->count < MAX_LISTED_BLOCKS) {
            list->blocks[list->count].name = scanner->last_word;
            list->blocks[list->count++].readonly = scanner->readonly;
        }
        scanner->readonly = scanner->buffer = false;
    }
}

void list_storage_blocks(const char *source, BlockList *list) {
    Scanner scanner = {.list = list};
    list->count = 0;
    Span text = {source, source + strlen(source)};
    for (Span token = take(&text); !is(token, ""); token = take(&text)) {
        if (is(token, "#"))
            read_directive(&scanner, take_line(&text));
        else if (!scanner.skipped_depth)
            read_token(&scanner, token, 0);
    }
    free(scanner.macros.items);
}

bool is_writable(const BlockList *list, const char *name) {
    /* GL names each element of an array of blocks. */
    const Span wanted = {name, name + strcspn(name, "[")};
    for (size_t i = 0; i < list->count; i++) {
        if (same(list->blocks[i].name, wanted))
            return !list->blocks[i].readonly;
    }
    return false;
}
