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

/* A function, or a name that stands for a block's data. */
typedef struct Symbol {
    Span name;
    uint64_t blocks; /* a bit for each that it reaches */
} Symbol;

typedef struct Mention {
    size_t by, of; /* symbols */
} Mention;

typedef struct Scanner {
    LIST(Macro) macros;
    LIST(Symbol) symbols;
    LIST(Mention) mentions;
    BlockList *list;
    int skipped_depth; /* open conditionals, from the one that is being skipped on */
    bool branch_taken; /* of that one */
    bool readonly, buffer;
    Span last_word, last_token;
    int braces;
    uint64_t block;  /* the bit of the one that is being declared */
    size_t function; /* the symbol of the one that is being defined */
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

/* The number of symbols, if there is none of that name. */
static size_t find_symbol(const Scanner *scanner, Span name) {
    size_t i = 0;
    while (i < scanner->symbols.count && !same(scanner->symbols.items[i].name, name))
        i++;
    return i;
}

static size_t declare(Scanner *scanner, Span name, uint64_t blocks) {
    const size_t i = find_symbol(scanner, name);
    if (i == scanner->symbols.count)
        APPEND(scanner->symbols, (Symbol){name, 0});
    scanner->symbols.items[i].blocks |= blocks;
    return i;
}

static void read_word(Scanner *scanner, Span word) {
    scanner->readonly |= is(word, "readonly");
    scanner->buffer |= is(word, "buffer");
    scanner->last_word = word;
    const size_t symbol = find_symbol(scanner, word);
    if (scanner->braces && !scanner->block && symbol < scanner->symbols.count &&
        !is(scanner->last_token, "."))
        APPEND(scanner->mentions, (Mention){scanner->function, symbol});
}

/* A block is a statement with `buffer`, and its name stands before the brace. */
static void read_sign(Scanner *scanner, char sign) {
    BlockList *list = scanner->list;
    const bool after_word = is_word_character(*scanner->last_token.begin);
    if (scanner->block && after_word && strchr("[,;", sign))
        declare(scanner, scanner->last_word, scanner->block);
    else if (scanner->braces == 0 && after_word && sign == '(')
        scanner->function = declare(scanner, scanner->last_word, 0);
    if (sign == '{' && scanner->buffer && list->count < MAX_LISTED_BLOCKS) {
        scanner->block = UINT64_C(1) << list->count;
        list->blocks[list->count++] = (Block){scanner->last_word, scanner->readonly, false};
    }
    scanner->braces += (sign == '{') - (sign == '}');
    if (sign == ';' && scanner->braces == 0)
        scanner->block = 0;
    if (strchr("{};", sign))
        scanner->readonly = scanner->buffer = false;
}

/* A macro's arguments need not be put in their places: it is enough that they are read. */
static void read_token(Scanner *scanner, Span token, int depth) {
    const bool word = is_word_character(*token.begin);
    const Macro *macro = word && depth < MAX_EXPANSION_DEPTH ? find_macro(scanner, token) : NULL;
    if (macro) {
        Span body = macro->body;
        for (Span part = take(&body); !is(part, ""); part = take(&body))
            read_token(scanner, part, depth + 1);
        return;
    }
    if (word)
        read_word(scanner, token);
    else
        read_sign(scanner, *token.begin);
    if (!is(token, "\n"))
        scanner->last_token = token;
}

static uint64_t blocks_that_main_reaches(Scanner *scanner) {
    const char *name = "main";
    const size_t main_symbol = declare(scanner, (Span){name, name + strlen(name)}, 0);
    Symbol *symbols = scanner->symbols.items;
    for (uint64_t news = 1; news;) {
        news = 0;
        EACH(Mention, mention, scanner->mentions) {
            news |= symbols[mention->of].blocks & ~symbols[mention->by].blocks;
            symbols[mention->by].blocks |= symbols[mention->of].blocks;
        }
    }
    return symbols[main_symbol].blocks;
}

void list_storage_blocks(const char *source, BlockList *list) {
    const char *nothing = "";
    Scanner scanner = {.list = list, .last_token = {nothing, nothing}};
    list->count = 0;
    Span text = {source, source + strlen(source)};
    for (Span token = take(&text); !is(token, ""); token = take(&text)) {
        if (is(token, "#"))
            read_directive(&scanner, take_line(&text));
        else if (!scanner.skipped_depth)
            read_token(&scanner, token, 0);
    }
    const uint64_t used = blocks_that_main_reaches(&scanner);
    for (size_t i = 0; i < list->count; i++)
        list->blocks[i].used = used >> i & 1;
    free(scanner.macros.items);
    free(scanner.symbols.items);
    free(scanner.mentions.items);
}

Block find_block(const BlockList *list, const char *name) {
    /* GL names each element of an array of blocks. */
    const Span wanted = {name, name + strcspn(name, "[")};
    for (size_t i = 0; i < list->count; i++) {
        if (same(list->blocks[i].name, wanted))
            return list->blocks[i];
    }
    return (Block){.readonly = true};
}
