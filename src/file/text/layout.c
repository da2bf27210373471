/* A list or object is its bracket and the rest of that line, then a cell for each item, and then
 * what closes it. A cell is
 *
 *     space, comments above, the item, a comma, comments on the rest of its line
 *
 * so cells can be left out, added and reordered, and only their commas and spaces need thought. */
#include "layout.h"

#include "spelling.h"

#include <string.h>

#define LINE_BREAKS "\r\n"
#define SPACES " \t"

typedef struct Range {
    const char *start, *end;
} Range;

typedef struct Writer {
    Text *out;
    const char *line_break;
    Range level; /* one level of indentation */
    ringfx_property_type type;
} Writer;

/* What follows an item or an opening bracket and belongs to it. */
typedef struct Tail {
    const char *comma; /* may be NULL */
    const char *end;
    bool commented; /* so what comes next must start a line */
} Tail;

/* A container that is being written. */
typedef struct Row {
    Writer *writer;
    const cJSON *container;
    uint32_t count, written;
    Range indent; /* of the line on which it opens */
    Range closing;
    bool trailing_comma, commented;
    bool on_lines; /* each item gets a line, whatever the old spaces say */
} Row;

static Range range_of(const char *text) {
    return (Range){text, text + strlen(text)};
}

static void add(Writer *writer, Range range) {
    ringfx_text_add_range(writer->out, range.start, range.end);
}

static bool is_line_break(char c) {
    return c == '\n' || c == '\r';
}

static bool is_space(char c) {
    return c && (unsigned char)c <= ' ';
}

/* Where the last line break in the range starts, or NULL. */
static const char *last_line_break(Range range) {
    for (const char *c = range.end; c > range.start; c--)
        if (is_line_break(c[-1]))
            return c - 1 > range.start && c[-1] == '\n' && c[-2] == '\r' ? c - 2 : c - 1;
    return NULL;
}

static Range indent_of(const char *line) {
    return (Range){line, line + strspn(line, SPACES)};
}

static Range current_indent(const Writer *writer) {
    return indent_of(writer->out->data ? writer->out->data + writer->out->line : "");
}

static void start_line(Writer *writer, Range indent, bool deeper) {
    ringfx_text_add(writer->out, writer->line_break);
    add(writer, indent);
    if (deeper)
        add(writer, writer->level);
}

static Tail tail_after(const char *at) {
    const char *comma = ringfx_skip_blank(at);
    Tail tail = {.comma = *comma == ',' ? comma : NULL, .end = *comma == ',' ? comma + 1 : at};
    bool commented = false;
    for (at = indent_of(tail.end).end; *at == '/'; at = indent_of(ringfx_skip_comment(at)).end)
        commented = true;
    return is_line_break(*at) ? (Tail){tail.comma, at, commented} : tail;
}

static Tail head_of(const cJSON *container) {
    return tail_after(ringfx_span_of(container).start + 1);
}

static Tail tail_of(const cJSON *item) {
    return tail_after(ringfx_span_of(item).end);
}

static Range space_of(const cJSON *container, const cJSON *item) {
    const char *start = item->prev ? tail_of(item->prev).end : head_of(container).end;
    const char *end = start;
    while (is_space(*end))
        end++;
    return (Range){start, end};
}

static const cJSON *last_item(const cJSON *container) {
    const cJSON *item = container->child;
    while (item && item->next)
        item = item->next;
    return item;
}

static uint32_t count_of(const cJSON *container) {
    return (uint32_t)cJSON_GetArraySize(container);
}

/* Copies what lies between the items of a new value, with its lines indented afresh. */
static void add_gap(Writer *writer, Range gap, Range indent, bool closes) {
    for (const char *c = gap.start; c < gap.end;) {
        if (!is_line_break(*c)) {
            add(writer, (Range){c, c + 1});
            c++;
            continue;
        }
        c = indent_of(c + (c[0] == '\r' && c[1] == '\n' ? 2 : 1)).end;
        if (is_line_break(*c))
            ringfx_text_add(writer->out, writer->line_break);
        else
            start_line(writer, indent, !closes || c + 1 < gap.end);
    }
}

static void add_value(Writer *writer, const cJSON *value) {
    const Span span = ringfx_span_of(value);
    const Range indent = current_indent(writer);
    const char *at = span.start;
    for (const cJSON *item = value->child; item; item = item->next) {
        add_gap(writer, (Range){at, ringfx_span_of(item).start}, indent, false);
        add_value(writer, item);
        at = ringfx_span_of(item).end;
    }
    add_gap(writer, (Range){at, span.end}, indent, true);
}

static Row open_row(Writer *writer, const cJSON *container, uint32_t count) {
    const Span span = ringfx_span_of(container);
    const cJSON *last = last_item(container);
    const Tail head = head_of(container), tail = last ? tail_of(last) : head;
    Row row = {.writer = writer,
               .container = container,
               .count = count,
               .indent = current_indent(writer),
               .closing = {tail.end, span.end},
               .trailing_comma = tail.comma != NULL,
               .commented = head.commented};
    /* An object that has a line to itself, as a layer does, gives each key a line too. */
    const Text *out = writer->out;
    const bool starts_line =
        out->line + (size_t)(row.indent.end - row.indent.start) == out->size && out->line > 0;
    row.on_lines = !last && (last_line_break(row.closing) || starts_line);
    add(writer, (Range){span.start, head.end});
    return row;
}

/* What goes between two items near this one, without empty lines. */
static Range usual_space(const Row *row, const cJSON *near) {
    const cJSON *later = near->prev ? near : near->next;
    const Range space = space_of(row->container, later ? later : near);
    const char *line_break = last_line_break(space);
    return line_break ? (Range){line_break, space.end} : later ? space : range_of(" ");
}

/* The first place keeps its own space, which is often unlike the others. */
static void start_cell(Row *row, const cJSON *near, bool its_own) {
    const cJSON *first = row->container->child;
    Range space = range_of(cJSON_IsObject(row->container) || row->written > 0 ? " " : "");
    if (first && row->written == 0)
        space = space_of(row->container, first);
    else if (first && its_own && (near->prev || near->next))
        space = space_of(row->container, near->prev ? near : near->next);
    else if (first)
        space = usual_space(row, near);
    if (row->on_lines || (row->commented && !last_line_break(space)))
        start_line(row->writer, row->indent, true);
    else
        add(row->writer, space);
}

static bool needs_comma(Row *row) {
    return ++row->written < row->count || row->trailing_comma;
}

static void add_updated(Writer *writer, const cJSON *old, const cJSON *value);

/* value NULL: as it is. */
static void put_old(Row *row, const cJSON *item, const cJSON *value) {
    Writer *writer = row->writer;
    const Span span = ringfx_span_of(item);
    const Tail tail = tail_of(item);
    start_cell(row, item, true);
    add(writer, (Range){space_of(row->container, item).end, value ? span.start : span.end});
    if (value)
        add_updated(writer, item, value);
    if (tail.comma)
        add(writer, (Range){span.end, tail.comma});
    ringfx_text_add(writer->out, needs_comma(row) ? "," : "");
    add(writer, (Range){tail.comma ? tail.comma + 1 : span.end, tail.end});
    row->commented = tail.commented;
}

/* before is the old item that will follow, or NULL. */
static void put_new(Row *row, const cJSON *before, const char *key, const cJSON *value) {
    start_cell(row, before ? before : last_item(row->container), false);
    if (key) {
        ringfx_spell_string(row->writer->out, key);
        ringfx_text_add(row->writer->out, ": ");
    }
    add_value(row->writer, value);
    ringfx_text_add(row->writer->out, needs_comma(row) ? "," : "");
    row->commented = false;
}

/* Comments above a key may head the keys after it too. */
static void put_comments_above(Row *row, const cJSON *item) {
    Range comments = {space_of(row->container, item).end, ringfx_span_of(item).item};
    if (!last_line_break(comments))
        return;
    while (is_space(comments.end[-1]))
        comments.end--;
    start_cell(row, item, true);
    add(row->writer, comments);
    row->commented = true;
}

static void close_row(Row *row) {
    Range closing = row->closing;
    const char *bracket = closing.end - 1, *first = closing.start;
    while (is_space(*first))
        first++;
    const bool broken = last_line_break((Range){closing.start, first}) != NULL;
    if (row->count == 0 && !row->commented && first == bracket && !(broken && *bracket == ']')) {
        closing.start = bracket;
    } else if (!broken && (row->on_lines || row->commented)) {
        start_line(row->writer, row->indent, false);
        closing.start = first;
    } else if (!row->container->child && closing.start == bracket && *bracket == '}') {
        ringfx_text_add(row->writer->out, " ");
    }
    add(row->writer, closing);
}

/* The alpha of 1 that a colour spells out, and a new one would leave to be understood. */
static const cJSON *spare_alpha(const Writer *writer, const cJSON *old, const cJSON *value) {
    const bool colors = writer->type == RINGFX_PROPERTY_COLOR ||
                        writer->type == RINGFX_PROPERTY_GRADIENT ||
                        writer->type == RINGFX_PROPERTY_PALETTE;
    if (!colors || count_of(old) != 4 || count_of(value) != 3)
        return NULL;
    const cJSON *alpha = last_item(old);
    return cJSON_IsNumber(alpha) && (float)alpha->valuedouble == 1 ? alpha : NULL;
}

static bool means_the_same(const Writer *writer, const cJSON *old, const cJSON *value) {
    if (cJSON_IsNumber(old) && cJSON_IsNumber(value))
        return writer->type == RINGFX_PROPERTY_UINT
                   ? old->valuedouble == value->valuedouble
                   : (float)old->valuedouble == (float)value->valuedouble;
    if (!cJSON_IsArray(old) || !cJSON_IsArray(value))
        return cJSON_Compare(old, value, true);
    const cJSON *a = old->child, *b = value->child;
    for (; a && b; a = a->next, b = b->next)
        if (!means_the_same(writer, a, b))
            return false;
    return !b && a == spare_alpha(writer, old, value);
}

/* Elements that are the same at either end stay, and those between them are updated in pairs. */
static void add_updated_list(Writer *writer, const cJSON *old, const cJSON *value) {
    const cJSON *alpha = spare_alpha(writer, old, value);
    const uint32_t old_count = count_of(old) - (alpha != NULL), count = count_of(value);
    const uint32_t common = MIN(old_count, count);
    uint32_t same_first = 0, same_last = 0;
    for (const cJSON *a = old->child, *b = value->child;
         same_first < common && means_the_same(writer, a, b); a = a->next, b = b->next)
        same_first++;
    for (const cJSON *a = last_item(old), *b = last_item(value);
         old_count != count && same_first + same_last < common && means_the_same(writer, a, b);
         a = a->prev, b = b->prev)
        same_last++;

    Row row = open_row(writer, old, count + (alpha != NULL));
    const cJSON *a = old->child, *b = value->child;
    for (uint32_t i = 0; i < common - same_last; i++, a = a->next, b = b->next)
        put_old(&row, a, b);
    for (uint32_t i = common; i < old_count; i++)
        a = a->next;
    for (uint32_t i = common; i < count; i++, b = b->next)
        put_new(&row, a, NULL, b);
    for (; a; a = a->next)
        put_old(&row, a, NULL);
    close_row(&row);
}

static void add_updated(Writer *writer, const cJSON *old, const cJSON *value) {
    if (means_the_same(writer, old, value))
        add(writer, (Range){ringfx_span_of(old).start, ringfx_span_of(old).end});
    else if (cJSON_IsArray(old) && cJSON_IsArray(value) && old->child)
        add_updated_list(writer, old, value);
    else
        add_value(writer, value);
}

/* That of the first line that is indented, in the outermost value. */
static Range level_of(const Tree *tree) {
    const Span root = ringfx_span_of(tree->root);
    for (const char *c = root.start; c < root.end; c++) {
        const Range indent = is_line_break(*c) ? indent_of(c + 1) : range_of("");
        if (indent.end > indent.start && !is_line_break(*indent.end))
            return indent;
    }
    return range_of("  ");
}

/* Writes all that comes before the value. */
static Writer start_file(Text *out, const Tree *tree, const cJSON *changed) {
    const char *first = tree->text + strcspn(tree->text, LINE_BREAKS);
    Writer writer = {.out = out, .line_break = "\n", .level = level_of(tree)};
    if (first[0] == '\r')
        writer.line_break = first[1] == '\n' ? "\r\n" : "\r";
    add(&writer, (Range){tree->text, ringfx_span_of(changed).start});
    return writer;
}

static void finish_file(Writer *writer, const cJSON *changed) {
    ringfx_text_add(writer->out, ringfx_span_of(changed).end);
}

void ringfx_layout_replace(Text *out, const Tree *tree, const cJSON *old, const cJSON *value) {
    Writer writer = start_file(out, tree, old);
    add_value(&writer, value);
    finish_file(&writer, old);
}

void ringfx_layout_update(Text *out, const Tree *tree, const cJSON *old, const cJSON *value,
                          ringfx_property_type type) {
    Writer writer = start_file(out, tree, old);
    writer.type = type;
    add_updated(&writer, old, value);
    finish_file(&writer, old);
}

/* A list of one object gives each a line when it gets a second, if its key starts a line. */
static bool outgrows_its_line(const Tree *tree, const cJSON *container) {
    const Span span = ringfx_span_of(container);
    const char *before = span.item;
    while (before > tree->text && strchr(SPACES, before[-1]))
        before--;
    return cJSON_IsArray(container) && count_of(container) == 1 && before > tree->text &&
           is_line_break(before[-1]) && !last_line_break((Range){span.start, span.end});
}

void ringfx_layout_insert(Text *out, const Tree *tree, const cJSON *container, const cJSON *before,
                          const char *key, const cJSON *value) {
    Writer writer = start_file(out, tree, container);
    Row row = open_row(&writer, container, count_of(container) + 1);
    row.on_lines |= outgrows_its_line(tree, container);
    const cJSON *item = container->child;
    for (; item != before; item = item->next)
        put_old(&row, item, NULL);
    put_new(&row, before, key, value);
    for (; item; item = item->next)
        put_old(&row, item, NULL);
    close_row(&row);
    finish_file(&writer, container);
}

void ringfx_layout_remove(Text *out, const Tree *tree, const cJSON *container, const cJSON *item) {
    Writer writer = start_file(out, tree, container);
    Row row = open_row(&writer, container, count_of(container) - 1);
    for (const cJSON *other = container->child; other; other = other->next)
        if (other != item)
            put_old(&row, other, NULL);
        else if (item->string)
            put_comments_above(&row, item);
    close_row(&row);
    finish_file(&writer, container);
}

void ringfx_layout_move(Text *out, const Tree *tree, const cJSON *list, const cJSON *element,
                        uint32_t index) {
    Writer writer = start_file(out, tree, list);
    Row row = open_row(&writer, list, count_of(list));
    for (const cJSON *other = list->child; row.written < row.count;) {
        if (row.written == index) {
            put_old(&row, element, NULL);
            continue;
        }
        if (other != element)
            put_old(&row, other, NULL);
        other = other->next;
    }
    close_row(&row);
    finish_file(&writer, list);
}

bool ringfx_layout_has_comments(const cJSON *container) {
    const char *at = ringfx_span_of(container).start;
    for (const cJSON *item = container->child; item; item = item->next) {
        if (memchr(at, '/', (size_t)(ringfx_span_of(item).item - at)))
            return true;
        at = ringfx_span_of(item).end;
    }
    return memchr(at, '/', (size_t)(ringfx_span_of(container).end - at)) != NULL;
}
